import { installation } from "core/offline/index.ts";
import { engineShare } from "core/offline/install.ts";
import { t } from "core/text/language.ts";
import { downloaded } from "parts/offline/words.ts";

function isCutOff(): boolean {
  const download = installation.value;
  return download.stage === "failed" && download.obstacle === "network";
}

/** What a button says while its table waits for the engine. */
export function waitingFor(): string {
  return isCutOff() ? t("请先连上网", "Get online first") : t("正在准备…", "Getting ready…");
}

/** For a button that hides the progress of the download. */
export function waitingWithProgress(): string {
  const download = installation.value, share = download.stage === "downloading" ? download.share : engineShare.value;
  return share === null || isCutOff() ? waitingFor() : downloaded(share);
}
