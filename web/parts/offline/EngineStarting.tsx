import "./engine-starting.css";
import { atHostsTable } from "core/connection/api.ts";
import { engineStarting } from "core/phone/engine.ts";
import { route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { useElapsed } from "../ui/hooks.ts";

/** A screen that is opened directly is empty until the engine has started, which takes a slow phone some seconds. */
export function EngineStarting() {
  const starting = engineStarting.value && !atHostsTable.value;
  if (!useElapsed(600, starting) || !starting) return null;
  return (
    <div class={route.value.path.startsWith("/t/") ? "toasts engine-starting" : "toasts"}>
      <p class="toast" role="status">{t("正在准备…", "Getting ready…")}</p>
    </div>
  );
}
