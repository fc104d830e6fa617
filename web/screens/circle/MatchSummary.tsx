import type { EntrantView, MatchView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { CLOCK, dateWords, dealCount } from "core/text/words.ts";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { Points } from "parts/ui/Points.tsx";
import { type Circle, memberOf } from "./circle.ts";

export function entrantNames(circle: Circle, entrants: EntrantView[]): string[] {
  const shown = playerNames(entrants.map(({ shown }) => shown), null);
  return entrants.map(({ member }, at) => member ? memberOf(circle, member).name : shown[at]);
}

/** When a match was, everybody's points in it, and whether they count. */
export function MatchSummary({ circle, match }: { circle: Circle; match: MatchView }) {
  const { when, played, title, kind, deals, entrants, strike } = match, names = entrantNames(circle, entrants);
  const year = when.slice(0, 4) === circle.today.slice(0, 4) ? undefined : "numeric";
  const striker = circle.people.find(({ number }) => number === strike?.by)?.name ?? t("圈主", "the owner");
  const uncounted = names.filter((_, at) => !entrants[at].member && !entrants[at].shown.bot);
  return (
    <>
      {title && <b>{title}</b>}
      <span class="row note">
        <span class="grow">
          {played ? dateWords(played, { year, month: "short", day: "numeric" }) : dateWords(when, { year, ...CLOCK })}
        </span>
        {kind === "pad" && t("记分本 · ", "Score pad · ")}
        {dealCount(deals)}
      </span>
      <span class={strike ? "circle-scores struck" : "circle-scores"}>
        {entrants.map(({ points, deals: own }, at) => (
          <span key={at}>
            <ColumnName>{names[at]}</ColumnName>
            <Points value={points} />
            {entrants.some((each) => each.deals !== deals) && <small class="note">{dealCount(own)}</small>}
          </span>
        ))}
      </span>
      {strike
        ? (
          <span class="circle-strike">
            <span class="badge red">{t("作废", "Struck out")}</span> {t(`${striker}划掉的`, `by ${striker}`)}
            {strike.reason && t("：", ": ") + strike.reason}
          </span>
        )
        : uncounted.length > 0 && (
          <span class="note">
            {t(`${uncounted.join("、")} 没对到圈里的人，不进排行`, `Not matched to a member: ${uncounted.join(", ")}`)}
          </span>
        )}
    </>
  );
}
