import { useEffect, useRef } from "preact/hooks";
import type { DraftHand, RealAdvice } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { MoveCards, Sentence } from "parts/coach/Comparison.tsx";
import { Button } from "parts/ui/controls.tsx";

/** The master's advice on a real hand, and what it took for granted. `onTell` lets the player say more. */
export function MasterSays({ advice, hand, jing, onTell }: {
  advice: RealAdvice | null;
  hand: DraftHand;
  jing: readonly string[];
  onTell: () => void;
}) {
  const card = useRef<HTMLElement>(null), full = hand.tiles.length % 3 === 2;
  // The last tile leaves no key to tap, and the answer lies below them.
  useEffect(() => void (full && card.current?.scrollIntoView({ block: "nearest", behavior: "smooth" })), [
    full,
    !advice,
  ]);
  const tell = <Button class="small" onClick={onTell}>{t("点桌面的牌", "Open tiles")}</Button>;
  if (!advice) {
    return (
      <p class="card row calc-ask">
        <span class="note grow">
          {t(
            "想问高手打哪张，就再加上刚摸的牌。想问吃不吃、胡不胡，就最后点别家刚打的那张。",
            "To ask the master, add the tile that you drew; or end the table with another's discard.",
          )}
        </span>
        {tell}
      </p>
    );
  }
  const { hint: { moves, runner_up }, assumed } = advice, [best] = moves;
  const offered = full ? null : hand.seen[hand.seen.length - 1]?.[1][0];
  return (
    <section ref={card} class="card paper stack calc-advice" aria-label={t("高手怎么打", "The master's advice")}>
      <h2>{t("高手怎么打", "The master's advice")}</h2>
      <p role="status">
        <Sentence move={best} />
      </p>
      <MoveCards best={best} other={moves.find(({ action }) => action === runner_up)} jing={jing} about={offered} />
      <p class="row wrap">
        <span class="note grow calc-assumed">
          {t("按这样算的：", "Assumed: ")}
          {assumed.map((each) => say(each)).join(t("；", "; "))}
          {t("。", ".")}
        </span>
        {tell}
      </p>
    </section>
  );
}
