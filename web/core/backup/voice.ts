/** The player's recordings in a backup: one part, with a row `voice/WORD` for each. */

import type { Rows } from "../phone/rows.ts";
import { clipsIn, readWords } from "../voice/kept.ts";
import { isRecording } from "../voice/wav.ts";
import { WORDS } from "../voice/words.ts";
import { kindOf, type Part } from "./parts.ts";

export async function* withVoice(parts: AsyncGenerator<Part>): AsyncGenerator<Part> {
  yield* parts;
  const rows = Object.entries(clipsIn(await readWords())).map(([word, clip]) => [`voice/${word}`, clip]);
  if (rows.length) yield { rows: Object.fromEntries(rows), share: 1 };
}

export const isVoice = (rows: Rows) => Object.keys(rows).some((key) => kindOf(key) === "voice");

/** By word. A row that is damaged is left out. */
export function recordingsIn(rows: Rows): Record<string, string> {
  const clips = WORDS.map((word) => [word, rows[`voice/${word}`] ?? ""]);
  return Object.fromEntries(clips.filter(([, clip]) => isRecording(clip)));
}
