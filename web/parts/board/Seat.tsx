import type { ComponentChildren } from "preact";
import type { DealView } from "../../core/generated/deal.ts";
import { t } from "../../core/text/language.ts";
import { windName } from "../../core/text/words.ts";
import { Tile } from "../tiles/Tile.tsx";
import { markOf, Tiles } from "../tiles/Tiles.tsx";
import { Points } from "../ui/Points.tsx";
import { type Box, fitTile, type Size, TILE_RATIO } from "./layout.ts";
import { useLayout } from "./Stage.tsx";

const BACK = 9;
const RACK_GAP = 4;

export interface Sitter {
  name: string;
  score: number;
  /** A word beside the score: a bot's level, 托管, offline. */
  tag?: string;
  /** A payment that has just been made. */
  change?: number;
  /** What the player has just said. It lies over the name, so that it never covers a tile. */
  says?: string;
  clock?: ComponentChildren;
  /** The concealed tiles, where they may be shown. */
  tiles?: string[];
}

interface SeatProps {
  deal: DealView;
  seat: number;
  /** 0 is near, then right, across and left. */
  position: number;
  sitter: Sitter;
  lit?: string | null;
}

function across(count: number, tile: number): Size {
  return { width: count * (tile + 1) - 1, height: tile * TILE_RATIO };
}

function tileStyle(box: Box, tile: number) {
  return { ...box, "--tile": `${tile}px` };
}

function Plate({ deal, seat, position, sitter }: SeatProps) {
  const active = deal.turn === seat && !deal.finished;
  return (
    <div class={active ? "region plate active" : "region plate"} style={{ ...useLayout().places[position].plate }}>
      <span class="wind">
        {sitter.clock ?? windName(seat, deal.dealer, deal.seats.length)}
        {seat === deal.dealer && <span class="dealer" role="img" aria-label={t("庄家", "Dealer")}>庄</span>}
      </span>
      <span class="plate-words">
        <bdi class="one-line">{sitter.name}</bdi>
        <span class="plate-score">
          <Points value={sitter.score} />
          {sitter.change
            ? (
              <span class="change">
                {sitter.change > 0
                  ? t(`收 ${sitter.change}`, `gets ${sitter.change}`)
                  : t(`付 ${-sitter.change}`, `pays ${-sitter.change}`)}
              </span>
            )
            : sitter.tag && <span class="tag one-line">{sitter.tag}</span>}
        </span>
      </span>
      {sitter.says && (
        <p class={sitter.clock ? "speech beside-clock" : "speech"} role="status">
          <span>{sitter.says}</span>
        </p>
      )}
    </div>
  );
}

function Rack({ deal, seat, position, sitter, lit }: SeatProps) {
  const { places, largestTile, upright } = useLayout();
  const { melds, concealed } = deal.seats[seat];
  const open = position === 0 ? [] : sitter.tiles;
  const largest = position === 0 && (!upright || melds.length >= 3) ? largestTile + 10 : largestTile - 2;
  // Room for one more back is always kept, so that a draw moves nothing.
  const backs = across(14 - 3 * melds.length, BACK);
  // An open hand is shown in fours, between which it can wrap.
  const fours = open?.flatMap((_, index) => index % 4 ? [] : [open.slice(index, index + 4)]);
  const tile = fitTile(places[position].rack, largest, RACK_GAP, (size) => [
    ...fours?.map((group) => across(group.length, size)) ?? [backs],
    ...melds.map((meld) => across(meld.length, size)),
  ]);
  return (
    <div class="region rack" style={tileStyle(places[position].rack, tile)}>
      {fours?.map((group, index) => (
        <span key={index} class="open-tiles">
          <Tiles tiles={group} jing={deal.jing} />
        </span>
      )) ?? (
        <span
          class="backs"
          style={{ width: backs.width }}
          role="img"
          aria-label={t(`${concealed} 张手牌`, `${concealed} tiles in hand`)}
        >
          {Array.from({ length: concealed }, (_, index) => <i key={index} />)}
        </span>
      )}
      {melds.map((meld, index) => (
        <span key={`meld${index}`} class="meld">
          <Tiles tiles={meld} jing={deal.jing} lit={lit} />
        </span>
      ))}
    </div>
  );
}

function River({ deal, seat, position, lit }: SeatProps) {
  const { places, largestTile } = useLayout();
  const { discards } = deal.seats[seat];
  const tile = fitTile(places[position].river, largestTile, 1, (size) => discards.map(() => across(1, size)));
  const latest = deal.last_play?.verb === "discard" && deal.last_play.seat === seat ? discards.length - 1 : null;
  return (
    <div
      class="region river"
      style={tileStyle(places[position].river, tile)}
      role="group"
      aria-label={t("打出的牌", "Discards")}
    >
      {discards.map((each, index) => (
        <Tile
          key={index}
          tile={each}
          mark={markOf(each, deal.jing)}
          lit={each === lit}
          class={index === latest ? "latest" : undefined}
        />
      ))}
    </div>
  );
}

export function Seat(props: SeatProps) {
  return (
    <section class={`seat position-${props.position}`} data-seat={props.seat} aria-label={props.sitter.name}>
      <Plate {...props} />
      <Rack {...props} />
      <River {...props} />
    </section>
  );
}
