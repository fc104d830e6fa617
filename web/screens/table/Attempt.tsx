/** How a match at a stop of 闯南昌 stands. */

import "./attempt.css";
import { useApi } from "core/connection/api.ts";
import type { Attempt } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { Goals } from "parts/career/Goals.tsx";
import { Star } from "parts/career/Star.tsx";
import type { Table } from "./context.ts";

export function useAttempt({ room: { match, stop, results }, you, line }: Table): Attempt | undefined {
  const given = match && stop && you.seat !== null ? { match_id: match, stop_id: stop } : null;
  const { answer, stale } = useApi("attempt_at_stop", given, line.place === "host" ? "host" : "phone", results.length);
  return stale ? undefined : answer;
}

export function GoalsSoFar({ table }: { table: Table }) {
  const attempt = useAttempt(table);
  return (
    <>
      <h3>{t("这一站的目标", "This stop's goals")}</h3>
      {attempt && <Goals stop={attempt.stop} met={(goal) => attempt.met[goal]} />}
    </>
  );
}

/** On each settlement. Its line is there before its words are, so that nothing moves. */
export function GoalReminder({ table }: { table: Table }) {
  const attempt = useAttempt(table), words = attempt && say(attempt.stop.goals[0].words);
  return (
    <p class="settlement-tip goal-reminder">
      {attempt && <Star lit={attempt.met[0]} />}
      {attempt && (attempt.met[0] ? t("已做到：", "Done: ") : t("过关要：", "To clear it: ")) + words}
    </p>
  );
}

export function AttemptCard({ attempt: { stop, met, costliest } }: { attempt: Attempt }) {
  const name = say(stop.name);
  return (
    <section class={met[0] ? "card paper attempt cleared" : "card paper attempt"}>
      <h2>{met[0] ? t(`${name}，过关！`, `${name}: cleared!`) : t(`${name}，这次没过`, `${name}: not this time`)}</h2>
      <Goals stop={stop} met={(goal) => met[goal]} />
      {!met[0] && (
        <p class="note">
          {t("输了什么也不扣，拿到的星都留着。", "A loss costs nothing, and stars are kept. ")}
          {costliest && t("点“复盘”，看看哪里能打得更好。", "Review shows what could have gone better.")}
        </p>
      )}
    </section>
  );
}
