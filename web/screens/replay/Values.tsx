import type { DealView, PricedDecision, TurningPoint } from "core/generated/messages.ts";
import { say } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { ActionWords, noteOf } from "parts/play/ActionWords.tsx";

export function Turned({ point: { cause, change } }: { point: TurningPoint }) {
  return (
    <>
      {say(cause)} <b class={change < 0 ? "loss" : "gain"}>{signed(change)}</b>
    </>
  );
}

/** What the tiles in the hand cannot show of this move: how each call stands against the best move. */
export function Values({ deal, decision }: { deal: DealView; decision?: PricedDecision }) {
  const options = decision?.options ?? [], calls = options.filter(({ verb }) => verb !== "discard");
  if (!calls.length) return null;
  return (
    <p class="move-values row wrap" role="status">
      {calls.map((each) => {
        const { words, kind } = noteOf(each, options);
        return (
          <span key={each.action}>
            <ActionWords action={each} deal={deal} />
            <span class={`tile-note ${kind}`}>{words}</span>
          </span>
        );
      })}
    </p>
  );
}
