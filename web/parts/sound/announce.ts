import { TERMS, TILE_NAMES } from "../../core/generated/terms.ts";
import { playSound, speak } from "./sound.ts";

/** A seat has thrown this tile. */
export function announceTile(tile: string, _seat: number) {
  playSound("discard");
  speak(TILE_NAMES[tile][0]);
}

/** A chow, pung or kong, a way of winning, a drawn deal, or a feat such as 冲关. A drawn deal is no seat's. */
export function announceCall(id: string, _seat: number | null) {
  playSound(["chow", "pung", "kong", "draw"].includes(id) ? "meld" : "win");
  speak(id === "win" ? "胡了" : TERMS[id][0]);
}
