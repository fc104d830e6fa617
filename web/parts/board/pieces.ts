/** One tile of the near hand. Its id tells it from a like tile, and stays with it wherever it is moved. */
export interface HeldTile<Kind = string> {
  id: string;
  tile: Kind;
  drawn: boolean;
}

export function piecesOf<Kind>(tiles: readonly Kind[], drawn: Kind | null): HeldTile<Kind>[] {
  const all = drawn ? [...tiles, drawn] : tiles;
  return all.map((tile, index) => ({
    id: `${tile} ${all.slice(0, index).filter((each) => each === tile).length}`,
    tile,
    drawn: index === tiles.length,
  }));
}

/** The pieces, with this one taken out and put back at index `to`. */
export function moved<Each extends { id: string }>(pieces: Each[], id: string, to: number): Each[] {
  const others = pieces.filter((each) => each.id !== id);
  return [...others.slice(0, to), ...pieces.filter((each) => each.id === id), ...others.slice(to)];
}
