import { useApi } from "core/connection/api.ts";
import type { FileDeal } from "core/generated/messages.ts";
import { route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { DealRows } from "parts/records/DealRows.tsx";
import { OpenFileButton, recordFile } from "parts/records/file.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Page } from "parts/ui/Page.tsx";
import type { Showing } from "./playback.ts";
import { Viewer, Waiting } from "./Viewer.tsx";

/** A record holds no names. */
function seatNames(deals: FileDeal[]): string[] {
  const players = Math.max(...deals.map(({ points }) => points.length));
  return [...t("甲乙丙丁", "ABCD")].slice(0, players).map((letter) => t(`玩家${letter}`, `Seat ${letter}`));
}

function inFile(number: number): string {
  return `/replay?deal=${number}`;
}

function FileReplay({ deals, number, address }: { deals: FileDeal[]; number: number; address: Showing["address"] }) {
  const { answer: replay, refusal } = useApi("file_replay", { body: { record: deals[number - 1].record } });
  if (!replay) return <Waiting refusal={refusal} />;
  const players = seatNames([deals[number - 1]]).map((name) => ({ name, portrait: null, bot: null }));
  const earlier = deals.slice(0, number - 1).filter(({ finished }) => finished);
  const scores = players.map((_, seat) => earlier.reduce((sum, { points }) => sum + (points[seat] ?? 0), 0));
  return (
    <Viewer showing={{ ...replay, players, me: null, scores, number, deals: deals.length, address, onHost: false }} />
  );
}

function LinkedReplay({ packed }: { packed: string }) {
  const { answer: deal, refusal } = useApi("open_record_link", { body: { packed } });
  if (!deal) return <Waiting refusal={refusal} />;
  return <FileReplay deals={[deal]} number={1} address={() => `/replay#record=${packed}`} />;
}

export function FileScreen() {
  // Whatever a chat app has glued to the link's end is left out.
  const packed = route.value.hash.match(/^record=([\w-]*)/)?.[1];
  if (packed !== undefined) return <LinkedReplay key={packed} packed={packed} />;
  const file = recordFile.value;
  const number = Number(route.value.query.get("deal"));
  if (file?.deals?.[number - 1]) return <FileReplay key={number} deals={file.deals} number={number} address={inFile} />;
  return (
    <Page title={t("牌谱", "Record file")} corner={file?.deals && <OpenFileButton />}>
      {file?.deals
        ? (
          <section class="card">
            <h2 class="one-line">{file.name}</h2>
            <DealRows
              names={seatNames(file.deals)}
              deals={file.deals.map((deal, index) => ({ ...deal, href: inFile(index + 1) }))}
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
