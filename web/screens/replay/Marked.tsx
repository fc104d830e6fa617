import type { ComponentChildren } from "preact";
import type { CostlyMove, Frame, TurningPoint } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { useLayout } from "parts/board/Stage.tsx";
import { MoveCards, Sentence } from "parts/coach/Comparison.tsx";
import { Tile } from "parts/tiles/Tile.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { costOf } from "./Review.tsx";
import { Turned } from "./Values.tsx";

interface Props {
  frame: Frame;
  seat: number;
  /** The button that leads on. */
  next: { words: string; onClick(): void };
}

/** It takes the hand's place, and draws the hand smaller, so that every discard stays in sight. A large hand stays. */
function Panel({ frame: { deal, hands }, seat, next, rings = [], words, children }: Props & {
  rings?: (string | undefined)[];
  words: ComponentChildren;
  children?: ComponentChildren;
}) {
  const { marked, large } = useLayout(), { tiles, drawn } = hands[seat], held = drawn ? [...tiles, drawn] : tiles;
  return (
    <div class="region overlay" style={{ ...marked }}>
      <section class="review marked paper" aria-label={t("复盘", "Review")}>
        {!large && (
          <p class="marked-hand">
            {held.map((tile, at) => (
              <span
                key={at}
                class={held.lastIndexOf(tile) === at ? ["ring-first", "ring-second"][rings.indexOf(tile)] : undefined}
              >
                <Tile tile={tile} jing={deal.jing} />
              </span>
            ))}
            {deal.seats[seat].melds.map((meld, at) => <Tiles key={`meld${at}`} tiles={meld} jing={deal.jing} />)}
          </p>
        )}
        <p class="marked-words reason" role="status">{words}</p>
        <button type="button" class="marked-next" onClick={next.onClick}>
          <Icon name="next" />
          {next.words}
        </button>
        {children}
      </section>
    </div>
  );
}

export function CostlyPanel({ costly, ...props }: Props & { costly: CostlyMove }) {
  const { best, played } = costly, { deal } = props.frame;
  return (
    <Panel
      {...props}
      rings={[best, played].map(({ verb, tiles }) => verb === "discard" ? tiles[0] : undefined)}
      words={
        <>
          <b class="marked-figure">{costOf(costly)}</b> <Sentence move={played} />
        </>
      }
    >
      {/* Against a win, the sentence is long, and gives every figure itself. */}
      {best.verb !== "win" && played.verb !== "win" && (
        <MoveCards
          best={best}
          other={played}
          labels={[t("更好", "Better"), t("实战", "Played")]}
          jing={deal.jing}
          about={deal.offer?.tile}
        />
      )}
    </Panel>
  );
}

export function TurningPanel({ point, ...props }: Props & { point: TurningPoint }) {
  return (
    <Panel
      {...props}
      words={
        <>
          <b class="turned-here">
            <Turned point={point} />
          </b>{" "}
          {say(point.reason)}
        </>
      }
    />
  );
}
