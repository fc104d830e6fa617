import "./history.css";
import { useEffect, useState } from "preact/hooks";
import { api, type Place } from "core/connection/api.ts";
import { useEverywhere } from "core/connection/everywhere.ts";
import type { PastMatches } from "core/generated/messages.ts";
import { report } from "core/refusal.ts";
import { addressOf, navigate, route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { ListTrouble } from "parts/offline/ListTrouble.tsx";
import { OpenFileButton } from "parts/records/file.tsx";
import { SafetyLine } from "parts/safety/SafetyLine.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useElapsed } from "parts/ui/hooks.ts";
import { Page } from "parts/ui/Page.tsx";
import { ExportButton } from "./ExportButton.tsx";
import { MatchCard } from "./MatchCard.tsx";
import { SkillCard } from "./SkillCard.tsx";
import { BestHandCard, FiguresCard } from "./Summary.tsx";
import { allFigures, allMatches, bestOf } from "./together.ts";

const PLACES: Place[] = ["phone", "host"];
/** A host that does not answer must not keep the phone's own history waiting. */
const WAIT_FOR_BOTH_MS = 2500;

type Lists = Partial<Record<Place, PastMatches>>;

function Matches({ first }: { first: Lists }) {
  const [further, setFurther] = useState<Lists>({});
  const lists = PLACES.flatMap((place) => first[place] ? [{ place, ...further[place] ?? first[place] }] : []);
  const { matches, more } = allMatches(lists);
  // The open match is kept in the address, so that coming back from a replay finds it again.
  const open = route.value.query.get("match");
  const [seeking, setSeeking] = useState(open !== null);

  const loadMore = () =>
    Promise.all(
      lists.filter((list) => list.more).map(async ({ place, matches }) => {
        const page = await api("earlier_matches", { skip: matches.length }, place);
        const unlisted = page.matches.filter(({ id }) => !matches.some((match) => match.id === id));
        setFurther((lists) => ({ ...lists, [place]: { matches: [...matches, ...unlisted], more: page.more } }));
      }),
    );

  useEffect(() => {
    if (!seeking) return;
    const index = matches.findIndex(({ id }) => id === open);
    if (index < 0 && more) return void loadMore().catch(report);
    document.querySelectorAll(".past-match")[index]?.scrollIntoView();
    setSeeking(false);
  }, [further]);

  return (
    <div class="stack past-matches">
      {matches.map((match) => (
        <MatchCard
          key={match.id}
          match={match}
          open={match.id === open}
          onToggle={() => navigate(match.id === open ? "/history" : `/history?match=${match.id}`, { replace: true })}
        />
      ))}
      {more && <Button class="small" request={loadMore}>{t("更早的牌局", "Earlier matches")}</Button>}
    </div>
  );
}

export function HistoryScreen() {
  const everywhere = useEverywhere("own_history", {});
  const { phone: { answer: phone }, host: { answer: host }, settled } = everywhere;
  const waited = useElapsed(WAIT_FOR_BOTH_MS);
  const histories = settled || waited ? [phone, host].flatMap((each) => each ?? []) : [];
  const figures = histories.length ? allFigures(histories) : null, best = bestOf(histories);
  return (
    <Page wide title={t("战绩", "History")} corner={<OpenFileButton />}>
      <ListTrouble list={everywhere} />
      {figures?.deals === 0 && settled && (
        <div class="stack nothing-yet">
          <Tiles tiles={["1s", "2s", "3s"]} />
          <h2>{t("还没有打完的牌局", "No finished deal yet")}</h2>
          <p>
            {t("打完的每一局都记在这里，可以回放、复盘。", "Every deal you finish is kept here, to replay and review.")}
          </p>
          <a class="button primary" href={addressOf("/")}>{t("去打一局", "Play a deal")}</a>
        </div>
      )}
      {figures && figures.deals > 0 && (
        <div class="columns history">
          <div class="stack">
            <FiguresCard figures={figures} />
            <SafetyLine />
            <SkillCard />
            {best && <BestHandCard best={best} />}
            <ExportButton
              places={PLACES.filter((place) => everywhere[place].answer?.figures.deals)}
              partial={!settled || PLACES.some((place) => everywhere[place].refusal)}
            />
          </div>
          <Matches first={{ phone, host }} />
        </div>
      )}
    </Page>
  );
}
