import "./past-days.css";
import { addressOf, navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { dateWords } from "core/text/words.ts";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Page } from "parts/ui/Page.tsx";
import { leave } from "../Loading.tsx";
import { dayAfter, dayName, monthPath, puzzlePath, useToday } from "./days.ts";
import { isOver, resultOf } from "./results.ts";

const LONGEST_MONTH = 31;

function Day({ day, now }: { day: string; now: string }) {
  const result = resultOf(day), number = Number(day.slice(8));
  if (day > now && !result.tries.length) return <span class="note">{number}</span>;
  const outcome = result.solved ? t("答对了", "solved") : isOver(result) ? t("没答对", "not solved") : "";
  return (
    <a
      class={result.solved ? "solved" : undefined}
      href={addressOf(puzzlePath(day))}
      aria-label={`${dayName(day)} ${outcome}`.trim()}
      aria-current={day === now ? "date" : undefined}
    >
      {number}
      {outcome && <Icon name={result.solved ? "check" : "close"} />}
    </a>
  );
}

function Turn({ to, icon, label, disabled }: { to: string; icon: "back" | "next"; label: string; disabled?: boolean }) {
  const turn = () => navigate(monthPath(to), { replace: true });
  return (
    <Button class="small" aria-label={label} disabled={disabled} onClick={turn}>
      <Icon name={icon} />
    </Button>
  );
}

/** The month that begins on `first`, in weeks from Monday. */
export function PastDays({ first }: { first: string }) {
  const now = useToday(), blanks = (new Date(first).getUTCDay() + 6) % 7;
  const run = (from: number, length: number) => Array.from({ length }, (_, at) => dayAfter(first, from + at));
  const days = run(0, LONGEST_MONTH).filter((day) => day.startsWith(first.slice(0, 7)));
  const following = dayAfter(first, days.length);
  return (
    <Page title={t("往期的题", "Past puzzles")} onBack={leave}>
      <section class="card paper past-days">
        <header class="row">
          <Turn to={dayAfter(first, -1)} icon="back" label={t("上个月", "Previous month")} />
          <h2 class="grow centred">{dateWords(first, { year: "numeric", month: "long" })}</h2>
          <Turn to={following} icon="next" label={t("下个月", "Next month")} disabled={following > now} />
        </header>
        <div class="month">
          {run(-blanks, 7).map((day) => <b key={`weekday ${day}`}>{dateWords(day, { weekday: "narrow" })}</b>)}
          {run(-blanks, blanks).map((day) => <span key={day} />)}
          {days.map((day) => <Day key={day} day={day} now={now} />)}
        </div>
      </section>
      <p class="note centred">
        {t("补做的题不算连续天数。", "A puzzle solved after its day adds nothing to a streak.")}
      </p>
    </Page>
  );
}
