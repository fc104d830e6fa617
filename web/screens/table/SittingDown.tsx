import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useHoldUpdate } from "core/offline/index.ts";
import { engineShare, served } from "core/offline/install.ts";
import { interceptBack } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { dealOf } from "core/text/words.ts";
import { BareTable } from "parts/board/BareTable.tsx";
import { companyOfBots, seating } from "parts/host/seating.ts";
import { downloaded } from "parts/offline/words.ts";
import { playSound } from "parts/sound/sound.ts";
import { Die } from "parts/tiles/Die.tsx";
import { OpeningCard } from "./play/OpeningCard.tsx";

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

/** From a tap on 马上开打 until the engine has dealt, the dice roll. The opening takes over from there. */
export function SittingDown() {
  const share = served.value ? null : engineShare.value;
  useHoldUpdate(true);
  useLayoutEffect(() => interceptBack(() => seating.value = null), []);
  return (
    <BareTable players={companyOfBots()} near={0}>
      <OpeningCard heading={dealOf(1, tableSettings.value.deals)}>
        <span class="turned" role="status">
          <TumblingDice />
          <b class="brush">{t("开牌", "The break")}</b>
          {share === null ? t("正在洗牌…", "Shuffling…") : downloaded(share)}
        </span>
      </OpeningCard>
    </BareTable>
  );
}
