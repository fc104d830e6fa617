import type { ComponentChildren } from "preact";
import type { ChatLine } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { called } from "core/text/players.ts";
import { Icon } from "parts/ui/Icon.tsx";
import type { Table } from "../context.ts";
import { playing, playNow, waiting } from "./hearing.ts";

const BARS = [5, 11, 17, 9, 19, 12, 7, 14, 6];

/** A voice message, in a bubble or in the log. Its bars fill as it plays. */
export function SpeechButton(
  { table, line, children }: { table: Table; line: ChatLine; children?: ComponentChildren },
) {
  const { seconds } = line.speech!, length = Math.max(1, Math.round(seconds)), name = called(line.name);
  const sounding = playing.value?.sounding && playing.value.message.line.number === line.number;
  const unplayed = waiting.value.find((each) => each.line.number === line.number);
  return (
    <button
      type="button"
      class={`spoken${sounding ? " sounding" : ""}${unplayed ? " unplayed" : ""}`}
      aria-label={t(`听${name}的语音，${length} 秒`, `Play ${name}'s voice message, ${length} s`)}
      onClick={() => playNow(table.line, line)}
    >
      <span class="spoken-words">{children} {length}″</span>
      {unplayed?.state === "stalled"
        ? (
          <span class="spoken-words">
            <Icon name="play" />
            {t("点一下听", "Tap to hear")}
          </span>
        )
        : (
          <span class="sound-bars">
            {BARS.map((height, at) => (
              <i key={at} style={{ height, animationDelay: `${seconds * at / BARS.length}s` }} />
            ))}
          </span>
        )}
    </button>
  );
}
