import { Tile } from "./Tile.tsx";

/** Tiles side by side, with any jing marked and any copy of `lit` lit. */
export function Tiles({ tiles, jing = [], lit }: {
  tiles: readonly string[];
  jing?: readonly string[];
  lit?: string | null;
}) {
  return (
    <span class="tiles">
      {tiles.map((tile, index) => <Tile key={index} tile={tile} jing={jing} lit={tile === lit} />)}
    </span>
  );
}

/** So many of each kind, such as a seat's 正精 and 副精. */
export function copiesOf(kinds: readonly string[], counts: readonly number[]): string[] {
  return kinds.flatMap((kind, index) => Array(counts[index]).fill(kind));
}
