import type { OwnFrame } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Calls } from "parts/play/Calls.tsx";
import { Barred, Misgiving, Owed, TapAgain, YourTurn } from "parts/play/captions.tsx";
import { type Turn, useKeyboard } from "parts/play/turn.ts";
import { Waits } from "parts/play/Waits.tsx";

/** What the player can do now. For a `question`, those words stand in for "your turn", and no waits give it away. */
export function TurnPrompt(
  { frame: { deal, hand }, turn, question }: { frame: OwnFrame; turn: Turn; question?: string },
) {
  useKeyboard(turn);
  const lifted = turn.lifted !== null && turn.mayDiscard ? turn.tiles[turn.lifted] : null;
  const calling = turn.calls.length > 0 || turn.asking;
  const waits = calling || question ? [] : lifted ? hand.waits_after[lifted] ?? [] : hand.waits;
  const standing = hand.barred ? <Barred bar={hand.barred} /> : hand.owes && !calling && <Owed bar={hand.owes} />;
  return (
    <>
      {turn.asking ? <Misgiving hand={hand} /> : lifted ? <TapAgain /> : standing}
      {waits.length > 0 && (
        <Waits label={lifted ? t("打出后听", "Then waits") : t("听牌", "Ready")} groups={waits} jing={deal.jing} />
      )}
      {calling && <Calls turn={turn} hand={hand} jing={deal.jing} />}
      <div class="idle row wrap">
        {turn.mayDiscard && !calling && !waits.length && <YourTurn turn={turn} words={question} />}
      </div>
    </>
  );
}
