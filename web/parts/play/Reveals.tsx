import "./reveals.css";
import { useState } from "preact/hooks";
import type { Reveal, RevealedCount } from "core/generated/messages.ts";
import { useHoldUpdate } from "core/offline/index.ts";
import { say, t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { box } from "../board/layout/boxes.ts";
import type { Sitter } from "../board/sitter.ts";
import { Fitted, useLayout } from "../board/Stage.tsx";
import { Portrait } from "../people/Portrait.tsx";
import { playSound } from "../sound/sound.ts";
import { Tile } from "../tiles/Tile.tsx";
import { copiesOf, Tiles } from "../tiles/Tiles.tsx";
import { useTimers } from "../ui/hooks.ts";
import { Points } from "../ui/Points.tsx";
import { Skip } from "./Skip.tsx";

const FACE_DOWN_MS = 600, IDLE_MS = 900, PAYING_MS = 1700, LAST_LOOK_MS = 700;
/** More counts than this go faster, on smaller tiles. */
const FEW = 6, HURRIED_MS = 1100;
const MARGIN = 6;

interface Step {
  reveal: Reveal;
  /** The count on show. Before the first, it is −1. */
  at: number;
  lasts: number;
}

function stepsOf(reveal: Reveal): Step[] {
  const paying = reveal.counts.length > FEW ? HURRIED_MS : PAYING_MS;
  const counts = reveal.counts.map(({ holdings }, at) => ({
    reveal,
    at,
    lasts: holdings.flat().some(Boolean) ? paying : IDLE_MS,
  }));
  return reveal.turned ? [{ reveal, at: -1, lasts: FACE_DOWN_MS }, ...counts] : counts;
}

export function pointsIn(counts: RevealedCount[], seat: number): number {
  return counts.reduce((sum, { points }) => sum + points[seat], 0);
}

/** In characters, so that the columns keep their width from count to count. */
function longestFigure(counts: RevealedCount[]): number {
  const figures = counts.flatMap(({ points }, at) =>
    points.flatMap((each, seat) => [each, pointsIn(counts.slice(0, at + 1), seat)])
  );
  return Math.max(...figures.map((each) => signed(each).length));
}

function Owner({ sitter, seat, step: { reveal: { counts }, at } }: { sitter: Sitter; seat: number; step: Step }) {
  const count = at < 0 ? null : counts[at];
  const owned = count ? copiesOf(count.tiles, count.holdings[seat]) : [];
  return (
    <span class="reveal-owner">
      <Portrait face={sitter.face} lit={!!count && count.points[seat] > 0} />
      <span class="reveal-owned" key={at}>
        {owned.length ? <Tiles tiles={owned} /> : <bdi class="one-line">{sitter.name}</bdi>}
      </span>
      <span>{count && <Points value={count.points[seat]} />}</span>
      {counts.length > 1 && (
        <span>
          <Points value={pointsIn(counts.slice(0, at + 1), seat)} />
        </span>
      )}
    </span>
  );
}

/** The counts that were secret until now, one by one: the tiles that decide each, and who owns what of them. */
export function Reveals({ sitters, me, reveals, onEnd }: {
  sitters: Sitter[];
  me: number | null;
  reveals: Reveal[];
  onEnd: () => void;
}) {
  const { width, height } = useLayout(), steps = reveals.flatMap(stepsOf);
  const [index, setIndex] = useState(0), step = steps[index], { reveal, at } = step, { counts } = reveal;
  const before = (end: number) => steps.slice(0, end).reduce((sum, { lasts }) => sum + lasts, 0);
  useHoldUpdate(true);
  useTimers(() =>
    steps.map((each, next) =>
      setTimeout(() => {
        setIndex(next);
        if (each.at >= 0) playSound(each.lasts === IDLE_MS ? "discard" : "coins");
      }, before(next))
    ), []);
  return (
    <Skip class="reveals" milliseconds={before(steps.length) + LAST_LOOK_MS} onEnd={onEnd}>
      <Fitted box={box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)} class="reveal-card">
        <span class="reveal-head">
          <b class="brush">{say(reveal.title)}</b>
          <span class={counts.length > FEW ? "reveal-row many" : "reveal-row"}>
            {counts.map(({ tiles: [main] }, each) => (
              <Tile
                key={`${each} ${each > at}`}
                tile={each > at ? null : main}
                lit={each === at}
                class={each > at && !reveal.turned ? "to-come" : undefined}
              />
            ))}
          </span>
          <span class="reveal-pair">
            {at >= 0 && <Tiles tiles={counts[at].tiles} />}
            {reveal.on_dealt_hands ? t("按起手的牌算", "on the dealt hands") : t("按最后的牌算", "on the final hands")}
          </span>
        </span>
        <span
          class={counts.length > 1 ? "reveal-owners summed" : "reveal-owners"}
          style={{ "--length": `${longestFigure(counts)}` }}
        >
          {counts.length > 1 && (
            <span class="reveal-owner reveal-columns">
              <span>{t("这一遍", "This")}</span>
              <span>{t("合计", "Sum")}</span>
            </span>
          )}
          {sitters.map((_, order) => ((me ?? 0) + order) % sitters.length).map((seat) => (
            <Owner key={seat} sitter={sitters[seat]} seat={seat} step={step} />
          ))}
        </span>
        <span class="reveal-foot">
          {!reveal.turned && t("冲了关的牌都算 · ", "Every breakthrough counts · ")}
          {t("点一下跳过", "Tap to skip")}
        </span>
      </Fitted>
    </Skip>
  );
}
