import { useState } from "preact/hooks";
import { hosted } from "core/offline/index.ts";
import { installPrompt, promptToInstall } from "core/offline/prompt.ts";
import { playerMayGrant, requestPersistence, type Risk, risk } from "core/offline/risk.ts";
import { onApple } from "core/offline/support.ts";
import { report } from "core/refusal.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { MovingSteps } from "../offline/MovingSteps.tsx";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { useStanding } from "./standing.ts";
import { useExport } from "./useExport.ts";
import { backupAge, explanation, headline } from "./words.ts";

function AskBrowser() {
  const [declined, setDeclined] = useState(false);
  const ask = () => requestPersistence().then(() => setDeclined(risk.peek() !== "none"));
  return (
    <section class="card paper stack">
      <p>
        {t("点下面的按钮。浏览器问你的时候，选“允许”。", "Tap the button, and when the browser asks, choose “Allow”.")}
      </p>
      <Button class="primary" onClick={ask}>{t("请浏览器一直保留", "Ask to keep them")}</Button>
      {declined && (
        <p class="warning" role="alert">
          {t("浏览器没有答应，请导出一份备份。", "The browser did not agree. Export a backup instead.")}
        </p>
      )}
    </section>
  );
}

function Install() {
  return (
    <section class="card paper stack">
      <p>{t("把游戏装到桌面上，浏览器就会一直保留。", "Once the game is installed, the browser keeps them.")}</p>
      <Button class="primary" onClick={promptToInstall}>{t("安装到桌面", "Install")}</Button>
    </section>
  );
}

/** The step that makes the games safe in this browser, if it has one. */
function remedyFor(danger: Risk) {
  if (danger === "wechat" || (danger === "absence" && onApple)) return <MovingSteps withGames />;
  if (danger !== "space") return null;
  return playerMayGrant ? <AskBrowser /> : installPrompt.value && <Install />;
}

function Backup({ primary, onSave }: { primary: boolean; onSave: () => void }) {
  return (
    <>
      <p>
        {t(
          "备份是一个文件。万一牌局没了，在“设置 → 备份和导入”里导入它就行。",
          "A backup is one file. If your games are ever gone, import it under Settings → Back up or import.",
        )}
      </p>
      <Button class={primary ? "primary" : ""} onClick={onSave}>{t("导出备份", "Export a backup")}</Button>
      <p class="note centred">{backupAge()}</p>
    </>
  );
}

function nothingToKeep(): string {
  return hosted
    ? t(
      "你打的牌都存在服务器上，这个浏览器里没有要保管的。",
      "Your games are on the host, and this browser holds none of its own.",
    )
    : t(
      "打完一局、记过分或做过练习以后，再来这里看看。",
      "Look here again once you have played, kept score or practised.",
    );
}

export function SafetySheet({ onClose }: { onClose: () => void }) {
  const standing = useStanding(), danger = risk.value ?? "space";
  const remedy = remedyFor(danger), exporting = useExport();
  const save = () => exporting.save().then((words) => words && toast(words), report);
  return exporting.sheet || (
    <Sheet title={headline(standing)} onClose={onClose}>
      {standing.is === "nothing" ? <p>{nothingToKeep()}</p> : (
        <>
          <p>{explanation(danger)}</p>
          {hosted && danger !== "wechat" && (
            <p class="note">
              {t("服务器上的座位和战绩不受影响。", "Your seats and history on the host are not affected.")}
            </p>
          )}
          {remedy}
          {danger !== "wechat" && <Backup primary={!remedy} onSave={save} />}
        </>
      )}
    </Sheet>
  );
}
