import "./opening.css";
import { useEffect, useState } from "preact/hooks";
import type { DealView, Opening as OpeningView } from "../../core/generated/deal.ts";
import { t } from "../../core/text/language.ts";
import { levelName, term } from "../../core/text/words.ts";
import { positionOf } from "../../parts/board/layout.ts";
import { useRuleDifferences } from "../../parts/house_rules/HouseRules.tsx";
import { playSound, type SoundName } from "../../parts/sound/sound.ts";
import { Die } from "../../parts/tiles/Die.tsx";
import { Tile } from "../../parts/tiles/Tile.tsx";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { useArmed } from "../../parts/ui/hooks.ts";
import { Points } from "../../parts/ui/Points.tsx";
import { dealTitle, type Table } from "./context.ts";

const STEPS: [name: string, atMs: number, sound: SoundName][] = [
  ["first throw", 0, "dice"],
  ["second throw", 650, "dice"],
  ["break", 1300, "draw"],
  ["third throw", 1900, "dice"],
  ["upper jing", 2500, "discard"],
  ["lower jing", 3100, "discard"],
  ["payment", 3600, "lift"],
];
const END_MS = 5200;
const STACKS = 17;

/** The four walls from above, opened where drawing starts. */
function Walls({ start: [side, first], broken }: { start: [position: number, stack: number]; broken: boolean }) {
  return (
    <svg class="walls" viewBox="-100 -100 200 200" aria-hidden="true">
      {[0, 1, 2, 3].map((position) => (
        <g key={position} transform={`rotate(${-90 * position})`}>
          {Array.from({ length: STACKS }, (_, stack) => {
            const start = broken && position === side && stack === first;
            return (
              <rect
                key={stack}
                class={start ? "stack start" : "stack"}
                x={69 - 9.2 * stack}
                y={start ? 72 : 82}
                width="8.4"
                height="14"
                rx="1.6"
              />
            );
          })}
        </g>
      ))}
    </svg>
  );
}

function Turned({ label, tiles, jing, shown }: { label: string; tiles: string[]; jing?: string[]; shown: boolean }) {
  return (
    <div class="turned">
      {shown && tiles.length
        ? (
          <span class="turning">
            <Tiles tiles={tiles} jing={jing} />
          </span>
        )
        : (
          <span class="tiles">
            <Tile tile={null} />
            <Tile tile={null} />
          </span>
        )}
      {label}
    </div>
  );
}

/** The three throws, the break, both jing and the first payments, in five seconds. A tap or a key skips it. */
export function Opening(
  { table, deal, opening, onEnd }: { table: Table; deal: DealView; opening: OpeningView; onEnd: () => void },
) {
  const { room, names } = table;
  const [step, setStep] = useState(0);
  const armed = useArmed();
  const houseRules = useRuleDifferences(room.settings.rules);
  const reached = (name: string) => step >= STEPS.findIndex(([each]) => each === name);
  useEffect(() => {
    const timers = STEPS.map(([, at, sound], index) =>
      setTimeout(() => {
        setStep(index);
        playSound(sound);
      }, at)
    );
    timers.push(setTimeout(onEnd, END_MS));
    addEventListener("keydown", onEnd);
    return () => {
      timers.forEach(clearTimeout);
      removeEventListener("keydown", onEnd);
    };
  }, []);

  const throws = [
    { step: "first throw", seat: deal.dealer, what: t("定方位", "who throws") },
    { step: "second throw", seat: opening.second_thrower, what: t("开牌", "the break") },
    { step: "third throw", seat: deal.dealer, what: t("翻精", "the jing") },
  ];
  return (
    <button type="button" class="opening" disabled={!armed} onClick={onEnd}>
      <div class="opening-ring">
        <Walls
          start={[positionOf(opening.break_seat, table.you.seat ?? 0, names.length), opening.break_stacks]}
          broken={reached("break")}
        />
        <div class="throws">
          {throws.map(({ step, seat, what }, index) => (
            <div key={step} class={reached(step) ? "throw" : "throw pending"}>
              {opening.dice[index].map((value, die) => <Die key={die} value={value} />)}
              <span class="throw-words">
                <bdi class="one-line">{names[seat]}</bdi>
                <span class="note">{what}</span>
              </span>
            </div>
          ))}
        </div>
      </div>
      <div class="opening-result">
        <h2 class="one-line">
          {dealTitle(room.results.length + 1, room)} · {deal.level !== null && `${levelName(deal.level)} · `}
          {t("庄家：", "Dealer: ")}
          <bdi>{names[deal.dealer]}</bdi>
        </h2>
        <div class="opening-jing">
          <Turned
            label={t("上精 · 当任何牌用", "Upper jing · wild")}
            tiles={deal.jing}
            jing={deal.jing}
            shown={reached("upper jing")}
          />
          {(deal.lower_buried || deal.lower.length > 0) && (
            <Turned
              label={deal.lower_buried
                ? t("下精 · 打完再翻", "Lower jing · buried")
                : t("下精 · 马上算分", "Lower jing · paid now")}
              tiles={deal.lower}
              shown={reached("lower jing")}
            />
          )}
        </div>
        <div
          class={reached("payment") ? "opening-payments" : "opening-payments pending"}
          style={{ "--seats": String(names.length) }}
        >
          {deal.transfers.length > 0
            ? (
              <>
                <span />
                {names.map((name, seat) => <bdi key={seat} class="note one-line">{name}</bdi>)}
              </>
            )
            : deal.lower.length > 0 && (
              <span class="note whole-row">{t("大家都没有下精", "Nobody holds a lower jing")}</span>
            )}
          {deal.transfers.map(({ reason, points }) => [
            <span key={reason}>{term(reason)}</span>,
            ...points.map((value, seat) => <Points key={reason + seat} value={value} />),
          ])}
        </div>
        <p class="note one-line">
          {t("点一下跳过", "Tap to skip")}
          {houseRules.length > 0 && t("｜本桌：", " | Here: ") + houseRules.join(" · ")}
        </p>
      </div>
    </button>
  );
}
