import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MoveAnswer, MoveQuestion } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, term, winName } from "core/text/words.ts";
import type { TileNote } from "parts/board/Hand.tsx";
import { MoveCards, Sentence } from "parts/coach/Comparison.tsx";
import { notesOfDiscards } from "parts/play/ActionWords.tsx";
import { Caption } from "parts/play/captions.tsx";
import { useTurn } from "parts/play/turn.ts";
import { Tile } from "parts/tiles/Tile.tsx";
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

function WhichIsSafe({ question: { moves, hand, deal }, onChoose }: {
  question: MoveQuestion;
  onChoose: (action: string) => void;
}) {
  // In the hand's order, which gives nothing away.
  const place = ({ tiles }: MoveAnswer) => [...hand.tiles, hand.drawn].indexOf(tiles[0]);
  return (
    <div class="tile-choices row">
      <b class="caption">{t("哪张最安全？", "Which is safest?")}</b>
      {[...moves].sort((a, b) => place(a) - place(b)).map(({ action, tiles: [tile] }) => (
        <button
          type="button"
          key={action}
          onClick={() => onChoose(action)}
        >
          <Tile tile={tile} jing={deal.jing} />
        </button>
      ))}
    </div>
  );
}

/** The best move beside another: the one chosen, or the best of those that are wrong, or any that is tapped. */
function Explanation(
  { question, chosen, tapped }: { question: MoveQuestion; chosen: MoveAnswer; tapped?: MoveAnswer },
) {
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
          <Sentence move={other ?? best} />
        </span>
      </Verdict>
      {question.kind === "safe" ? <MoveCards best={best} other={other} jing={deal.jing} /> : (
        <ul class="prospects">
          <ProspectCard label={t("最好", "Best")} move={best} aim={other?.aims?.[0]} deal={deal} />
          {other && <ProspectCard label={label} move={other} aim={other.aims?.[1]} deal={deal} />}
        </ul>
      )}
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
  onChoose: (move: MoveAnswer) => void;
}) {
  const { kind, deal, hand, moves, seat } = question;
  const find = (wanted?: string) => moves.find(({ action }) => action === wanted), answer = find(chosen);
  const [tapped, setTapped] = useState<MoveAnswer>(), [hidden, setHidden] = useState(false);
  function send(action: string) {
    if (!refused.includes(action)) onChoose(find(action)!);
    return false;
  }
  const turn = useTurn({
    hand,
    decision: 0,
    jing: deal.jing,
    send,
    idle: kind === "win" || kind === "safe" || !!answer,
    unguarded: true,
  });
  const shown = tapped ?? answer;
  const crossed = refused.map((each): [string, TileNote] => [find(each)!.tiles[0], { words: "✕", kind: "wrong" }]);
  const choosing = {
    glowing: moves.map(({ tiles }) => tiles[0]),
    onTap: (index: number) => find(`discard ${turn.tiles[index]}`) && send(`discard ${turn.tiles[index]}`),
  };
  const touches = !answer ? { notes: Object.fromEntries(crossed), ...kind === "safe" && choosing } : {
    lifted: shown?.verb === "discard" ? turn.tiles.lastIndexOf(shown.tiles[0]) : null,
    notes: kind === "safe"
      ? { [moves[0].tiles[0]]: { words: t("最稳", "Safest"), kind: "best" } as const }
      : notesOfDiscards(moves),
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
        : kind === "safe"
        ? <WhichIsSafe question={question} onChoose={send} />
        : <TurnPrompt frame={question} turn={turn} question={t("打哪张？", "Which discard?")} />}
    </PracticeBoard>
  );
}
