import { remembered } from "../storage.ts";

/** It rises whenever the player's history may have changed, on the phone or on the host. */
export const historyChanges = remembered("historyChanges", 0);

export function noteHistoryChanged() {
  historyChanges.value = historyChanges.peek() + 1;
}
