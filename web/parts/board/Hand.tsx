import { useRef } from "preact/hooks";
import { t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { markOf, Tile } from "../tiles/Tile.tsx";
import { type Drag, useGestures } from "./gestures.ts";
import { type Layout, LIFT, type Point, TILE_RATIO, UPPER_ROW } from "./layout/boxes.ts";
import { type HeldTile, moved, piecesOf } from "./pieces.ts";
import { useLayout } from "./Stage.tsx";

const LEAVING_RISE = 28;
const JING_GAP = 6;

export interface TileNote {
  words: string;
  kind: "best" | "right" | "wrong";
}

/** A hand that its player may put in his own order. */
export interface Arranging {
  pieces: HeldTile[];
  /** A tile has been taken up, or put back where it was. */
  lower(): void;
  move(id: string, to: number): void;
}

export interface HandProps {
  /** Sorted. A null is a tile that the viewer may not see. */
  tiles: readonly (string | null)[];
  drawn: string | null;
  arranging?: Arranging;
  /** An index into the tiles as they are shown. */
  lifted?: number | null;
  /** The lifted tile has been thrown, and starts on its way before the table answers. */
  leaving?: boolean;
  /** A few characters under each kind of tile, such as its discard's worth. */
  notes?: Record<string, TileNote>;
  /** The kinds to point out. */
  glowing?: string[];
  /** The kinds of the two discards that the coach compares, its own choice first. */
  rings?: (string | undefined)[];
  onTap?: (index: number) => void;
}

export function piecesShown({ arranging, tiles, drawn }: HandProps): HeldTile<string | null>[] {
  return arranging?.pieces ?? piecesOf(tiles, drawn);
}

/** Jing at the left stand a little apart. A drawn tile stands at the far right, so that a draw moves nothing. */
function placesOf(pieces: HeldTile<string | null>[], melds: number, jing: string[], layout: Layout): Point[] {
  const { hand, handTile, shape } = layout;
  const lowest = hand.height - handTile * TILE_RATIO, step = handTile + 1;
  const upper = shape === "upright" ? UPPER_ROW[melds] : 0, last = 13 - 3 * melds - upper;
  const leading = pieces.findIndex(({ tile }) => !jing.includes(tile!));
  return pieces.map(({ drawn }, index) => {
    if (drawn && index === pieces.length - 1) return [Math.min(hand.width - handTile, last * step + 24), lowest];
    const first = index < upper ? 0 : upper, gap = first < leading && leading <= index ? JING_GAP : 0;
    return [(index - first) * step + gap, index < upper ? LIFT : lowest];
  });
}

/** The index of the place nearest to a tile's corner, in the nearer row. */
function nearest(places: Point[], [x, y]: Point): number {
  const distances = places.map(([left, top]) => Math.abs(left - x) + 1000 * Math.abs(top - y));
  return distances.indexOf(Math.min(...distances));
}

/** The near seat's concealed tiles. */
export function Hand(props: HandProps & { jing: string[]; melds: number }) {
  const { arranging, jing, melds, lifted, leaving, notes, glowing, rings = [], onTap } = props;
  const layout = useLayout(), { hand, handTile, scale } = layout, region = useRef<HTMLDivElement>(null);
  const pieces = piecesShown(props), places = placesOf(pieces, melds, jing, layout);
  const liftedKind = lifted == null ? null : pieces[lifted]?.tile;
  const indexOf = (wanted: string) => pieces.findIndex(({ id }) => id === wanted);

  /** A tile never leaves the hand. Pulled far above it, as if to be thrown, it goes back to its place. */
  function carry({ id, to: [clientX, clientY] }: Drag): { id: string; at: Point; to: number } | null {
    if (!arranging || indexOf(id) < 0) return null;
    const { left, top } = region.current!.getBoundingClientRect(), height = handTile * TILE_RATIO;
    const [x, y] = [(clientX - left) / scale - handTile / 2, (clientY - top) / scale - height / 2];
    const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
    const at: Point = [within(x, hand.width - handTile), within(y, hand.height - height) - LIFT];
    return { id, at, to: y < -1.25 * height ? indexOf(id) : nearest(places, [x, y]) };
  }

  const { drag, listenersOf } = useGestures({
    holding: `${props.tiles} ${props.drawn}`,
    onTap: (id) => indexOf(id) >= 0 && onTap?.(indexOf(id)),
    onPickUp: () => arranging?.lower(),
    onDrop(dropped) {
      const carried = dropped && carry(dropped);
      if (carried) arranging!.move(carried.id, carried.to);
      arranging?.lower();
    },
  });
  const carried = drag && carry(drag);
  const making = carried ? moved(pieces, carried.id, carried.to) : pieces;
  const standing = carried ? placesOf(making, melds, jing, layout) : places;

  return (
    <div
      class="region hand"
      ref={region}
      style={{ ...hand, "--tile": `${handTile}px`, "--lift": `${LIFT}px` }}
      role="group"
      aria-label={t("手牌", "Hand")}
    >
      {pieces.map((piece, index) => {
        const { id, tile, drawn } = piece, inAir = id === carried?.id;
        const [x, y] = inAir ? carried.at : standing[making.indexOf(piece)];
        const rise = index !== lifted ? 0 : leaving ? LEAVING_RISE : LIFT;
        const mark = tile ? markOf(tile, jing) : undefined, glows = tile !== null && glowing?.includes(tile);
        const note = tile ? notes?.[tile] : undefined;
        const ringed = tile === liftedKind
          ? index === lifted
          : !pieces.slice(index + 1).some((each) => each.tile === tile);
        const ring = ringed && ["ring-first", "ring-second"][rings.indexOf(tile!)];
        const said = [
          mark && (mark === "main" ? t("正精", "main jing") : t("副精", "second jing")),
          drawn && t("刚摸到", "just drawn"),
          note?.words,
        ];
        return (
          <button
            type="button"
            key={id}
            class={["held", drawn && "drawn", glows && "glowing", inAir && "carried", ring].filter(Boolean).join(" ")}
            style={{ transform: `translate(${x}px, ${y - rise}px)` }}
            aria-label={tile ? [tileName(tile), ...said].filter(Boolean).join(", ") : undefined}
            aria-pressed={index === lifted}
            disabled={!onTap}
            {...listenersOf(id)}
          >
            <Tile
              tile={tile}
              jing={jing}
              lit={glows || (tile !== null && tile === liftedKind && !rings.includes(tile))}
            />
            {note && <span class={`tile-note ${note.kind}`}>{note.words}</span>}
          </button>
        );
      })}
    </div>
  );
}
