import { useApi } from "../../core/connection/api.ts";
import type { FileDeal, Replay } from "../../core/generated/replays.ts";
import { route } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";
import { DealRows } from "../../parts/records/DealRows.tsx";
import { OpenFileButton, recordFile } from "../../parts/records/file.tsx";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { Page } from "../../parts/ui/Page.tsx";
import { Viewer, Waiting } from "./Viewer.tsx";

/** A record holds no names. */
function seatNames(): string[] {
  return [...t("甲乙丙丁", "ABCD")].map((letter) => t(`玩家${letter}`, `Seat ${letter}`));
}

function address(number: number): string {
  return `/replay?deal=${number}`;
}

function FileReplay({ deals, number }: { deals: FileDeal[]; number: number }) {
  const { answer: replay, refusal } = useApi<Replay>("file_replay", { body: { record: deals[number - 1].record } });
  if (!replay) return <Waiting refusal={refusal} />;
  const players = seatNames().map((name) => ({ name, bot: null }));
  const earlier = deals.slice(0, number - 1).filter(({ finished }) => finished);
  const scores = players.map((_, seat) => earlier.reduce((sum, { points }) => sum + points[seat], 0));
  return <Viewer showing={{ ...replay, players, scores, number, deals: deals.length, address, shareable: false }} />;
}

export function FileScreen() {
  const file = recordFile.value;
  const number = Number(route.value.query.get("deal"));
  if (file?.deals?.[number - 1]) return <FileReplay key={number} deals={file.deals} number={number} />;
  return (
    <Page title={t("牌谱", "Record file")} corner={file?.deals && <OpenFileButton />}>
      {file?.deals
        ? (
          <section class="card">
            <h2 class="one-line">{file.name}</h2>
            <DealRows
              names={seatNames()}
              deals={file.deals.map((deal, index) => ({ ...deal, href: address(index + 1) }))}
            />
          </section>
        )
        : (
          <div class="stack nothing-yet">
            <Tiles tiles={["1p", "2p", "3p"]} />
            <h2>{file ? file.name : t("回放一份牌谱", "Replay a record")}</h2>
            {file?.refusal ? <p class="warning" role="alert">{file.refusal.sentence}</p> : (
              <p role="status">
                {file ? t("正在读…", "Reading…") : t(
                  "选一个在“战绩”里下载的牌谱文件（.jsonl），一局一局地看。",
                  "Choose a record file (.jsonl) downloaded from History, and go through it deal by deal.",
                )}
              </p>
            )}
            <OpenFileButton primary />
          </div>
        )}
    </Page>
  );
}
