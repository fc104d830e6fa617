/** The password that a host may ask for before it opens a table, a pad or a circle. */

import { signal } from "@preact/signals";
import { remembered } from "../storage.ts";

export const sitePassword = remembered("sitePassword", "");

export const passwordQuestion = signal<{ wasWrong: boolean; settle: (given: boolean) => void } | null>(null);

/** Whether the player gave one to try. */
export function askForPassword(): Promise<boolean> {
  const wasWrong = Boolean(sitePassword.peek());
  sitePassword.value = "";
  return new Promise((settle) => passwordQuestion.value = { wasWrong, settle });
}
