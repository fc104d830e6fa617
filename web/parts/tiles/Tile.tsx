import { language, t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import "./tile.css";

interface Props {
  /** A name such as "3m" or "E", or null for a tile that lies face down. */
  tile: string | null;
  /** The 正精 and 副精, which wear a mark. */
  jing?: readonly string[];
  lit?: boolean;
  class?: string;
}

const BOX = "0 0 100 138";
/** Shrinks a face to leave the top of the tile to the jing's badge. */
export const BELOW_BADGE = "translate(10 26) scale(0.8 0.785)";
/** The tiles that only a reader of Chinese can name. */
export const WRITTEN = /^(\dm|[ESWN])$/;

/** `jing` is the 正精 and the 副精, as the server sends them. */
export function markOf(tile: string, jing: readonly string[]): "main" | "second" | undefined {
  return tile === jing[0] ? "main" : tile === jing[1] ? "second" : undefined;
}

/** One tile, as wide as the CSS variable --tile. It needs a TileSprite somewhere on the page. */
export function Tile({ tile, jing = [], lit, class: extra }: Props) {
  const mark = tile ? markOf(tile, jing) : undefined;
  const transform = mark ? BELOW_BADGE : undefined;
  return (
    <span
      class={["tile", lit && "tile-lit", extra].filter(Boolean).join(" ")}
      data-tile={tile ?? undefined}
      data-mark={mark}
      role="img"
      aria-label={tile ? tileName(tile) : t("牌背", "face-down tile")}
    >
      <svg viewBox={BOX} aria-hidden="true">
        <use href={`#tile-block-${mark ? "jing" : tile ? "plain" : "back"}`} />
        {lit && <use href="#tile-ring" />}
        <use href={`#tile-face-${tile ?? "back"}`} transform={transform} />
        {mark && <use href={`#tile-mark-${mark}`} />}
      </svg>
      {tile && language.value === "en" && WRITTEN.test(tile) && (
        <svg class="tile-index" viewBox={BOX} aria-hidden="true">
          <use href={`#tile-index-${tile[0]}`} transform={transform} />
        </svg>
      )}
    </span>
  );
}
