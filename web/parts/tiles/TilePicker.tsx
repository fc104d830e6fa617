import "./tile-picker.css";
import { TILE_NAMES } from "core/generated/terms.ts";
import { t } from "core/text/language.ts";
import { Tile } from "./Tile.tsx";

/** All 34 tiles as buttons, filling the width: a row to a suit, or two suits to a row where there is room. */
export function TilePicker({ onPick, disabled, picked, jing = [] }: {
  onPick: (tile: string) => void;
  disabled?: (tile: string) => boolean;
  /** Where several are to be chosen, those that have been. */
  picked?: readonly string[];
  jing?: readonly string[];
}) {
  const tiles = Object.keys(TILE_NAMES);
  return (
    <div class="tile-picker" role="group" aria-label={t("选牌", "Pick a tile")}>
      {[0, 9, 18, 27].map((start) => (
        <div key={start} class="tile-picker-row">
          {tiles.slice(start, start + 9).map((tile) => (
            <button
              type="button"
              key={tile}
              disabled={disabled?.(tile)}
              aria-pressed={picked?.includes(tile)}
              onClick={() => onPick(tile)}
            >
              <Tile tile={tile} jing={jing} lit={picked?.includes(tile)} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
