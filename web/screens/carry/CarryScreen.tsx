/** One address with two faces. In WeChat it copies; in the browser that WeChat then opens, it pastes. */

import type { ComponentChildren } from "preact";
import { leavingFile } from "core/carry/shelf.ts";
import { hosted } from "core/offline/index.ts";
import { inWeChat } from "core/offline/support.ts";
import { Refusal } from "core/refusal.ts";
import { navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { usePaste } from "parts/arrival/usePaste.tsx";
import { Copying } from "parts/carry/Copying.tsx";
import { OpenInBrowser, Step } from "parts/carry/Step.tsx";
import { CopyGames } from "parts/carry/TakeAlong.tsx";
import { Page } from "parts/ui/Page.tsx";

async function waitingFile(): Promise<string[]> {
  const texts = await leavingFile();
  if (texts) return texts;
  throw new Refusal(["没有要存的文件，请返回再导出一次", "no file is waiting; go back and export it again"]);
}

function Steps(
  { title, lead, copy, children }: {
    title: string;
    lead: string;
    copy: ComponentChildren;
    children: ComponentChildren;
  },
) {
  return (
    <Page title={title}>
      <p>{lead}</p>
      <div class="card paper">
        <ol class="steps stack">
          <li class="carry-step">
            <div class="grow">{copy}</div>
          </li>
          {children}
        </ol>
      </div>
    </Page>
  );
}

function SendFile() {
  return (
    <Steps
      title={t("保存文件", "Save the file")}
      lead={t("微信里存不了文件，要请浏览器来存。", "WeChat saves no files, so your browser will save this one.")}
      copy={<Copying label={t("复制文件", "Copy the file")} prepare={waitingFile} />}
    >
      <OpenInBrowser />
      <Step>{t("在打开的页面上粘贴，文件就存下了", "Paste it into the page that opens, and it is saved")}</Step>
    </Steps>
  );
}

function SendGames() {
  const lead = hosted
    ? t(
      "座位、战绩、亲友圈、记分、规矩、练习和设置都会带过去，这边的也还在。",
      "Your seats, history, circles, score pads, rule sets, practice and settings go along, and stay here too.",
    )
    : t(
      "牌局、战绩、记分、规矩、练习和设置都会带过去，这边的也还在。",
      "Your games, history, score pads, rule sets, practice and settings go along, and stay here too.",
    );
  const elsewhere = t(
    "在另一个浏览器里，或者从主屏幕，打开游戏",
    "Open the game in the other browser, or from the home screen",
  );
  return (
    <Steps title={t("把牌局带走", "Take my games along")} lead={lead} copy={<CopyGames />}>
      {inWeChat ? <OpenInBrowser /> : <Step>{elsewhere}</Step>}
      <Step>
        {inWeChat
          ? t("在打开的页面上粘贴", "Paste it into the page that opens")
          : t("点“设置 → 备份和导入 → 粘贴我的牌局”", "Tap Settings → Back up or import → Paste my games")}
      </Step>
    </Steps>
  );
}

function Receive({ file }: { file: boolean }) {
  const goHome = () => navigate("/", { replace: true });
  const paste = usePaste(goHome, file ? t("粘贴并保存", "Paste and save") : undefined);
  return (
    <Page title={file ? t("保存文件", "Save the file") : t("把牌局带过来", "Bring my games here")} onBack={goHome}>
      <div class="card stack">
        <p>{t("最后一步：把刚才在微信里复制的粘贴到这里。", "The last step: paste what you copied in WeChat.")}</p>
        {paste.controls}
      </div>
      {paste.sheet}
    </Page>
  );
}

export function CarryScreen({ what }: { what?: string }) {
  if (what === "file") return inWeChat ? <SendFile /> : <Receive file />;
  return inWeChat || what === "copy" ? <SendGames /> : <Receive file={false} />;
}
