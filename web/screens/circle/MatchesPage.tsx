import { useState } from "preact/hooks";
import type { Only } from "core/generated/messages.ts";
import type { Arguments } from "core/requests.ts";
import { addressOf, goBackOr, route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { Page } from "parts/ui/Page.tsx";
import { type Circle, memberOf, useTallied } from "./circle.ts";
import { MatchSummary } from "./MatchSummary.tsx";
import { pathIn, periodInSight } from "./period.ts";

type Sieve = Pick<Arguments<"circle_matches">, "member" | "rival" | "only">;

const ONLY: Only[] = ["firsts", "wins", "best"];

function title(circle: Circle, { member, rival, only }: Sieve): string {
  if (!member) return t("每一场", "Matches");
  const [name, other] = [member, rival].map((each) => memberOf(circle, each ?? null).name);
  if (rival) return t(`${name}和${other}`, `${name} and ${other}`);
  if (only === "firsts") return t(`${name}赢的场`, `${name}: matches won`);
  if (only === "wins") return t(`${name}胡过的场`, `${name}: with a win`);
  return only ? t(`${name}的大牌`, `${name}: best hands`) : t(`${name}的每一场`, `${name}: matches`);
}

/** One page of the list, and after it the next, once that is asked for. */
function Matches({ circle, sieve, skip }: { circle: Circle; sieve: Sieve; skip: number }) {
  const { answer, refusal } = useTallied(circle, "circle_matches", {
    circle_id: circle.id,
    ...periodInSight(),
    ...sieve,
    skip,
  });
  const [further, setFurther] = useState(false);
  if (refusal) return <p class="warning centred" role="alert">{refusal.sentence}</p>;
  if (!answer) return null;
  const { matches, more } = answer;
  return (
    <>
      {!matches.length && !skip && <p class="centred">{t("没有这样的场次", "There are no such matches")}</p>}
      {matches.map((match) => (
        <a key={match.id} class="card paper circle-match stack" href={addressOf(pathIn(circle, { match: match.id }))}>
          <MatchSummary circle={circle} match={match} />
        </a>
      ))}
      {more && further && <Matches circle={circle} sieve={sieve} skip={skip + matches.length} />}
      {more && !further && <Button onClick={() => setFurther(true)}>{t("再看一些", "Show more")}</Button>}
    </>
  );
}

export function MatchesPage({ circle }: { circle: Circle }) {
  const { query } = route.value;
  const [member, rival] = ["member", "rival"].map((key) => Number(query.get(key)) || undefined);
  const sieve = { member, rival, only: ONLY.find((each) => each === query.get("only")) };
  return (
    <Page
      title={<bdi class="one-line circle-title">{title(circle, sieve)}</bdi>}
      onBack={() => goBackOr(pathIn(circle, {}))}
    >
      <Matches circle={circle} sieve={sieve} skip={0} />
    </Page>
  );
}
