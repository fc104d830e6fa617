import { root } from "core/offline/release.ts";
import { inWeChat, onApplePhone } from "core/offline/support.ts";
import { t } from "core/text/language.ts";
import { OpenInBrowser, Step } from "../carry/Step.tsx";
import { TakeAlong } from "../carry/TakeAlong.tsx";

function OutOfWeChat() {
  return (
    <>
      <OpenInBrowser />
      <Step>{t("在那里再点首页最上面这一行", "There, tap the line at the top of the home page again")}</Step>
    </>
  );
}

function OpenTheIcon({ children }: { children: string }) {
  const icon = <img class="step-picture" src={`${root}icon-180.png`} alt="" />;
  return (
    <Step picture={icon} note={t("以后都点这个图标来玩。", "From then on, always play from this icon.")}>
      {children}
    </Step>
  );
}

function OntoHomeScreen({ withGames }: { withGames: boolean }) {
  const thenPaste = withGames ? t("，再点“粘贴我的牌局”", ", then tap “Paste my games”") : "";
  return (
    <>
      <Step picture="share" note={t("看不到它，就先点“···”。", "If it is not in sight, tap “···” first.")}>
        {t("点浏览器的“共享”按钮", "Tap the browser's Share button")}
      </Step>
      <Step
        picture="add"
        note={t(
          "“作为网页App打开”要开着。找不到这一项，请换用 Safari。",
          "Leave “Open as Web App” on. If it is not in the list, use Safari.",
        )}
      >
        {t("往下找，点“添加到主屏幕”", "Scroll down to “Add to Home Screen”")}
      </Step>
      <OpenTheIcon>{t("趁有网，打开主屏幕上的新图标", "While online, open the new icon") + thenPaste}</OpenTheIcon>
    </>
  );
}

function IntoDock() {
  return (
    <>
      <Step note={t("较旧的 Mac 没有这一项，请导出备份。", "An older Mac lacks it. Export a backup instead.")}>
        {t("在 Safari 的“文件”菜单里选“添加到程序坞”", "In Safari's File menu, choose “Add to Dock”")}
      </Step>
      <OpenTheIcon>
        {t(
          "打开新图标，点“设置 → 备份和导入 → 粘贴我的牌局”",
          "Open it, then Settings → Back up or import → Paste my games",
        )}
      </OpenTheIcon>
    </>
  );
}

/** Out of WeChat, or out of Safari into an app. Each starts empty, so the games are taken along. */
export function MovingSteps({ withGames }: { withGames: boolean }) {
  // It leads to a screen with steps of its own.
  if (inWeChat && withGames) return <TakeAlong />;
  const [title, Way] = inWeChat
    ? [t("换到浏览器里", "Move to a browser"), OutOfWeChat]
    : onApplePhone
    ? [t("放到主屏幕上", "Put it on your home screen"), OntoHomeScreen]
    : [t("放到程序坞里", "Put it in your Dock"), IntoDock];
  return (
    <section class="card paper stack">
      <h3>{title}</h3>
      <ol class="steps stack">
        {withGames && (
          <Step>
            <TakeAlong />
          </Step>
        )}
        <Way withGames={withGames} />
      </ol>
    </section>
  );
}
