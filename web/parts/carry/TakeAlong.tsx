import { packGames } from "core/backup/exporting.ts";
import { inWeChat } from "core/offline/support.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Copying } from "./Copying.tsx";

export function CopyGames() {
  return <Copying label={t("复制我的牌局", "Copy my games")} prepare={packGames} />;
}

/** The first step to another browser. In WeChat it leads to the screen that “Open in Browser” must be chosen on. */
export function TakeAlong() {
  if (!inWeChat) return <CopyGames />;
  return (
    <a class="button primary" href={addressOf("/carry")}>{t("把牌局带到浏览器", "Take my games to the browser")}</a>
  );
}
