import "./offline.css";
import { stalledScreen } from "core/connection/version.ts";
import { fetchUpdate, update, updateNow, useAllowUpdate } from "core/offline/updates.ts";
import { route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Button } from "../ui/controls.tsx";

function UpdateState() {
  const now = update.value;
  useAllowUpdate(true);
  if ("share" in now && now.share < 1) {
    const words = t("游戏有新版本，正在更新…", "Updating the game…");
    return (
      <>
        <p>{words}</p>
        <progress value={now.share} aria-label={words} />
      </>
    );
  }
  // Once it has come, only an open form or a deal in another window keeps it waiting.
  const [words, label, act] = "share" in now
    ? [t("新版本下载好了", "The update is ready"), t("现在更新", "Update now"), updateNow]
    : [
      now.obstacle === "full" ? t("空间不够，更新不了", "No room to update") : t("游戏没更新成功", "Update failed"),
      t("重试", "Retry"),
      () => fetchUpdate({ asked: true }),
    ];
  return (
    <div class="row">
      <p class="grow">{words}</p>
      <Button class="small primary" onClick={act}>{label}</Button>
    </div>
  );
}

/** Over a screen that needs a host of another version. */
export function Updating() {
  return stalledScreen.value === route.value.path
    ? (
      <div class="toast updating">
        <UpdateState />
      </div>
    )
    : null;
}

/** What keeps a table or a circle from going on. With no words, it is that the line is down. */
export function Trouble({ words }: { words?: string }) {
  if (stalledScreen.value === route.value.path) return null;
  return (
    <div class="toasts">
      <p class="toast trouble" role="alert">{words ?? t("连接断了，正在重连…", "Connection lost. Reconnecting…")}</p>
    </div>
  );
}
