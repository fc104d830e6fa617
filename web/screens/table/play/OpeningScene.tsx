import { useState } from "preact/hooks";
import type { DealView } from "core/generated/messages.ts";
import { TILE_NAMES } from "core/generated/terms.ts";
import { t } from "core/text/language.ts";
import { dealOf, levelName } from "core/text/words.ts";
import { JingPair } from "parts/board/JingPanel.tsx";
import type { HandProps } from "parts/board/Hand.tsx";
import { seatingShown } from "parts/host/seating.ts";
import { Skip } from "parts/play/Skip.tsx";
import { playSound, type SoundName } from "parts/sound/sound.ts";
import { Die } from "parts/tiles/Die.tsx";
import { useTimers } from "parts/ui/hooks.ts";
import { type Table } from "../context.ts";
import { OpeningCard } from "./OpeningCard.tsx";

/** The tiles are dealt between the break and the throw for the jing. */
const STEPS = { break: 0, dice: 600, upper: 1400, lower: 2500, payment: 3200 };
const SOUNDS: Partial<Record<Step, SoundName>> = { break: "dice", dice: "dice", upper: "discard", lower: "discard" };
const END_MS = 4100;
const KINDS = Object.keys(TILE_NAMES);

type Step = keyof typeof STEPS;

export interface OpeningState {
  /** Null once the deal is under way. */
  step: Step | null;
  /** How much of it had gone by when the deal came. */
  missedMs: number;
  reached(step: Step): boolean;
  end(): void;
}

/** The dice have been rolling since the tap, for as long as the engine took. The jing's turning is never missed. */
function sinceTap(): number {
  const sitting = seatingShown.peek();
  return sitting ? Math.min(performance.now() - sitting.tapped, STEPS.upper) : 0;
}

/** Whoever sees a deal begin sees it open: the dice, the jing turned, and the first payments. */
export function useOpening({ room, you, line }: Table, deal: DealView): OpeningState {
  const begins = line.now() < room.since && (you.seat === null || !room.seats[you.seat].ready);
  const [missedMs] = useState(sinceTap);
  const steps = Object.keys(STEPS) as Step[], first = steps.filter((each) => STEPS[each] <= missedMs).pop()!;
  const [latest, setStep] = useState<Step | null>(begins ? first : null);
  const step = deal.plays === 0 && deal.opening ? latest : null;

  function end() {
    setStep(null);
    if (you.seat !== null) line.tell({ type: "ready", serial: room.serial, phase: "playing" });
  }

  useTimers(() => {
    if (!step) return [];
    // The dice that rolled meanwhile have made the break's sound.
    return steps.slice(missedMs && Math.max(steps.indexOf(first), 1)).map((each) =>
      setTimeout(() => {
        setStep(each);
        const sound = each === "lower" && !deal.lower.length ? undefined : SOUNDS[each];
        if (sound) playSound(sound);
      }, STEPS[each] - missedMs)
    );
  }, [step === null]);
  return { step, missedMs, reached: (other) => !step || STEPS[step] >= STEPS[other], end };
}

/** The deal as far as the opening has shown it. */
export function shownSoFar(deal: DealView, { reached }: OpeningState): DealView {
  if (reached("payment")) return deal;
  return {
    ...deal,
    jing: reached("upper") ? deal.jing : [],
    lower: reached("lower") ? deal.lower : [],
    points: deal.points.map(() => 0),
    feats: [],
  };
}

/** Likewise the hand. The jing move to its left only once they are known. */
export function handSoFar(hand: HandProps, { reached }: OpeningState): HandProps | undefined {
  if (reached("upper")) return hand;
  const tiles = [...hand.tiles].sort((one, other) => KINDS.indexOf(one!) - KINDS.indexOf(other!));
  return reached("dice") ? { tiles, drawn: hand.drawn } : undefined;
}

function Turned({ tiles, jing, name, meaning }: { tiles: string[]; jing?: string[]; name: string; meaning: string }) {
  return (
    <span class="turned">
      <span class="turning">
        <JingPair tiles={tiles} jing={jing} />
      </span>
      <b class="brush">{name}</b>
      {meaning}
    </span>
  );
}

export function OpeningScene({ table, deal, state }: { table: Table; deal: DealView; state: OpeningState }) {
  const { room, names } = table, { missedMs, reached, end } = state, throws = deal.opening!;
  const last = reached("dice"), thrower = last ? deal.dealer : throws.second_thrower;
  const lower = !deal.lower.length
    ? t("打完再翻", "buried")
    : deal.transfers.some(({ reason }) => reason === "lower_jing")
    ? t("马上算分", "paid now")
    : t("大家都没有", "nobody has any");
  const heading = (
    <>
      {dealOf(room.results.length + 1, room.settings.deals)} · {deal.level !== null && `${levelName(deal.level)} · `}
      {t("庄家：", "Dealer: ")}
      <bdi>{names[deal.dealer]}</bdi>
    </>
  );
  return (
    <Skip class="opening" milliseconds={END_MS - missedMs} onEnd={end}>
      <OpeningCard heading={heading}>
        {reached("upper") && (
          <Turned tiles={deal.jing} jing={deal.jing} name={t("上精", "Jing")} meaning={t("当任何牌用", "wild")} />
        )}
        {!reached("lower") && (
          <span class="turned" key={last}>
            <span class="throw">
              {throws.dice[last ? 2 : 1].map((value, die) => <Die key={die} value={value} />)}
            </span>
            <b class="brush">{last ? t("翻精", "For the jing") : t("开牌", "The break")}</b>
            <bdi class="one-line">{names[thrower]}</bdi>
          </span>
        )}
        {reached("lower") && deal.has_lower && <Turned tiles={deal.lower} name={t("下精", "Lower")} meaning={lower} />}
      </OpeningCard>
    </Skip>
  );
}
