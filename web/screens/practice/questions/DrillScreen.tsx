import { useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { Drill, DrillKind } from "core/generated/messages.ts";
import type { Answer } from "core/requests.ts";
import { say, t } from "core/text/language.ts";
import { Loading } from "../Loading.tsx";
import { DRILLS, newDrill, noteAnswer, standingIn } from "./drills.ts";
import { MoveQuestionView } from "./MoveQuestionView.tsx";
import { NextButton } from "./NextButton.tsx";
import { ScoreQuestionView } from "./ScoreQuestionView.tsx";
import { Stars } from "./Stars.tsx";
import type { Asking } from "./QuestionPage.tsx";
import { WaitsQuestionView } from "./WaitsQuestionView.tsx";

type Question = Answer<"next_question">;

function Asked({ drill, question, ...asking }: Asking & { drill: Drill; question: Question }) {
  const [chosen, setChosen] = useState<string>();
  if (question.kind === "waits") return <WaitsQuestionView {...asking} question={question} />;
  if (question.kind === "score") return <ScoreQuestionView {...asking} question={question} rules={drill.rules ?? {}} />;
  return (
    <MoveQuestionView
      question={question}
      chosen={chosen}
      standing={<>{asking.title} {asking.standing}</>}
      next={asking.next}
      onChoose={({ action, right }) => {
        setChosen(action);
        asking.onAnswer(right);
      }}
    />
  );
}

export function DrillScreen({ kind }: { kind: DrillKind }) {
  // The next question is made while the answer to this one is being read.
  const [drill, setDrill] = useState(() => newDrill(kind));
  const [answered, setAnswered] = useState<{ drill: Drill; question: Question } | null>(null);
  const { answer, refusal, stale } = useApi("next_question", { body: drill });
  const title = say(DRILLS[kind].name), { level, right, asked } = standingIn(kind);
  const shown = answered ?? (answer && !stale ? { drill, question: answer } : null);
  if (!shown) {
    return <Loading title={title} refusal={stale ? undefined : refusal} onRetry={() => setDrill(newDrill(kind))} />;
  }
  return (
    <Asked
      key={shown.drill.seed}
      {...shown}
      title={title}
      standing={
        <>
          <Stars level={level} /> {level > shown.drill.level
            ? t("升级了！", "Level up!")
            : asked > 0 && t(`对 ${right}/${asked}`, `${right}/${asked}`)}
        </>
      }
      next={<NextButton onClick={() => setAnswered(null)} />}
      onAnswer={(wasRight) => {
        noteAnswer(kind, wasRight);
        setAnswered(shown);
        setDrill(newDrill(kind));
      }}
    />
  );
}
