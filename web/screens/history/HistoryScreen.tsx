import "./history.css";
import { useEffect, useState } from "preact/hooks";
import { api, useApi } from "../../core/connection/api.ts";
import { report } from "../../core/connection/refusal.ts";
import type { History, MatchPage } from "../../core/generated/history.ts";
import { addressOf, navigate, route } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";
import { OpenFileButton } from "../../parts/records/file.tsx";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { Page } from "../../parts/ui/Page.tsx";
import { MatchCard } from "./MatchCard.tsx";
import { BestHandCard, FiguresCard } from "./Summary.tsx";

function Matches({ first }: { first: MatchPage }) {
  const [{ matches, more }, setListed] = useState(first);
  // The open match is kept in the address, so that coming back from a replay finds it again.
  const open = route.value.query.get("match");
  const [seeking, setSeeking] = useState(open !== null);

  async function loadMore() {
    const page = await api<MatchPage>("earlier_matches", { skip: matches.length });
    const unlisted = page.matches.filter(({ id }) => !matches.some((match) => match.id === id));
    setListed({ matches: [...matches, ...unlisted], more: page.more });
  }

  useEffect(() => {
    if (!seeking) return;
    const index = matches.findIndex(({ id }) => id === open);
    if (index < 0 && more) return void loadMore().catch(report);
    document.querySelectorAll(".past-match")[index]?.scrollIntoView();
    setSeeking(false);
  }, [matches]);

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
      {more && (
        <button type="button" class="button small" onClick={() => loadMore().catch(report)}>
          {t("更早的牌局", "Earlier matches")}
        </button>
      )}
    </div>
  );
}

export function HistoryScreen() {
  const { answer: past, refusal } = useApi<History>("own_history");
  return (
    <Page wide title={t("战绩", "History")} corner={<OpenFileButton />}>
      {refusal && <p class="warning centred" role="alert">{refusal.sentence}</p>}
      {past?.figures.deals === 0 && (
        <div class="stack nothing-yet">
          <Tiles tiles={["1s", "2s", "3s"]} />
          <h2>{t("还没有打完的牌局", "No finished deal yet")}</h2>
          <p>
            {t("打完的每一局都记在这里，可以回放、复盘。", "Every deal you finish is kept here, to replay and review.")}
          </p>
          <a class="button primary" href={addressOf("/")}>{t("去打一局", "Play a deal")}</a>
        </div>
      )}
      {past && past.figures.deals > 0 && (
        <div class="columns settlement history">
          <div class="stack">
            <FiguresCard figures={past.figures} />
            {past.best && <BestHandCard best={past.best} />}
          </div>
          <Matches first={past} />
        </div>
      )}
    </Page>
  );
}
