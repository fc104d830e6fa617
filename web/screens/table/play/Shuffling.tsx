import { useEffect, useState } from "preact/hooks";
import type { Player } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { BareTable } from "parts/board/BareTable.tsx";
import { playSound } from "parts/sound/sound.ts";
import { Die } from "parts/tiles/Die.tsx";
import { OpeningCard } from "./OpeningCard.tsx";

const TUMBLE_MS = 150;
/** Each side lies beside the one before, as on a die that rolls. */
const SIDES = [1, 2, 3, 6, 5, 4];

function TumblingDice() {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    playSound("dice");
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timer = setInterval(() => setTurns((before) => before + 1), TUMBLE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="throw tumbling" aria-hidden="true">
      {[turns, 5 * turns + 2].map((side, die) => <Die key={die} value={SIDES[side % SIDES.length]} />)}
    </span>
  );
}

/** The dice roll on a bare table until there is a deal. Its opening takes over from there. */
export function Shuffling(
  { players, near, heading, news }: { players: Player[]; near: number; heading: string; news: string },
) {
  return (
    <BareTable players={players} near={near}>
      <OpeningCard heading={heading}>
        <span class="turned" role="status">
          <TumblingDice />
          <b class="brush">{t("开牌", "The break")}</b>
          {news}
        </span>
      </OpeningCard>
    </BareTable>
  );
}
