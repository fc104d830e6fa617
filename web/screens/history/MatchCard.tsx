import { useApi } from "core/connection/api.ts";
import { facesOf, isNeighbour } from "core/faces.ts";
import type { PastMatch } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { dayAndTime, dealCount } from "core/text/words.ts";
import { ResultCardButton } from "parts/card/ResultCard.tsx";
import { Portrait } from "parts/people/Portrait.tsx";
import { DealRows, RecordLink } from "parts/records/DealRows.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Points } from "parts/ui/Points.tsx";

function Deals({ match, names }: { match: PastMatch; names: string[] }) {
  const { answer: deals, refusal } = useApi("played_deals", { match_id: match.id });
  if (refusal) return <p class="warning" role="alert">{refusal.sentence}</p>;
  if (!deals) return <p class="note centred">…</p>;
  const rows = deals.map((deal) => ({ ...deal, href: `/replay/${deal.id}?seat=${deal.seat ?? match.seat}` }));
  return (
    <>
      <DealRows names={names} deals={rows} />
      <div class="row wrap past-match-tools">
        <RecordLink match={match.id} />
        <ResultCardButton of={{ match: match.id, me: match.seat }} />
      </div>
    </>
  );
}

export function MatchCard({ match, open, onToggle }: { match: PastMatch; open: boolean; onToggle: () => void }) {
  const { deals, players, seat } = match;
  const names = playerNames(players, seat);
  const friends = names.filter((_, index) => index !== seat && !players[index].bot);
  return (
    <section class="card paper past-match" data-match={match.id}>
      <button type="button" class="row" aria-expanded={open} onClick={onToggle}>
        <span class="company">
          {facesOf(players).map((face, index) => index !== seat && <Portrait key={index} face={face} />)}
        </span>
        <span class="grow">
          <b class="one-line">
            {friends.length
              ? friends.map((name, index) => (
                <span key={index}>
                  {index > 0 && t("、", ", ")}
                  <bdi>{name}</bdi>
                </span>
              ))
              : players.some(({ bot }) => isNeighbour(bot))
              ? t("和街坊（电脑）打", "With neighbours (bots)")
              : t("和电脑打", "Against bots")}
          </b>
          <span class="note">
            {dayAndTime(match.finished)} · {dealCount(deals).replace(" ", "\u00a0")}
          </span>
        </span>
        <Points value={match.points} />
        <Icon name="down" />
      </button>
      {open && <Deals match={match} names={names} />}
    </section>
  );
}
