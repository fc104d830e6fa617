import { COLOURS } from "core/faces.ts";
import { t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { Portrait } from "../people/Portrait.tsx";
import { Tile } from "../tiles/Tile.tsx";
import type { SeatProps } from "./sitter.ts";

/**
 * The claimed tile comes first, framed in the colour of whoever threw it. If it is `tagged`, his face and 打 go with it:
 * a face without the word would be read as the meld's owner.
 * A kong's fourth tile is stacked, so every meld is as wide.
 */
export function Meld(
  { deal, sitters, seat, index, lit, tagged }: Omit<SeatProps, "position" | "active"> & {
    index: number;
    tagged: boolean;
  },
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
          {tagged && (
            <span class="feeder">
              <Portrait face={feeder.face} />
              <b>{t("打", "fed")}</b>
            </span>
          )}
          {draw(fed.tile)}
        </span>
      )}
      {own.map((tile, at) => draw(tile, tiles.length === 4 && at === own.length - 1 ? "stacked" : undefined))}
    </span>
  );
}
