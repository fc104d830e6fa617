import type { Obstacle } from "core/offline/progress.ts";
import { downloadBytes } from "core/offline/release.ts";
import { t } from "core/text/language.ts";

const megabytes = (share: number) => (share * downloadBytes / 1e6).toFixed(1);

export const downloadSize = `${megabytes(1)} MB`;

export function downloaded(share: number): string {
  return `${t("正在下载", "Downloading")} ${megabytes(share)}/${downloadSize}`;
}

export function worksOffline(): string {
  return t("可以离线玩了", "Ready to play offline");
}

export function inBrief(obstacle: Obstacle): string {
  return {
    network: t("下载断了，点这里重试", "Download failed. Retry"),
    full: t("空间不够，不能离线玩", "No room for offline play"),
    refused: t("浏览器不让离线玩", "Offline play is blocked"),
  }[obstacle];
}

export function inFull(obstacle: Obstacle): string {
  return {
    network: t(
      "下载断了。连上网再试一次，已经下好的不用重下。",
      "The download was cut off. Get online and try again: what has arrived is kept.",
    ),
    full: t(
      "手机的存储空间不够，游戏存不下。请删掉一些东西再试。",
      "There is no room on this device to keep the game. Free some space and try again.",
    ),
    refused: t(
      "浏览器不让保存游戏。请退出无痕模式，或者在设置里允许这个网站保存数据，再试一次。",
      "The browser refuses to keep the game. Leave private mode, or let this site store data, and try again.",
    ),
  }[obstacle];
}
