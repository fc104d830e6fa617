import { lastBackup } from "core/backup/last_backup.ts";
import { hosted } from "core/offline/index.ts";
import type { Risk } from "core/offline/risk.ts";
import { t } from "core/text/language.ts";
import { dayAndTime } from "core/text/words.ts";
import type { Standing } from "./standing.ts";

export function headline(standing: Standing): string {
  if (standing.is === "unknown") return t("保管牌局", "Keeping your games");
  if (standing.is === "nothing") {
    return hosted ? t("牌局存在服务器上", "Games are on the host") : t("还没有牌局要保管", "No games to keep yet");
  }
  const what = {
    games: t("牌局", "Games"),
    pads: t("记分", "Pads"),
    voice: t("录音", "Recordings"),
    practice: t("练习记录", "Practice"),
    rules: t("存的规矩", "Rule sets"),
  }[standing.stake];
  return what + (standing.is === "safe" ? t("不会被自动清掉", " safely kept") : t("可能被清掉", " may be erased"));
}

export function explanation(risk: Risk): string {
  return {
    wechat: hosted
      ? t(
        "微信清理缓存或退出登录时，可能忘掉你是谁，战绩就找不到了。请带到浏览器里留一份。",
        "When WeChat clears its cache or you log out, it may forget who you are, and your games with it. Take them to a browser.",
      )
      : t(
        "微信清理缓存或退出登录时，可能把你的牌局一起清掉。请带到浏览器里去玩。",
        "When WeChat clears its cache or you log out, your games may go too. Take them to a browser.",
      ),
    absence: t(
      "七天不来玩，浏览器就可能清掉存在这里的牌局、记分、录音和练习。",
      "After seven days without a visit, the browser may erase the games, pads, recordings and practice that it holds.",
    ),
    space: t(
      "存储空间快满的时候，浏览器可能清掉存在这里的牌局、记分、录音和练习。",
      "When space runs low, the browser may erase the games, pads, recordings and practice that it holds.",
    ),
    none: t(
      "浏览器答应了一直保留。不过，换手机、删掉游戏或者自己清除浏览数据以后，要靠备份才找得回来。",
      "The browser has agreed to keep them. Only a backup brings them back if you lose this device, remove the game or clear its data.",
    ),
  }[risk];
}

export function backupAge(): string {
  if (lastBackup.value === null) return t("还没有备份记录", "No backup on record");
  return t("上次备份：", "Backed up ") + dayAndTime(lastBackup.value / 1000);
}
