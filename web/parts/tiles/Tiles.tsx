import { Tile } from "./Tile.tsx";

/** `jing` is the 正精 and the 副精, as the server sends them. */
export function markOf(tile: string, jing: readonly string[]): "main" | "second" | undefined {
  return tile === jing[0] ? "main" : tile === jing[1] ? "second" : undefined;
}

/** Tiles side by side, with any jing marked and any copy of `lit` lit. */
export function Tiles({ tiles, jing = [], lit }: {
  tiles: readonly string[];
  jing?: readonly string[];
  lit?: string | null;
}) {
  return (
    <span class="tiles">
      {tiles.map((tile, index) => <Tile key={index} tile={tile} mark={markOf(tile, jing)} lit={tile === lit} />)}
    </span>
  );
}
