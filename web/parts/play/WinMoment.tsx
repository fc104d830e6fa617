import "./win.css";
import { useEffect } from "preact/hooks";
import { COLOURS } from "core/faces.ts";
import type { DealView, WinSummary } from "core/generated/messages.ts";
import { useHoldUpdate } from "core/offline/index.ts";
import { t } from "core/text/language.ts";
import { signed, term, tileName, winName } from "core/text/words.ts";
import { Coins } from "../board/Coins.tsx";
import { positionOf } from "../board/layout/index.ts";
import type { Sitter } from "../board/sitter.ts";
import { useLayout } from "../board/Stage.tsx";
import { Portrait } from "../people/Portrait.tsx";
import { grandeurOf } from "../settlement/grandeur.ts";
import { playSound } from "../sound/sound.ts";
import { WinningHand } from "../tiles/WinningHand.tsx";
import { Proclamation, Rays, Seal, wobble } from "./Flourish.tsx";
import { Skip } from "./Skip.tsx";

/** By the hand's grandeur. */
const LASTS_MS = [2200, 2700, 3200];
const RAINDROPS = 28;

interface Props {
  sitters: Sitter[];
  /** The reader's seat. */
  me: number | null;
  deal: DealView;
}

/** What the deal has brought each seat, with what it did to earn or lose it. */
function Paid({ sitters, me, deal: { points, win, feats, reveals } }: Props) {
  const { places } = useLayout(), near = me ?? 0;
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
            style={{ left, top, "--seat": COLOURS[sitters[seat].face] }}
          >
            {tags.length > 0 && <span class="win-tags">{tags.map((tag) => <i key={tag}>{tag}</i>)}</span>}
            {seat === win?.giver && !reveals.length && <small>{t("本局合计", "in all")}</small>}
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
function Source({ sitters, me, win }: Omit<Props, "deal"> & { win: WinSummary }) {
  const mine = win.seat === me, seat = mine ? win.giver : win.seat, tile = tileName(win.tile);
  if (seat === null) return <span class="win-source paper">{t(`自己摸到${tile}`, `You drew the ${tile}`)}</span>;
  const deed = !mine
    ? t("的牌", "'s hand")
    : win.way === "robbed_kong"
    ? t(`杠的${tile}`, "'s kong")
    : t(`打的${tile}`, " threw it");
  return (
    <span class={mine ? "win-source paper" : "win-source paper owner"}>
      <Portrait face={sitters[seat].face} />
      <bdi class="one-line">{sitters[seat].name}</bdi>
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

/** A win or a draw, on the table: the seal, the hand's name, the hand laid open, and the points. */
export function WinMoment({ sitters, me, deal, onEnd }: Props & { onEnd: () => void }) {
  const { win: boxes, handTile } = useLayout(), { win } = deal;
  const grandeur = win ? grandeurOf(win) : 0, anothers = win && win.seat !== me;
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
        {anothers && <Portrait face={sitters[win.seat].face} lit />}
        <Seal
          words={!win ? t("臭庄", "Draw") : win.way === "self_draw" ? t("自摸", "Win") : term("win")}
          muted={!win}
        />
      </span>
      {win && (
        <>
          <span class="region" style={{ ...boxes.banner }}>
            <Proclamation words={winName(win)} />
          </span>
          <span class="region win-note" style={{ ...boxes.note }}>
            <Source sitters={sitters} me={me} win={win} />
          </span>
          <span class="region win-hand" style={{ ...boxes.hand, "--tile": `${Math.min(handTile, boxes.tile)}px` }}>
            <WinningHand win={win} melds={deal.seats[win.seat].melds} jing={deal.jing} />
          </span>
        </>
      )}
      <Paid sitters={sitters} me={me} deal={deal} />
      <Coins points={deal.points} near={me ?? 0} delay={700} />
      {grandeur === 2 && <Rain />}
    </Skip>
  );
}
