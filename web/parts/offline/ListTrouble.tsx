import "./list-trouble.css";
import { useState } from "preact/hooks";
import { askAgain, type Everywhere } from "core/connection/everywhere.ts";
import { OUTDATED } from "core/connection/version.ts";
import { engineReady } from "core/offline/index.ts";
import { UNREACHABLE } from "core/refusal.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { playBots } from "../host/open_table.ts";
import { Button } from "../ui/controls.tsx";
import { InstallSheet } from "./InstallSheet.tsx";

/** Why a list is missing the phone's part or the host's, and what can be done instead. */
export function ListTrouble({ list: { phone, host } }: { list: Everywhere<unknown> }) {
  const [installing, setInstalling] = useState(false);
  const refusal = phone.refusal ?? host.refusal;
  if (!refusal) return null;
  const away = refusal.text === UNREACHABLE;
  const retry = () => {
    toast(t("正在重试…", "Trying again…"));
    askAgain();
  };
  return (
    <div class="list-trouble row">
      <p class="grow" role="alert">{away ? t("连不上服务器", "Server not reached") : refusal.sentence}</p>
      {refusal !== OUTDATED && <Button class="small" onClick={retry}>{t("重试", "Retry")}</Button>}
      {away && (
        <Button class="small" onClick={() => engineReady.value ? playBots() : setInstalling(true)}>
          {t("离线玩", "Play offline")}
        </Button>
      )}
      {installing && <InstallSheet onClose={() => setInstalling(false)} />}
    </div>
  );
}
