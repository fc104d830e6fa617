import { useLayoutEffect, useState } from "preact/hooks";
import type { Lesson, LessonStep, Rules } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { say, t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { useTurn } from "parts/play/turn.ts";
import { SettlementView } from "parts/settlement/SettlementView.tsx";
import { Tile } from "parts/tiles/Tile.tsx";
import { leave } from "../Loading.tsx";
import { PracticeBoard, usePaced, withMyPortrait } from "../PracticeBoard.tsx";
import { NextButton } from "../questions/NextButton.tsx";
import { TurnPrompt } from "../TurnPrompt.tsx";
import { Guide } from "./Guide.tsx";

const LEARNER = 0;

interface Props {
  lesson: Lesson;
  at: number;
  rules: Rules;
  onDone: () => void;
}

/** What is said to a tap on a tile that the step does not want. */
function aboutTile(tile: string, { if_wrong, wants }: LessonStep): string {
  const then = wants === "pick"
    ? t("请在下面三张里选。", "Choose one of the three below.")
    : if_wrong
    ? say(if_wrong)
    : t("看完了点“继续”。", "Tap Go on when you have read this.");
  return t(`这是${tileName(tile)}。${then}`, `That is the ${tileName(tile)}. ${then}`);
}

function AtTheTable({ lesson: { frames, steps, settlement }, at, onDone, onEnd }: Props & { onEnd: () => void }) {
  const step = steps[at], { wants, answer } = step, acted = steps[at - 1]?.wants === "act";
  // The learner's own move shows at once, and the others' follow at the table's pace.
  const shown = usePaced(at, at ? steps[at - 1].frame + Number(acted) : step.frame, step.frame);
  const frame = frames[shown], arrived = shown === step.frame && wants !== "settlement";
  const [wrong, setWrong] = useState({ at: -1, words: "", times: 0 });
  const correct = (words: string) => setWrong({ at, words, times: wrong.times + 1 });

  function send(given: string): boolean {
    if (given === answer) onDone();
    else correct(say(step.if_wrong!));
    return given === answer;
  }
  const options = frame.hand.options.filter(({ verb }) => verb !== "discard" || answer !== "win");
  const hand = { ...frame.hand, options };
  const turn = useTurn({
    hand,
    decision: at,
    jing: frame.deal.jing,
    send,
    idle: !arrived || wants !== "act",
    unguarded: true,
  });
  function onTap(index: number) {
    const tile = turn.tiles[index];
    if (!arrived) return turn.tap(index);
    if (wants === "find" && tile === answer) return onDone();
    return answer === `discard ${tile}` ? turn.tap(index) : correct(aboutTile(tile, step));
  }
  return (
    <PracticeBoard
      frame={frame}
      seat={LEARNER}
      players={settlement.players}
      turn={turn}
      hand={{ glowing: arrived ? step.lit : [], onTap }}
      scene={arrived && step.focus ? `on-${step.focus}` : undefined}
      overlay={arrived && (
        <Guide step={step} jing={frame.deal.jing} share={at / steps.length} wrong={wrong.at === at ? wrong : undefined}>
          {wants === "read" && <NextButton key={at} words={t("继续", "Go on")} onClick={onDone} />}
        </Guide>
      )}
      onEnd={onEnd}
    >
      {arrived && wants === "pick"
        ? (
          <div class="lesson-choices">
            {step.choices.map((tile) => (
              <button type="button" key={tile} onClick={() => send(tile)}>
                <Tile tile={tile} />
              </button>
            ))}
          </div>
        )
        : <TurnPrompt frame={{ ...frame, hand }} turn={turn} />}
    </PracticeBoard>
  );
}

function AtTheSettlement({ lesson: { steps, settlement }, at, rules, onDone }: Props) {
  const step = steps[at],
    part = step.focus && { total: ".outcome-total", hand: ".winner", parts: ".outcome-parts" }[step.focus as string];
  useLayoutEffect(() => {
    const element = part ? document.querySelector(part) : null;
    element?.classList.add("pointed-out");
    element?.scrollIntoView({ block: "nearest" });
    return () => element?.classList.remove("pointed-out");
  }, [part]);
  return (
    <SettlementView
      settlement={{ ...settlement, players: withMyPortrait(settlement.players) }}
      me={LEARNER}
      deal={t("教学局", "Lesson")}
      rules={rules}
      totals={settlement.points}
      onBack={leave}
      foot={
        <Guide step={step} jing={settlement.jing} share={(at + 1) / steps.length}>
          {at < steps.length - 1
            ? <NextButton key={at} words={t("继续", "Go on")} onClick={onDone} />
            : <a class="button primary" href={addressOf("/")}>{t("去打一局", "Play")}</a>}
        </Guide>
      }
    />
  );
}

/** The lesson at one of its steps. */
export function Guided(props: Props) {
  const [cheered, setCheered] = useState(props.lesson.steps[props.at].wants === "settlement");
  return cheered ? <AtTheSettlement {...props} /> : <AtTheTable {...props} onEnd={() => setCheered(true)} />;
}
