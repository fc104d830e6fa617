import { useEffect } from "preact/hooks";
import { t } from "core/text/language.ts";
import { playSound, vibrate } from "parts/sound/sound.ts";
import { type Table, useReached } from "./context.ts";
import { openPanel } from "./panels.tsx";

const REMINDER_SECONDS = 10;

/** True once friends have waited ten seconds for this player. */
export function useKeptWaiting({ line, room, you, withFriends }: Table): boolean {
  const awaited = withFriends && !line.paused.value && !room.vote && !you.autopilot &&
    Boolean(you.hand?.options.length);
  return useReached(line, awaited ? room.since + REMINDER_SECONDS : null);
}

/** A chime, a buzz, and a glow round the screen: an iPhone never buzzes, and sound may be off. */
export function Nudge({ table }: { table: Table }) {
  const due = useKeptWaiting(table);
  useEffect(() => {
    if (!due) return;
    playSound("turn");
    vibrate(200);
  }, [due]);
  if (!due) return null;
  return (
    <div class="nudge">
      {openPanel.value && (
        <p class="toast" role="alert">{t("轮到你了，大家在等你哦", "Your move: everyone is waiting")}</p>
      )}
    </div>
  );
}
