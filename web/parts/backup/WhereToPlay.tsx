import { onApplePhone, openedAsApp } from "core/offline/support.ts";
import { t } from "core/text/language.ts";
import { SafetyLine } from "../safety/SafetyLine.tsx";
import { useStanding } from "../safety/standing.ts";

/** Once games have been pasted, they are in two places, and the player must know which to go on in. */
export function WhereToPlay() {
  const unsafe = useStanding().is === "unsafe";
  if (openedAsApp) return <p>{t("搬好了。以后都点这个图标来玩。", "Done. From now on, play from this icon.")}</p>;
  return (
    <>
      <p>
        {unsafe && onApplePhone
          ? t(
            "还差一步：点下面这一行，把游戏放到主屏幕上。",
            "One step is left: tap below to add it to your home screen.",
          )
          : t("搬好了。以后就在这个浏览器里玩。", "Done. From now on, play in this browser.")}
      </p>
      <SafetyLine />
    </>
  );
}
