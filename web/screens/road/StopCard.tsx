import "./stop_card.css";
import type { CareerView, NeighbourCard, Stop } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { say, t } from "core/text/language.ts";
import { neighbourName } from "core/text/players.ts";
import { dealCount } from "core/text/words.ts";
import { Goals } from "parts/career/Goals.tsx";
import { playAtStop } from "parts/host/open_table.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";

export function StopCard({ stop, cards, career, weekly, first, unfinished }: {
  stop: Stop;
  cards: NeighbourCard[];
  career: CareerView;
  weekly: boolean;
  /** The stop that must be cleared before this one opens. */
  first?: Stop;
  /** The table of a match that was left here. */
  unfinished?: string;
}) {
  const stars = career.stars[stop.id] ?? [];
  return (
    <section class="stop-card paper" aria-label={say(stop.name)}>
      <header>
        <h2 class="brush">{say(stop.name)}</h2>
        <b>{t("对电脑", "Bots")} · {say(stop.rules_name)} · {dealCount(stop.deals)}</b>
      </header>
      <div class="stop-details">
        <p class="stop-lesson">{say(stop.lesson)}</p>
        {weekly && (
          <p class="stop-lesson note">
            {t(
              `每个星期一换新，已经过了 ${career.weeks_cleared} 周`,
              `New each Monday. Weeks passed: ${career.weeks_cleared}`,
            )}
          </p>
        )}
        <a class="stop-rivals" href={addressOf("/road/neighbours")}>
          {stop.neighbours.map((id) => (
            <span key={id}>
              <Portrait face={id} />
              <span>
                <b>{neighbourName(id)}</b>
                <small>{say(cards.find((card) => card.id === id)!.habit)}</small>
              </span>
            </span>
          ))}
        </a>
        <Goals stop={stop} met={(goal) => stars.includes(goal)} />
      </div>
      {first
        ? <p class="stop-locked">{t(`先过${say(first.name)}，才能来这里`, `Pass ${say(first.name)} first`)}</p>
        : unfinished
        ? <a class="button primary" href={addressOf(`/t/${unfinished}`)}>{t("接着打", "Carry on")}</a>
        : <Button class="primary brush" request={() => playAtStop(stop)}>{t("上桌", "Sit down")}</Button>}
    </section>
  );
}
