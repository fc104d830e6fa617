/** What the table says aloud: in a player's own voice where he has recorded one, or else in a shipped one. */

import { useLayoutEffect } from "preact/hooks";
import type { Face } from "core/faces.ts";
import { muted } from "core/settings.ts";
import { useTimeout } from "../ui/hooks.ts";
import { CALL_SOUNDS } from "./calls.ts";
import { PHRASES } from "./phrases.ts";
import { loadShipped, shippedClip, shippedLoaded, VOICE_OF } from "./shipped.ts";
import { audible, playClip, playEffect, playSound } from "./sound.ts";

/** A seat's clip for a tile or a call, or null if it has none. The promise gives null if the clip cannot be had. */
type SeatVoices = (word: string, seat: number) => Promise<AudioBuffer | null> | null;

/** After this long the table has moved on, and a word would be taken for the next move's. */
const LATEST_MS = 900;
/** A call waits so long for the last one to end, and then cuts it short, so that calls keep up with a quick table. */
const PATIENCE_MS = 900;
/** A phrase may be the first thing said in a lobby, and then waits for the voices to load. */
const LATEST_PHRASE_MS = 4000;
/** The table is drawn, and its own files have come, before the voices take the line. */
const LOAD_AFTER_MS = 1000;
const UNDER_A_VOICE = 0.25;

let voices: SeatVoices | null = null;
let seatFaces: Face[] = [];
let lastCallEnds = 0;

/** Seats speak with these voices until the returned function is called. */
export function lendVoices(lent: SeatVoices): () => void {
  voices = lent;
  return () => void (voices === lent && (voices = null));
}

/** Each seat's shipped voice fits its face. */
export function useSpeakingFaces(faces: Face[]) {
  useLayoutEffect(() => void (seatFaces = faces));
}

/** For a board, which will soon have something to call. */
export function useShippedVoices(faces: Face[]) {
  useSpeakingFaces(faces);
  useTimeout(loadShipped, muted.value ? null : LOAD_AFTER_MS, [muted.value]);
}

function shipped(word: string, seat: number | null): Promise<AudioBuffer | null> {
  return shippedClip(word, (seat !== null && VOICE_OF[seatFaces[seat]]) || "woman");
}

function playInTime(clip: Promise<AudioBuffer | null>, latest: number, play: (sound: AudioBuffer) => void) {
  const asked = performance.now();
  clip.then((sound) => sound && performance.now() - asked <= latest && audible() && play(sound));
}

function callInTurn(sound: AudioBuffer) {
  const now = performance.now(), wait = Math.max(0, Math.min(lastCallEnds - now, PATIENCE_MS));
  lastCallEnds = now + wait + 1000 * sound.duration;
  setTimeout(() => audible() && playClip(sound, "table"), wait);
}

/** Returns whether a voice is at hand. */
function utter(word: string, seat: number | null): boolean {
  if (!audible()) return false;
  const own = seat === null ? null : voices?.(word, seat);
  playInTime(Promise.resolve(own).then((sound) => sound ?? shipped(word, seat)), LATEST_MS, callInTurn);
  return Boolean(own) || shippedLoaded();
}

/** A seat has thrown this tile. */
export function announceTile(tile: string, seat: number) {
  playSound("discard");
  utter(tile, seat);
}

/** A chow, pung or kong, a way of winning, a drawn deal, or a feat such as 冲关. A drawn deal is no seat's. */
export function announceCall(id: string, seat: number | null) {
  playEffect(CALL_SOUNDS[id], utter(id, seat) ? UNDER_A_VOICE : 1);
}

/** One of the set phrases, said by a seat or a watcher. Any other text is not spoken. */
export function announcePhrase(chinese: string, seat: number | null) {
  if (!audible() || !PHRASES.some(([phrase]) => phrase === chinese)) return;
  playInTime(shipped(chinese, seat), LATEST_PHRASE_MS, (sound) => playClip(sound, `chat ${seat}`));
}
