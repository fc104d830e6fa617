import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MoveQuestion, Prospect } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { signed, term, tileName, winName } from "core/text/words.ts";
import type { TileNote } from "parts/board/Hand.tsx";
import { worthOfDiscards } from "parts/play/ActionWords.tsx";
import { Caption } from "parts/play/captions.tsx";
import { useTurn } from "parts/play/turn.ts";
import { Button } from "parts/ui/controls.tsx";
import { PracticeBoard } from "../PracticeBoard.tsx";
import { TurnPrompt } from "../TurnPrompt.tsx";
import { ProspectCard } from "./Prospects.tsx";
import { Verdict } from "./Verdict.tsx";

function WinOrWait({ question: { hand: { win }, moves }, onChoose }: {
  question: MoveQuestion;
  onChoose: (action: string) => void;
}) {
  const instead = moves.find(({ verb }) => verb !== "win")!;
  return (
    <div class="calls">
      <button type="button" class="call-button win" onClick={() => onChoose("win")}>
        <span class="verb">{term("win")}</span>
        <span class="worth">
          <span class="one-line">{winName(win!)}</span>
          <b>{signed(win!.gain)}</b>
        </span>
      </button>
      <button type="button" class="call-button pass" onClick={() => onChoose(instead.action)}>
        <span class="verb declining">{t("不胡", "Wait")}</span>
      </button>
    </div>
  );
}

function nameOf({ verb, tiles }: Prospect, { kind }: MoveQuestion): string {
  if (kind === "win" && verb !== "win") return t("不胡", "Waiting");
  return verb === "discard" ? t("打", "Discarding ") + tileName(tiles[0]) : term(verb);
}

/** The best move beside another: the one chosen, or the best of those that are wrong, or any that is tapped. */
function Explanation({ question, chosen, tapped }: { question: MoveQuestion; chosen: Prospect; tapped?: Prospect }) {
  const { moves, deal, played } = question, [best] = moves;
  const past = moves.find(({ action }) => action === played);
  const other = [tapped, chosen, past, moves.find(({ right }) => !right), moves[1]].find((each) =>
    each && each !== best
  );
  const label = other === chosen
    ? t("你选的", "Yours")
    : other === past
    ? t("当时", "Played")
    : other?.right
    ? t("也行", "Also fine")
    : t("不如", "Worse");
  return (
    <section class="explanation paper">
      <Verdict right={chosen.right}>
        <span class="why">
          {other?.why_not
            ? `${nameOf(best, question)}${t("更好：", " is better: ")}${say(other.why_not)}`
            : other?.right
            ? t("这两种打法差不多。", "These two are about as good.")
            : t("按高手的估计，这样打得分更多。", "By the master's estimate, this is worth more.")}
        </span>
      </Verdict>
      <ul class="prospects">
        <ProspectCard label={t("最好", "Best")} move={best} aim={other?.aims?.[0]} deal={deal} />
        {other && <ProspectCard label={label} move={other} aim={other.aims?.[1]} deal={deal} />}
      </ul>
    </section>
  );
}

/** A question of judgement, on the table as it stood. It is over once `chosen` is given. */
export function MoveQuestionView({ question, chosen, refused = [], standing, next, onChoose }: {
  question: MoveQuestion;
  chosen?: string;
  /** Discards that have been tried already. */
  refused?: string[];
  standing: ComponentChildren;
  next: ComponentChildren;
  onChoose: (move: Prospect) => void;
}) {
  const { kind, deal, hand, moves, seat } = question;
  const find = (wanted?: string) => moves.find(({ action }) => action === wanted), answer = find(chosen);
  const [tapped, setTapped] = useState<Prospect>(), [hidden, setHidden] = useState(false);
  function send(action: string) {
    if (!refused.includes(action)) onChoose(find(action)!);
    return false;
  }
  const turn = useTurn({ hand, decision: 0, jing: deal.jing, send, idle: kind === "win" || !!answer, unguarded: true });
  const shown = tapped ?? answer;
  const crossed = refused.map((each): [string, TileNote] => [find(each)!.tiles[0], { words: "✕", kind: "wrong" }]);
  const touches = !answer ? { notes: Object.fromEntries(crossed) } : {
    lifted: shown?.verb === "discard" ? turn.tiles.lastIndexOf(shown.tiles[0]) : null,
    notes: worthOfDiscards(moves),
    onTap: (index: number) => setTapped(find(`discard ${turn.tiles[index]}`)),
  };
  return (
    <PracticeBoard
      frame={question}
      seat={seat}
      players={deal.seats.map((_, each) => ({ name: "", portrait: null, bot: each === seat ? null : "greedy" }))}
      turn={turn}
      hand={touches}
      overlay={answer && !hidden && <Explanation question={question} chosen={answer} tapped={tapped} />}
    >
      {(answer || turn.lifted === null) && turn.calls.length <= 2 && <Caption kind="tip">{standing}</Caption>}
      {answer
        ? (
          <div class="idle row wrap">
            <Button onClick={() => setHidden(!hidden)}>{hidden ? t("看原因", "Why") : t("看牌桌", "Table")}</Button>
            {next}
          </div>
        )
        : kind === "win"
        ? <WinOrWait question={question} onChoose={send} />
        : <TurnPrompt frame={question} turn={turn} question={t("打哪张？", "Which discard?")} />}
    </PracticeBoard>
  );
}
