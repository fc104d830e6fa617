import type { DealView, PricedDecision, TurningPoint } from "core/generated/messages.ts";
import { say } from "core/text/language.ts";
import { estimate } from "core/text/words.ts";
import { ActionWords, rankOf } from "parts/play/ActionWords.tsx";

export function Turned({ point: { cause, change } }: { point: TurningPoint }) {
  return (
    <>
      {say(cause)} <b class={change < 0 ? "loss" : "gain"}>{estimate(change)}</b>
    </>
  );
}

/** What the tiles in the hand cannot show of this move: that the deal turns here, and what each call is worth. */
export function Values(
  { deal, decision, turning }: { deal: DealView; decision?: PricedDecision; turning?: TurningPoint },
) {
  const options = decision?.options ?? [], calls = options.filter(({ verb }) => verb !== "discard");
  if (!turning && !calls.length) return null;
  return (
    <p class="move-values row wrap" role="status">
      {turning && (
        <span class="turned-here">
          <Turned point={turning} />
        </span>
      )}
      {calls.map((each) => (
        <span key={each.action}>
          <ActionWords action={each} deal={deal} />
          <span class={`tile-note ${rankOf(each, options)}`}>{estimate(each.value)}</span>
        </span>
      ))}
    </p>
  );
}
