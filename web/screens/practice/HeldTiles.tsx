import { Tile } from "parts/tiles/Tile.tsx";

/** A hand away from the table: its concealed tiles in the order held, and then its melds. */
export function HeldTiles({ tiles, melds, jing }: { tiles: string[]; melds: string[][]; jing: string[] }) {
  const draw = (tile: string, at: number) => <Tile key={at} tile={tile} jing={jing} />;
  return (
    <p class="held-tiles">
      {tiles.map(draw)}
      {melds.map((meld, at) => <span key={`meld${at}`} class="set laid">{meld.map(draw)}</span>)}
    </p>
  );
}
