import { COLOURS } from "core/faces.ts";
import { language, t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { Portrait } from "../people/Portrait.tsx";
import { Tile } from "../tiles/Tile.tsx";
import type { SeatProps } from "./sitter.ts";

/**
 * The claimed tile comes first, in one tag with the face of whoever threw it, and 打 if there is room for the `word`.
 * A kong's fourth tile is stacked, so every meld is as wide.
 */
export function Meld(
  { deal, sitters, seat, index, lit, word }: Omit<SeatProps, "position" | "active"> & { index: number; word: boolean },
) {
  const tiles = deal.seats[seat].melds[index], fed = deal.seats[seat].fed[index];
  const own = tiles.filter((_, at) => !fed || at !== tiles.indexOf(fed.tile));
  const draw = (tile: string, name?: string) => <Tile tile={tile} jing={deal.jing} lit={tile === lit} class={name} />;
  const feeder = fed && sitters[fed.seat];
  const said = fed &&
    t(`${tileName(fed.tile)}是${feeder!.name}打的`, `${tileName(fed.tile)}, thrown by ${feeder!.name}`);
  return (
    <span class="meld">
      {feeder && (
        <span class="fed" style={{ background: COLOURS[feeder.face] }} role="img" aria-label={said!} title={said!}>
          <span class="feeder">
            <Portrait face={feeder.face} />
            {word && language.value === "zh" ? <b>打</b> : <i />}
          </span>
          {draw(fed.tile)}
        </span>
      )}
      {own.map((tile, at) => draw(tile, tiles.length === 4 && at === own.length - 1 ? "stacked" : undefined))}
    </span>
  );
}
