import { useLayoutEffect, useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { OwnMistake } from "core/generated/messages.ts";
import { addMistakes, changeProgress, progress } from "core/practice.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Assessing } from "parts/skill/Assessing.tsx";
import { useAssessments } from "parts/skill/assessments.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Page } from "parts/ui/Page.tsx";
import { leave, Loading } from "../Loading.tsx";
import { MoveQuestionView } from "./MoveQuestionView.tsx";
import { NextButton } from "./NextButton.tsx";

const TIMES_RIGHT = 2;
const A_ROUND = 10;

function noteRight({ key, right }: OwnMistake) {
  if (right + 1 >= TIMES_RIGHT) return addMistakes([], [key]);
  const mistakes = progress.peek().mistakes.map((each) => each.key === key ? { ...each, right: right + 1 } : each);
  changeProgress({ mistakes });
}

function Mistake({ mistake, left, onNext }: { mistake: OwnMistake; left: number; onNext: () => void }) {
  const { key, packed, move, right } = mistake;
  const { answer: question, refusal } = useApi("own_mistake", { body: { packed, move } });
  const [chosen, setChosen] = useState<string>();
  // One that can no longer be read must not come back for ever.
  useLayoutEffect(() => {
    if (refusal?.status !== 400) return;
    addMistakes([], [key]);
    onNext();
  }, [refusal]);
  if (!question) return <Loading title={t("我的错题", "My mistakes")} refusal={refusal} />;
  const times = right + Number(question.moves.some((each) => each.action === chosen && each.right));
  return (
    <MoveQuestionView
      question={question}
      chosen={chosen}
      standing={times >= TIMES_RIGHT
        ? t("答对两次，这道错题消掉了", "Right twice: this one is gone")
        : t(`错题 · 答对过 ${times} 次 · 后面还有 ${left} 道`, `My mistake · right ${times} of 2 · ${left} to come`)}
      next={<NextButton onClick={onNext} />}
      onChoose={(choice) => {
        setChosen(choice.action);
        if (choice.right) noteRight(mistake);
      }}
    />
  );
}

function Overview({ onBegin }: { onBegin: () => void }) {
  const assessments = useAssessments(), { mistakes: { length }, mastered } = progress.value;
  return (
    <Page title={t("我的错题", "My mistakes")} onBack={leave}>
      <div class="stack nothing-yet">
        <Tiles tiles={["4m", "5m", "6m"]} />
        <h2>
          {length
            ? t(`还有 ${length} 道错题`, `${length} to put right`)
            : mastered.length
            ? t("错题都消掉了", "All put right")
            : t("还没有错题", "No mistakes yet")}
        </h2>
        <p>
          {t(
            "自己牌局里亏得最多的几步，会在这里再考你。答对两次就消掉。",
            "The costliest moves from your own deals are asked again here, until you get each right twice.",
          )}
        </p>
        <Assessing assessments={assessments} />
        {length
          ? <NextButton words={t("开始练", "Begin")} onClick={onBegin} />
          : <a class="button primary" href={addressOf("/")}>{t("去打一局", "Play a deal")}</a>}
      </div>
    </Page>
  );
}

/** A round asks each of the costliest once, so none is answered twice from short memory. */
export function MistakesScreen() {
  const [[first, ...rest], setRound] = useState<OwnMistake[]>([]);
  return first
    ? <Mistake key={first.key} mistake={first} left={rest.length} onNext={() => setRound(rest)} />
    : <Overview onBegin={() => setRound(progress.peek().mistakes.slice(0, A_ROUND))} />;
}
