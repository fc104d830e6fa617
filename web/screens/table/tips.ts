import { useState } from "preact/hooks";
import type { Tip } from "core/generated/messages.ts";
import { TIPS } from "core/generated/terms.ts";
import { tipsOn } from "core/settings.ts";
import { remembered } from "core/storage.ts";
import { say } from "core/text/language.ts";
import { useTimers } from "parts/ui/hooks.ts";

const READ_AFTER_MS = 2500;

const read = remembered<Tip[]>("tipsRead", []);

/** The first of these tips that is new to the player. It counts as read once it has been in sight for a while. */
export function useTip(candidates: Tip[], moment: unknown): string | null {
  const [kept, keep] = useState<{ tip: Tip; moment: unknown } | null>(null);
  const unread = candidates.find((tip) => !read.value.includes(tip));
  const tip = !tipsOn.value
    ? null
    : kept && kept.moment === moment && candidates.includes(kept.tip)
    ? kept.tip
    : unread;
  useTimers(() => {
    if (!tip) return [];
    keep({ tip, moment });
    return [setTimeout(() => read.value = [...new Set([...read.value, tip])], READ_AFTER_MS)];
  }, [tip]);
  return tip ? say(TIPS[tip]) : null;
}
