import { become, formerPlayers } from "core/connection/identity.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { playerName } from "parts/arrival/Arrival.tsx";
import { Button } from "parts/ui/controls.tsx";

/** Namesakes are told apart by when each was last used here. */
function lastUsed(until: number): string {
  const when = new Date(until).toLocaleString(t("zh-CN", "en"), { dateStyle: "medium", timeStyle: "short" });
  return t(`用到 ${when}`, `Used until ${when}`);
}

export function FormerPlayers() {
  if (!formerPlayers.value.length) return null;
  return (
    <>
      <h3>{t("这里用过的玩家", "This browser's other players")}</h3>
      {formerPlayers.value.map((player) => {
        const name = playerName(player.nickname);
        const change = () => {
          become(player);
          toast(t(`现在是${name}了`, `You are now ${name}`));
        };
        return (
          <div class="row" key={player.secret}>
            <div class="grow">
              <bdi>{player.nickname || t("没有昵称", "No nickname")}</bdi>
              {player.until && <p class="note">{lastUsed(player.until)}</p>}
            </div>
            <Button class="small" aria-label={t(`换回${name}`, `Change back to ${name}`)} onClick={change}>
              {t("换回", "Change back")}
            </Button>
          </div>
        );
      })}
    </>
  );
}
