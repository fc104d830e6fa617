import "./offline.css";
import { useEffect, useState } from "preact/hooks";
import { engineSupported, hosted, installation, installOffline } from "core/offline/index.ts";
import { checkInstallation, engineShare } from "core/offline/install.ts";
import { updateWaits } from "core/offline/updates.ts";
import { t } from "core/text/language.ts";
import { Icon } from "../ui/Icon.tsx";
import { InstallSheet } from "./InstallSheet.tsx";
import { Progress } from "./Progress.tsx";
import { inBrief, worksOffline } from "./words.ts";

const LOOK_EVERY_MS = 5000;

/** A browser gives no word when a cache is emptied, so it is looked at for as long as the page says that it is full. */
function useRechecked(active: boolean) {
  useEffect(() => {
    if (!active) return;
    // Chrome keeps the old service worker, for up to five minutes, if it is asked things as the new one takes over.
    const look = async () => document.hidden || await updateWaits() || checkInstallation();
    const timer = setInterval(look, LOOK_EVERY_MS);
    look();
    return () => clearInterval(timer);
  }, [active]);
}

function Summary() {
  const now = installation.value;
  if (now.stage === "checking") return <span class="one-line">{t("离线玩", "Offline play")}</span>;
  if (now.stage === "downloading") return <Progress share={now.share} />;
  if (now.stage !== "done" && engineShare.value !== null) return <Progress share={engineShare.value} />;
  if (now.stage === "failed") return <span class="warning one-line">{inBrief(now.obstacle)}</span>;
  if (now.stage === "impossible") {
    const words = engineSupported
      ? t("在这里要有网才能玩", "Needs a network here")
      : t("浏览器太旧，玩不了", "This browser is too old");
    return <span class="warning one-line">{words}</span>;
  }
  return (
    <>
      <Icon name={now.stage === "done" ? "check" : "download"} />
      <span class="one-line">{now.stage === "done" ? worksOffline() : t("下载后离线玩", "Play offline")}</span>
    </>
  );
}

/**
 * One line, always of one height. A host's page shows none where nothing can be installed.
 * With `onlyNews` it offers no download, and is a control only while something is wrong.
 */
export function OfflineStatus({ onlyNews }: { onlyNews?: boolean }) {
  const [open, setOpen] = useState(false);
  const now = installation.value, idle = engineShare.value === null;
  useRechecked(now.stage === "done");
  if (idle && (hosted && now.stage === "impossible" || onlyNews && now.stage === "offered")) return null;
  if (onlyNews && now.stage !== "failed" && now.stage !== "impossible" && !open) {
    return (
      <p class="offline-status row">
        <Summary />
      </p>
    );
  }
  const cutOff = now.stage === "failed" && now.obstacle === "network";
  return (
    <>
      <button type="button" class="offline-status row" onClick={() => cutOff ? installOffline() : setOpen(true)}>
        <Summary />
      </button>
      {open && <InstallSheet onClose={() => setOpen(false)} />}
    </>
  );
}
