import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { Advised, DiscardChoice, DraftHand, Findings, HandQuestion } from "core/generated/messages.ts";
import { BARS, TILE_NAMES } from "core/generated/terms.ts";
import { say, t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { Banner } from "parts/art/Banner.tsx";
import { OddsLine, Sentence } from "parts/coach/Comparison.tsx";
import { Tile } from "parts/tiles/Tile.tsx";
import { Fold } from "parts/ui/Fold.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { withoutTile } from "./draft.ts";
import { written } from "./link.ts";
import { MasterSays } from "./MasterSays.tsx";
import { Wins } from "./Wins.tsx";

type Useful = Findings["useful"];
type DraftQuestion = DraftHand & Required<Omit<HandQuestion, keyof DraftHand>>;

interface Props {
  question: DraftQuestion;
  jing: readonly string[];
}

const KINDS = Object.keys(TILE_NAMES).length;

function useFindings(question: DraftQuestion) {
  return useApi("hand_findings", { body: { ...question, ...written(question) } });
}

function standing(distance: number): string {
  if (distance < 0) return t("已经胡了", "A complete hand");
  if (distance === 0) return t("听牌", "Ready");
  return t(`差 ${distance} 张听牌`, `${distance} ${distance === 1 ? "tile" : "tiles"} from ready`);
}

function supply(useful: Useful): string {
  const [kinds, unseen] = [useful.length, useful.reduce((sum, [, count]) => sum + count, 0)];
  if (!kinds) return t("按规矩都不能胡", "the house rules bar every wait");
  if (kinds === KINDS) return t(`摸什么都行，${unseen} 张`, `any tile, ${unseen} unseen`);
  return t(`${kinds} 种 ${unseen} 张`, `${kinds} ${kinds === 1 ? "kind" : "kinds"}, ${unseen} unseen`);
}

/** Each tile over how many of it are unseen. */
function UsefulTiles({ useful, jing }: { useful: Useful; jing: readonly string[] }) {
  if (!useful.length || useful.length === KINDS) return null;
  return (
    <span class="calc-useful">
      {useful.map(([tile, unseen]) => (
        <span key={tile}>
          <Tile tile={tile} jing={jing} />
          {t(`${unseen}张`, `×${unseen}`)}
        </span>
      ))}
    </span>
  );
}

function WinsAfter({ question, jing }: Props) {
  const { answer, refusal, stale } = useFindings(question);
  if (stale) return <p class="note">…</p>;
  return answer ? <Wins wins={answer.wins} jing={jing} /> : <p class="note">{refusal?.sentence}</p>;
}

function Discard({ choice, advice, question, jing }: Props & { choice: DiscardChoice; advice: Advised }) {
  const [open, setOpen] = useState(false);
  const { tile, distance, useful, gains } = choice;
  const [main, second] = question.thrown.map((count, role) => count + Number(tile === jing[role]));
  const range = gains && [...new Set(gains)].join("–");
  return (
    <div class="calc-discard" data-discard={tile}>
      <span class="calc-given">
        <Tile tile={tile} jing={jing} />
      </span>
      <div>
        <p>
          <b>{t(`打${tileName(tile)}`, `Discard ${tileName(tile)}`)}</b>{" "}
          <span class="note">{standing(distance)} · {supply(useful)}</span>
        </p>
        <p class="calc-odds">
          <OddsLine move={advice} />
        </p>
        {!advice.right && (
          <p class="calc-odds">
            <Sentence move={advice} />
          </p>
        )}
        <UsefulTiles useful={useful} jing={jing} />
        {range && (
          <button type="button" class="calc-more row" aria-expanded={open} onClick={() => setOpen(!open)}>
            {t(`自摸赢 ${range} 分`, `A self-draw wins ${range}`)}
            <Icon name={open ? "down" : "next"} />
          </button>
        )}
      </div>
      {open && range && (
        <div class="calc-after stack">
          <WinsAfter
            question={{ ...question, tiles: withoutTile(question, tile).tiles, thrown: [main, second] }}
            jing={jing}
          />
        </div>
      )}
    </div>
  );
}

function Discards({ findings: { discards, distance, advice }, question, jing }: Props & { findings: Findings }) {
  const moves = advice!.hint.moves.filter(({ verb }) => verb === "discard");
  const rows = discards.map((each, at) => (
    <Discard key={each.tile} choice={each} advice={moves[at]} question={question} jing={jing} />
  ));
  const best = distance < 0 ? 0 : Math.min(3, Math.max(1, moves.filter(({ right }) => right).length));
  const more = rows.length - best;
  return (
    <div>
      {rows.slice(0, best)}
      {more > 0 && (
        <Fold title={best ? t(`其他 ${more} 种打法`, `${more} other discards`) : t("不胡，接着打", "If you play on")}>
          {rows.slice(best)}
        </Fold>
      )}
    </div>
  );
}

function isBarred({ distance, useful, discards, wins }: Findings): boolean {
  const waits = discards.length ? discards.flatMap((each) => each.distance ? [] : each.useful) : useful;
  return distance < 0 ? wins.every(({ barred }) => barred) : distance === 0 && !waits.length;
}

function headline(findings: Findings): string {
  const { distance, discards } = findings;
  if (isBarred(findings)) return t("按规矩不能胡", "No win under these rules");
  return distance === 0 && discards.length ? t("打一张就听牌", "Ready after a discard") : standing(distance);
}

function caption(findings: Findings): string {
  const { distance, useful, discards, wins } = findings;
  const [bar, ...others] = new Set(wins.flatMap(({ ways }) => ways.map(({ barred }) => barred)));
  if (isBarred(findings) && bar && !others.length) return say(BARS[bar]);
  if (distance < 0 && isBarred(findings)) return t("牌型齐了，可规矩不许胡。", "The tiles are complete, but barred.");
  if (distance < 0) return t("能赢多少，看最后来的是哪一张。", "What it pays depends on which tile came last.");
  if (discards.length) {
    return t("高手觉得好的打法排在前面。", "The discards are in the master's order.");
  }
  if (!useful.length) {
    return t("牌型听了，可哪张都不许胡。", "The tiles are ready, but a house rule bars each wait.");
  }
  return (distance ? t("进张：", "Useful draws: ") : t("听的牌：", "Waits: ")) + supply(useful);
}

function Found({ findings, question, jing }: Props & { findings: Findings }) {
  const { useful, discards, wins } = findings;
  return (
    <section class="card paper calc-results stack" aria-label={t("结果", "Result")}>
      <Banner>
        <h2 aria-live="polite">
          {headline(findings)}
        </h2>
        <p class="note">{caption(findings)}</p>
      </Banner>
      <UsefulTiles useful={useful} jing={jing} />
      <Wins wins={wins} jing={jing} />
      {discards.length > 0 && <Discards findings={findings} question={question} jing={jing} />}
    </section>
  );
}

/** What comes below the results waits for the first of them, or it would be pushed from under a finger. */
export function Results(
  { question, jing, onTell, children }: Props & { onTell: () => void; children: ComponentChildren },
) {
  const { answer: findings, refusal, stale } = useFindings(question);
  if (!findings && !refusal) return null;
  return (
    <div class="stack calc-outcome" aria-busy={stale}>
      {refusal && (
        <div class="card warning" role="alert">
          <p>{refusal.sentence}</p>
        </div>
      )}
      {findings?.advice && <MasterSays advice={findings.advice} hand={question} jing={jing} onTell={onTell} />}
      {findings && <Found findings={findings} question={question} jing={jing} />}
      {findings && !findings.advice && <MasterSays advice={null} hand={question} jing={jing} onTell={onTell} />}
      {children}
    </div>
  );
}
