/** What the table says aloud: in a player's own voice where he has recorded one, or else in the phone's. */

import { TERMS, TILE_NAMES } from "core/generated/terms.ts";
import { CALL_SOUNDS } from "./calls.ts";
import { PHRASES } from "./phrases.ts";
import { audible, playClip, playEffect, playSound, speak } from "./sound.ts";

/** A seat's clip for a tile or a call, or null if it has none. The promise gives null if the clip cannot be had. */
type SeatVoices = (word: string, seat: number) => Promise<AudioBuffer | null> | null;

/** After this long the table has moved on, and a word would be taken for the next move's. */
const LATEST_MS = 900;
const UNDER_A_VOICE = 0.25;

let voices: SeatVoices | null = null;

/** Seats speak with these voices until the returned function is called. */
export function lendVoices(lent: SeatVoices): () => void {
  voices = lent;
  return () => void (voices === lent && (voices = null));
}

/** Returns whether the seat has a voice of its own for the word. */
function utter(word: string, seat: number | null, chinese: string): boolean {
  const clip = seat !== null && audible() && voices?.(word, seat);
  if (!clip) {
    speak(chinese);
    return false;
  }
  const asked = performance.now();
  clip.then((sound) => {
    if (performance.now() - asked > LATEST_MS || !audible()) return;
    if (sound) playClip(sound, seat);
    else speak(chinese);
  });
  return true;
}

/** A seat has thrown this tile. */
export function announceTile(tile: string, seat: number) {
  playSound("discard");
  utter(tile, seat, TILE_NAMES[tile][0]);
}

/** A chow, pung or kong, a way of winning, a drawn deal, or a feat such as 冲关. A drawn deal is no seat's. */
export function announceCall(id: string, seat: number | null) {
  const voiced = utter(id, seat, id === "win" ? "胡了" : TERMS[id][0]);
  playEffect(CALL_SOUNDS[id], voiced ? UNDER_A_VOICE : 1);
}

/** One of the set phrases, said by a seat or a watcher. Any other text is not spoken. */
export function announcePhrase(chinese: string, seat: number | null) {
  if (PHRASES.some(([phrase]) => phrase === chinese)) utter(chinese, seat, chinese);
}
