import type { DealView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { trayOutline } from "../art/scenery.ts";
import { Portrait } from "../people/Portrait.tsx";
import { Tile } from "../tiles/Tile.tsx";
import { type Box, fitTile, TILE_RATIO } from "./layout/boxes.ts";
import type { SeatProps } from "./sitter.ts";
import { useLayout } from "./Stage.tsx";

const [PADDING, CORNER, CROWD] = [3, 4.5, 8];
/** In large mode discards shrink no further than this, and the earliest give way instead. */
const SMALLEST_LARGE = 26.5;

/** A hollow in the felt, edged in its owner's colour on its owner's side. */
function Hollow({ box: { width, height }, position }: { box: Box; position: number }) {
  const clear = CORNER + 5;
  const [across, down] = [`H${width - clear}`, `V${height - clear}`];
  const edge = [
    `M${clear} ${height}${across}`,
    `M${width} ${clear}${down}`,
    `M${clear} 0${across}`,
    `M0 ${clear}${down}`,
  ];
  return (
    <svg class="hollow" aria-hidden="true">
      <path d={trayOutline(0, 0, width, height, CORNER)} />
      <path class="owners-edge" d={edge[position]} />
    </svg>
  );
}

/** The tile that this seat has just put before the others. */
function latestOf({ offer, last_play: last }: DealView, seat: number): { tile: string; thrown: boolean } | null {
  if (offer?.by === "robbed_kong") return offer.seat === seat ? { tile: offer.tile, thrown: false } : null;
  return last?.verb === "discard" && last.seat === seat ? { tile: last.tiles[0], thrown: true } : null;
}

/** A seat's discards. The latest waits in its bubble, and drops into the tray when the next tile is thrown. */
export function Tray({ deal, sitters, seat, position, lit, onOverview }: SeatProps) {
  const { places, trayTile, large } = useLayout(), { bubble, tray, fullTray } = places[position];
  const { discards } = deal.seats[seat], latest = latestOf(deal, seat), { says, face } = sitters[seat];
  const lying = bubble && latest?.thrown ? discards.slice(0, -1) : discards;
  const box = lying.length > CROWD && fullTray || tray;
  const inside = { width: box.width - 2 * PADDING, height: box.height - 2 * PADDING };
  const fitting = fitTile(inside, trayTile, 0, (size) => lying.map(() => ({ width: size, height: size * TILE_RATIO })));
  const tile = large ? Math.max(fitting, SMALLEST_LARGE) : fitting, columns = Math.floor((inside.width - 0.5) / tile);
  const room = columns * Math.floor((inside.height + 1) / (tile * TILE_RATIO + 1));
  const hidden = tile > fitting && lying.length > room ? lying.length - room + 1 : 0;
  return (
    <>
      <div
        class="region river"
        style={{ ...box, "--tile": `${tile}px`, gridTemplateColumns: `repeat(${columns}, ${tile}px)` }}
        role="group"
        aria-label={t("打出的牌", "Discards")}
        onClick={onOverview}
      >
        <Hollow box={box} position={position} />
        {hidden > 0 && <span class="earlier">…</span>}
        {lying.map((each, index) =>
          index >= hidden && (
            <Tile
              key={index}
              tile={each}
              jing={deal.jing}
              lit={each === lit}
              class={!bubble && latest?.thrown && index === lying.length - 1 ? "latest" : undefined}
            />
          )
        )}
      </div>
      {bubble && latest && (
        <div
          class="region bubble"
          style={{ ...bubble, "--tile": `${Math.min(bubble.width - 9, (bubble.height - 24) / TILE_RATIO)}px` }}
          aria-live="polite"
        >
          <Tile
            key={deal.plays}
            tile={latest.tile}
            jing={deal.jing}
            lit={latest.tile === lit}
            class="latest"
          />
          {position === 2 && !large && <Portrait face={face} />}
          <span class="bubble-words">
            {large && <Portrait face={face} />}
            {!latest.thrown
              ? t("补杠", "Kong")
              : large
              ? t("打的", "Last")
              : position === 2
              ? t("对家打", "Discard")
              : t("刚打出", "Discard")}
          </span>
        </div>
      )}
      {says && (
        <div class="region speech-room" style={{ ...box }}>
          <p class="speech" role="status">
            <Portrait face={face} />
            <bdi style={{ WebkitLineClamp: String(Math.floor((box.height - 6) / 18)) }}>{says}</bdi>
          </p>
        </div>
      )}
    </>
  );
}
