import { t } from "core/text/language.ts";
import type { Assessments } from "./assessments.ts";

/** Says that the figures are not whole yet, and why. */
export function Assessing({ assessments: { left, refusal } }: { assessments: Assessments }) {
  if (!left) return null;
  return refusal
    ? <p class="note warning" role="alert">{refusal.sentence}</p>
    : <p class="note" role="status">{t(`高手正在看，还有 ${left} 局…`, `The master has ${left} more to look at…`)}</p>;
}
