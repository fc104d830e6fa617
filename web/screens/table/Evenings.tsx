import "./evenings.css";
import type { PastEvening } from "core/generated/messages.ts";
import { isoDay, today } from "core/text/clock.ts";
import { t } from "core/text/language.ts";
import { dateWords } from "core/text/words.ts";
import { Points } from "parts/ui/Points.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";

type Total = readonly [name: string, points: number];

const highestFirst = (totals: Total[]) => [...totals].sort((one, other) => other[1] - one[1]);
const botTotal = (points: number): Total => [t("电脑", "Bot"), points];

/** One name is one person. The bots share a line. */
function summed(evenings: PastEvening[]): Total[] {
  const people = new Map<string, number>(), bots = evenings.flatMap((each) => each.bots);
  for (const [name, points] of evenings.flatMap((each) => each.people)) {
    people.set(name, (people.get(name) ?? 0) + points);
  }
  return [...highestFirst([...people]), ...(bots.length ? [botTotal(bots.reduce((sum, each) => sum + each))] : [])];
}

function dateOf({ at }: PastEvening): string {
  const day = isoDay(at), thisYear = day.slice(0, 4) === today().slice(0, 4);
  return dateWords(day, { year: thisYear ? undefined : "numeric", month: "long", day: "numeric", weekday: "short" });
}

function Totals({ title, totals }: { title: string; totals: Total[] }) {
  return (
    <section class="past-evening">
      <h3>{title}</h3>
      <ul>
        {totals.map(([name, points], index) => (
          <li key={index}>
            <bdi class="one-line">{name}</bdi>
            <Points value={points} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A held table's earlier evenings, the latest first, under their sum. */
export function EveningsSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const { evenings } = table.room, count = evenings.length;
  return (
    <Sheet title={t("往日战绩", "Earlier evenings")} onClose={onClose}>
      {count > 1 && <Totals title={t(`${count} 次合计`, `All ${count} evenings`)} totals={summed(evenings)} />}
      {[...evenings].reverse().map((each) => (
        <Totals
          key={each.at}
          title={dateOf(each)}
          totals={[...highestFirst(each.people), ...each.bots.map(botTotal)]}
        />
      ))}
      <p class="note">
        {t(
          "六个小时没打牌，这一次的总分就记到这里，下次从零算起。保留最近 100 次。",
          "After six hours with no play, the evening's totals are kept here, and the next starts from zero. " +
            "The latest 100 are kept.",
        )}
      </p>
    </Sheet>
  );
}
