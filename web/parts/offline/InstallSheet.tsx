import "../carry/steps.css";
import "./offline.css";
import { engineSupported, hosted, installation, installOffline } from "core/offline/index.ts";
import { installPrompt, promptToInstall } from "core/offline/prompt.ts";
import { inWeChat, onApplePhone, openedAsApp } from "core/offline/support.ts";
import { useAtStake } from "core/safety/at_stake.ts";
import { t } from "core/text/language.ts";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { MovingSteps } from "./MovingSteps.tsx";
import { Progress } from "./Progress.tsx";
import { WaitingBots } from "./WaitingBots.tsx";
import { downloadSize, inFull, worksOffline } from "./words.ts";

function whyImpossible(): string {
  if (!engineSupported) {
    return t(
      "这个浏览器太旧，游戏装不上。请换用 Chrome 112 或 Safari 16.4（iOS 16.4）以上的版本。",
      "This browser is too old to run the game itself. It needs Chrome 112, Safari 16.4 (iOS 16.4) or later.",
    );
  }
  return isSecureContext
    ? t("这个浏览器存不下游戏，每次玩都要有网。", "This browser cannot keep the game, so it will not work offline.")
    : t(
      "这个网址不是 https 开头的，游戏存不到手机上，每次玩都要有网。",
      "This address is not HTTPS, so the game cannot be kept and will not work offline.",
    );
}

function Download() {
  const now = installation.value;
  const button = (label: string) => <Button class="primary" onClick={installOffline}>{label}</Button>;
  switch (now.stage) {
    case "impossible":
      return <p class="warning">{whyImpossible()}</p>;
    case "offered":
      return button(t(`下载（${downloadSize}）`, `Download (${downloadSize})`));
    case "checking":
      return null;
    case "downloading":
      return <Progress share={now.share} />;
    case "failed":
      return (
        <>
          <p class="warning" role="alert">{inFull(now.obstacle)}</p>
          {button(t("重试", "Try again"))}
        </>
      );
    case "done":
      return <p class="offline-done" role="status">{worksOffline()}</p>;
  }
}

function HomeScreenSteps() {
  const atStake = useAtStake();
  // On a host there is always the player himself to take along.
  if (inWeChat || onApplePhone) return <MovingSteps withGames={hosted || atStake !== "nothing"} />;
  return (
    <section class="card paper stack">
      <h3>{t("放到桌面上", "Put it on your home screen")}</h3>
      {installPrompt.value
        ? <Button onClick={promptToInstall}>{t("安装到桌面", "Install")}</Button>
        : (
          <ol class="steps stack">
            <li>{t("打开浏览器的菜单", "Open the browser's menu")}</li>
            <li>{t("选“安装应用”或“添加到主屏幕”", "Choose “Install app” or “Add to Home screen”")}</li>
          </ol>
        )}
    </section>
  );
}

export function InstallSheet({ onClose }: { onClose: () => void }) {
  const canBeAdded = !openedAsApp && isSecureContext && (engineSupported || inWeChat);
  return (
    <Sheet title={t("离线玩", "Play offline")} onClose={onClose}>
      <WaitingBots />
      <p>
        {t(
          "游戏存到手机上以后，没有网也能和电脑打、看规则、算牌、记分。",
          "Once the game is kept on this device, you can play the bots, learn and keep score with no network.",
        )}
      </p>
      <Download />
      {canBeAdded && <HomeScreenSteps />}
    </Sheet>
  );
}
