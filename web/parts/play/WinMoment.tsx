import "./win.css";
import { useEffect } from "preact/hooks";
import { COLOURS } from "../../../core/faces.ts";
import type { DealView, WinSummary } from "../../../core/generated/deal.ts";
import { useHoldUpdate } from "../../../core/offline/index.ts";
import { t } from "../../../core/text/language.ts";
import { signed, term, tileName, winName } from "../../../core/text/words.ts";
import { Coins } from "../../../parts/board/Coins.tsx";
import { positionOf } from "../../../parts/board/layout/index.ts";
import { useLayout } from "../../../parts/board/Stage.tsx";
import { Portrait } from "../../../parts/people/Portrait.tsx";
import { grandeurOf } from "../../../parts/settlement/grandeur.ts";
import { WinningHand } from "../../../parts/settlement/WinningHand.tsx";
import { playSound } from "../../../parts/sound/sound.ts";
import type { Table } from "../context.ts";
import { Banner, Rays, Seal, wobble } from "./Flourish.tsx";
import { Skip } from "./Skip.tsx";

/** By the hand's grandeur. */
const LASTS_MS = [2200, 2700, 3200];
const RAINDROPS = 28;

interface Props {
  table: Table;
  deal: DealView;
}

/** What the whole deal has brought each seat, with what it did to earn or lose it. */
function Paid({ table: { faces, you }, deal: { points, win, feats } }: Props) {
  const { places } = useLayout(), near = you.seat ?? 0;
  return (
    <>
      {points.map((change, seat) => {
        const position = positionOf(seat, near, points.length), [left, top] = places[position].paid;
        const own = feats.filter((feat) => feat.seat === seat && feat.reason === "upper_jing").map(({ id }) =>
          term(id)
        );
        const tags = [
          ...seat === win?.giver && win.way !== "robbed_kong" ? [t("点炮", "Fed it")] : [],
          ...own.slice(-1),
        ];
        return (
          <span
            key={seat}
            class={`win-paid ${["near", "", "far", ""][position]}${!position && seat === win?.seat ? " own" : ""}`}
            style={{ left, top, "--seat": COLOURS[faces[seat]] }}
          >
            {tags.length > 0 && <span class="win-tags">{tags.map((tag) => <i key={tag}>{tag}</i>)}</span>}
            {seat === win?.giver && <small>{t("本局合计", "in all")}</small>}
            <b class={change < 0 ? "loss" : "gain"} style={{ "--length": String(signed(change).length) }}>
              {signed(change)}
            </b>
          </span>
        );
      })}
    </>
  );
}

/** Whose hand lies below, or else who gave the tile. */
function Source({ table: { names, faces, you }, win }: { table: Table; win: WinSummary }) {
  const mine = win.seat === you.seat, seat = mine ? win.giver : win.seat, tile = tileName(win.tile);
  if (seat === null) return <span class="win-source paper">{t(`自己摸到${tile}`, `You drew the ${tile}`)}</span>;
  const deed = !mine
    ? t("的牌", "'s hand")
    : win.way === "robbed_kong"
    ? t(`杠的${tile}`, "'s kong")
    : t(`打的${tile}`, " threw it");
  return (
    <span class={mine ? "win-source paper" : "win-source paper owner"}>
      <Portrait face={faces[seat]} />
      <bdi class="one-line">{names[seat]}</bdi>
      {deed}
    </span>
  );
}

function Rain() {
  return (
    <span class="coins win-rain ornament" aria-hidden="true">
      {Array.from(
        { length: RAINDROPS },
        (_, coin) => (
          <i
            key={coin}
            style={{ left: `${100 * wobble(coin + 1)}%`, animationDelay: `${300 + 1200 * wobble(coin + 40)}ms` }}
          />
        ),
      )}
    </span>
  );
}

/** The end of a deal, on the table: the seal, the hand's name, the hand laid open, and the points. */
export function WinMoment({ table, deal, onEnd }: Props & { onEnd: () => void }) {
  const { win: boxes, handTile } = useLayout(), { win } = deal;
  const grandeur = win ? grandeurOf(win) : 0, anothers = win && win.seat !== table.you.seat;
  useHoldUpdate(true);
  useEffect(() => {
    if (grandeur === 2) playSound("fanfare");
    const timer = setTimeout(() => playSound("coins"), 800);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Skip class="win-moment" milliseconds={LASTS_MS[grandeur]} onEnd={onEnd}>
      <span class={anothers ? "region win-winner" : "region"} style={{ ...boxes.seal }}>
        {grandeur > 0 && <Rays />}
        {anothers && <Portrait face={table.faces[win.seat]} lit />}
        <Seal
          words={!win ? t("臭庄", "Draw") : win.way === "self_draw" ? t("自摸", "Win") : term("win")}
          muted={!win}
        />
      </span>
      {win && (
        <>
          <span class="region" style={{ ...boxes.banner }}>
            <Banner words={winName(win)} />
          </span>
          <span class="region win-note" style={{ ...boxes.note }}>
            <Source table={table} win={win} />
          </span>
          <span class="region win-hand" style={{ ...boxes.hand, "--tile": `${Math.min(handTile, boxes.tile)}px` }}>
            <WinningHand win={win} melds={deal.seats[win.seat].melds} jing={deal.jing} />
          </span>
        </>
      )}
      <Paid table={table} deal={deal} />
      <Coins points={deal.points} near={table.you.seat ?? 0} delay={700} />
      {grandeur === 2 && <Rain />}
    </Skip>
  );
}
