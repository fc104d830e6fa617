/** How a match at a stop of 闯南昌 stands. */

import "./at_a_stop.css";
import { useApi } from "core/connection/api.ts";
import type { StopAttempt } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { Goals } from "parts/career/Goals.tsx";
import type { Table } from "./context.ts";

export function useAttempt({ room: { match, stop, results }, you, line }: Table): StopAttempt | undefined {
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
      {attempt && <p class="note">{say(attempt.stop.lesson)}</p>}
    </>
  );
}

function standingOf({ room: { seats }, you }: Table): string {
  const { score } = seats[you.seat ?? 0], place = 1 + seats.filter((each) => each.score > score).length;
  return t(`总分 ${signed(score)}，第 ${place} 名`, `total ${signed(score)}, place ${place}`);
}

/** On each settlement. Its room is there before its words are, so that nothing moves. */
export function GoalReminder({ table }: { table: Table }) {
  const attempt = useAttempt(table), words = attempt && say(attempt.stop.goals[0].words);
  return (
    <p class="settlement-tip goal-reminder">
      <span>
        {attempt ? (attempt.met[0] ? t("已做到：", "Done: ") : t("过关条件：", "To pass: ")) + words : "\u00a0"}
      </span>
      <b>{t("现在", "Now: ")}{standingOf(table)}</b>
    </p>
  );
}

export function AttemptCard({ table, attempt: { stop, met, costliest } }: { table: Table; attempt: StopAttempt }) {
  const name = say(stop.name);
  return (
    <section class={met[0] ? "card paper attempt cleared" : "card paper attempt"}>
      <header>
        <h2>{met[0] ? t(`${name}，过关！`, `${name}: passed!`) : t(`${name}，这次没过`, `${name}: not this time`)}</h2>
        <b>{standingOf(table)}</b>
      </header>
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
