import "./career.css";
import type { Stop } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { Star } from "./Star.tsx";

/** A stop's three goals. The first clears it. */
export function Goals({ stop, met }: { stop: Stop; met: (goal: number) => boolean }) {
  return (
    <ul class="goals">
      {stop.goals.map(({ words }, goal) => (
        <li key={goal} class={met(goal) ? "met" : undefined}>
          <Star lit={met(goal)} />
          <span class="grow">{say(words)}</span>
          <b>{met(goal) ? t("已做到", "Done") : goal === 0 && t("做到就过关", "To pass")}</b>
        </li>
      ))}
    </ul>
  );
}
