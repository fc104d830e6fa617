/** How a wall follows from a shuffle, and where in it a seat's tiles lie. The page must not take the table's word for these. */

// WebCrypto's SHA-256 is missing over plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { DealView, OpenedShuffle } from "../generated/messages.ts";
import { TILE_NAMES } from "../generated/terms.ts";

const KINDS = Object.keys(TILE_NAMES);
const WALL = 4 * KINDS.length;
const HAND = 13;

export const digest = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

const upTo = (count: number) => Array.from({ length: count }, (_, each) => each);

export function shuffled(secret: string, cuts: string[]): Pick<OpenedShuffle, "wall" | "dice"> {
  const of = (name: number | string) => digest([secret, ...cuts, name].join(":"));
  const digests = upTo(WALL).map(of);
  const die = (number: number) =>
    1 + [...of(`die${number}`)].reduce((rest, digit) => (16 * rest + parseInt(digit, 16)) % 6, 0);
  return {
    wall: upTo(WALL).sort((one, other) => digests[one] < digests[other] ? -1 : 1).map((number) => KINDS[number >> 2]),
    dice: upTo(3).map((each) => [die(2 * each), die(2 * each + 1)]),
  };
}

export const placeOfJing = (dice: OpenedShuffle["dice"]) => WALL - 2 * (dice[2][0] + dice[2][1]);

export function dealtPlaces({ dealer, seats: { length: players } }: DealView, seat: number): number[] {
  const order = (seat - dealer + players) % players;
  return [...upTo(12).map((each) => 4 * (players * (each >> 2) + order) + each % 4), 12 * players + order];
}

/** Of the tile that has just been drawn. `liveAtFirst` is what the wall held after the dealer's first draw. */
export function placeOfDraw({ seats, wall, last_play: last }: DealView, liveAtFirst: number): number {
  const kongs = seats.flatMap(({ melds }) => melds).filter(({ length }) => length === 4).length;
  const front = HAND * seats.length + 1 + liveAtFirst - wall - kongs;
  return last?.verb === "kong" ? front + wall : front - 1;
}
