import { t } from "core/text/language.ts";
import { Tile } from "parts/tiles/Tile.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";

/** A hand away from the table: its concealed tiles in the order held, and its melds on a rack below them. */
export function HeldTiles({ tiles, melds, jing }: { tiles: string[]; melds: string[][]; jing: string[] }) {
  return (
    <>
      <p class="held-tiles">{tiles.map((tile, at) => <Tile key={at} tile={tile} jing={jing} />)}</p>
      {melds.length > 0 && (
        <p class="laid-melds row wrap">
          <b>{t("已吃碰", "Melded")}</b>
          {melds.map((meld, at) => <Tiles key={at} tiles={meld} jing={jing} />)}
        </p>
      )}
    </>
  );
}
