import type { Rules } from "core/generated/messages.ts";
import { remembered } from "core/storage.ts";

export interface Bookmark {
  /** For whoever knows other mahjong. */
  short: boolean;
  step: number;
  /** As they were at its start, since the steps depend on them. */
  rules: Rules;
}

/** Where an unfinished lesson was left. */
export const bookmark = remembered<Bookmark | null>("lesson", null);
