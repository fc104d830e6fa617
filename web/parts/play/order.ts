/** Carries a player's own order of his tiles over to what his hand holds next. */

import { TILE_NAMES } from "core/generated/terms.ts";
import type { HeldTile } from "../board/pieces.ts";

const KINDS = Object.keys(TILE_NAMES);
const SUIT_LENGTH = 9;

export interface OwnTiles {
  tiles: string[];
  drawn: string | null;
}

/** What is left of `tiles` once each of `taken` has cancelled one like it. */
function without(tiles: string[], taken: string[]): string[] {
  const left = [...tiles];
  for (const tile of taken) if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
  return left;
}

const tilesOf = (pieces: HeldTile[]) => pieces.map(({ tile }) => tile);

/** Of like tiles, the one that was thrown goes; failing that the drawn one, or the one beside the rest of its meld. */
function afterLosing(pieces: HeldTile[], lost: string[], thrown: string | null): HeldTile[] {
  const readiness = (piece: HeldTile) => {
    const at = pieces.indexOf(piece), beside = [pieces[at - 1], pieces[at + 1]];
    return piece.id === thrown ? 4 : piece.drawn ? 3 : beside.filter((each) => lost.includes(each?.tile)).length;
  };
  return lost.reduce((left, tile) => {
    const [going] = left.filter((each) => each.tile === tile).sort((a, b) => readiness(b) - readiness(a));
    return left.filter((each) => each !== going);
  }, pieces);
}

/** Beside the nearest tile of its suit, or else at the right. A jing joins the other jing, or else goes to the left. */
function placeFor(tile: string, tiles: string[], jing: string[]): number {
  const wild = jing.includes(tile), rank = KINDS.indexOf(tile);
  const suitOf = (each: string) => jing.includes(each) ? -1 : Math.floor(KINDS.indexOf(each) / SUIT_LENGTH);
  const apart = (each: string) => Math.abs(KINDS.indexOf(each) - rank);
  const [kin] = tiles.filter((each) => suitOf(each) === suitOf(tile)).sort((a, b) => apart(a) - apart(b));
  if (!kin) return wild ? 0 : tiles.length;
  return KINDS.indexOf(kin) > rank ? tiles.indexOf(kin) : tiles.lastIndexOf(kin) + 1;
}

function newPiece(tile: string, drawn: boolean, others: HeldTile[]): HeldTile {
  let copy = 0;
  while (others.some(({ id }) => id === `${tile} ${copy}`)) copy++;
  return { id: `${tile} ${copy}`, tile, drawn };
}

/** No tile changes places with another, but for a drawn one that is kept and that the player has not placed himself. */
export function follow(
  before: HeldTile[],
  { tiles, drawn }: OwnTiles,
  jing: string[],
  thrown: string | null,
): HeldTile[] {
  const settled = tilesOf(before.filter((each) => !each.drawn)).sort();
  const drawnBefore = before.find((each) => each.drawn);
  if (`${settled} ${drawnBefore?.tile ?? null}` === `${[...tiles].sort()} ${drawn}`) return before;

  const staying = afterLosing(before, without(tilesOf(before), tiles), thrown);
  const loose = staying.filter((each) => each.drawn && each === before[before.length - 1]);
  const pieces = staying.filter((each) => !loose.includes(each)).map((each) => ({ ...each, drawn: false }));
  const put = (piece: HeldTile) => pieces.splice(placeFor(piece.tile, tilesOf(pieces), jing), 0, piece);
  for (const piece of loose) put({ ...piece, drawn: false });
  for (const tile of without(tiles, tilesOf(pieces))) put(newPiece(tile, false, pieces));
  return drawn ? [...pieces, newPiece(drawn, true, pieces)] : pieces;
}
