import { useRef } from "preact/hooks";
import { t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { markOf, Tile } from "../tiles/Tile.tsx";
import { type Layout, LIFT, type Point, TILE_RATIO } from "./layout/boxes.ts";
import { UPPER_ROW } from "./layout/upright.ts";
import { useLayout } from "./Stage.tsx";

const FLICK_PX = 28;
const JING_GAP = 6;

/** The latest pointer to come down on one tile. No other can flick it. */
interface Press {
  pointer: number;
  y: number;
  down: boolean;
  flicked: boolean;
}

export interface TileNote {
  words: string;
  kind: "best" | "right" | "wrong";
}

export interface HandProps {
  /** In the order shown. A null is a tile that the viewer may not see. */
  tiles: readonly (string | null)[];
  drawn: string | null;
  /** An index into the tiles, the drawn one last. */
  lifted?: number | null;
  /** The lifted tile has been thrown, and starts on its way before the table answers. */
  leaving?: boolean;
  /** A few characters under each kind of tile, such as its discard's worth. */
  notes?: Record<string, TileNote>;
  /** The kinds to point out. */
  glowing?: string[];
  onTap?: (index: number) => void;
  onFlick?: (index: number) => void;
}

/** The jing stand at the left, a little apart. The drawn tile stands at the far right, so that a draw moves nothing. */
function position(index: number, melds: number, jing: number, isDrawn: boolean, layout: Layout): Point {
  const { hand, handTile, shape } = layout;
  const lowest = hand.height - handTile * TILE_RATIO, step = handTile + 1;
  const upper = shape === "upright" ? UPPER_ROW[melds] : 0, first = index < upper ? 0 : upper;
  const last = 13 - 3 * melds - upper;
  if (isDrawn) return [Math.min(hand.width - handTile, last * step + 24), lowest];
  return [(index - first) * step + (first < jing && jing <= index ? JING_GAP : 0), index < upper ? LIFT : lowest];
}

/** The near seat's concealed tiles. */
export function Hand(
  { tiles, drawn, jing, melds, lifted, leaving, notes, glowing, onTap, onFlick }: HandProps & {
    jing: string[];
    melds: number;
  },
) {
  const layout = useLayout();
  const press = useRef(new WeakMap<EventTarget, Press>()).current;
  const all = drawn ? [...tiles, drawn] : tiles;
  const jingHeld = tiles.filter((tile) => tile && jing.includes(tile)).length;
  const liftedKind = lifted == null ? null : all[lifted];

  function onPointerMove(event: PointerEvent, index: number) {
    const own = press.get(event.currentTarget!);
    if (own?.pointer !== event.pointerId || !own.down || own.flicked || own.y - event.clientY < FLICK_PX) return;
    own.flicked = true;
    onFlick?.(index);
  }

  function onRelease(event: PointerEvent) {
    const own = press.get(event.currentTarget!);
    if (own?.pointer === event.pointerId) own.down = false;
  }

  return (
    <div
      class="region hand"
      style={{ ...layout.hand, "--tile": `${layout.handTile}px`, "--lift": `${LIFT}px` }}
      role="group"
      aria-label={t("手牌", "Hand")}
    >
      {all.map((tile, index) => {
        const isDrawn = index === tiles.length;
        const [x, y] = position(index, melds, jingHeld, isDrawn, layout);
        const mark = tile ? markOf(tile, jing) : undefined;
        const note = tile ? notes?.[tile] : undefined;
        const said = [
          mark && (mark === "main" ? t("正精", "main jing") : t("副精", "second jing")),
          isDrawn && t("刚摸到", "just drawn"),
          note?.words,
        ];
        return (
          <button
            type="button"
            // A tile keeps its key as the hand is sorted, and so slides to its place.
            key={`${tile}${all.slice(0, index).filter((each) => each === tile).length}`}
            class={`held${isDrawn ? " drawn" : ""}${tile && glowing?.includes(tile) ? " glowing" : ""}`}
            style={{ transform: `translate(${x}px, ${index !== lifted ? y : y - (leaving ? FLICK_PX : LIFT)}px)` }}
            aria-label={tile ? [tileName(tile), ...said].filter(Boolean).join(", ") : undefined}
            aria-pressed={index === lifted}
            disabled={!onTap}
            onPointerDown={(event) => {
              if (event.button) return;
              press.set(event.currentTarget, {
                pointer: event.pointerId,
                y: event.clientY,
                down: true,
                flicked: false,
              });
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={(event) => onPointerMove(event, index)}
            onLostPointerCapture={onRelease}
            onClick={(event) => !(event.detail && press.get(event.currentTarget)?.flicked) && onTap?.(index)}
          >
            <Tile tile={tile} jing={jing} lit={tile !== null && (tile === liftedKind || glowing?.includes(tile))} />
            {note && <span class={`tile-note ${note.kind}`}>{note.words}</span>}
          </button>
        );
      })}
    </div>
  );
}
