import "./rerun.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { Rerun } from "core/generated/messages.ts";
import { type Actions, firstResultOf, keepFirstResult, keepRerun, keyOf, rerunSoFar } from "core/practice.ts";
import { type Refusal, report } from "core/refusal.ts";
import { route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Caption } from "parts/play/captions.tsx";
import { useTurn } from "parts/play/turn.ts";
import { forgetOrder } from "parts/play/useOrder.ts";
import { playSound } from "parts/sound/sound.ts";
import { Loading } from "../Loading.tsx";
import { PracticeBoard, usePaced } from "../PracticeBoard.tsx";
import { TurnPrompt } from "../TurnPrompt.tsx";
import { ChallengeEnding, ReplyEnding, WhatIfEnding } from "./Ending.tsx";
import { RerunInvitation } from "./RerunInvitation.tsx";

/** Well past the longest link, which the engine names; and well short of the largest request. */
const MOST_SENT = 20_000;

function Playing({ rerun, keptAs, caption, send, onEnd }: {
  rerun: Rerun;
  keptAs: string;
  caption: string;
  send: (action: string) => Promise<boolean>;
  onEnd: () => void;
}) {
  const { frames, actions, players, terms: { seat } } = rerun;
  const frame = frames[usePaced(rerun, 0, frames.length - 1)];
  const turn = useTurn({ hand: frame.hand, decision: actions.length, jing: frame.deal.jing, keptAs, send });
  useEffect(() => {
    if (turn.options.length) playSound(turn.mayDiscard ? "draw" : "turn");
  }, [turn.moment]);
  const quiet = turn.lifted === null && !turn.calls.length && !frame.hand.barred && !frame.hand.owes;
  return (
    <PracticeBoard frame={frame} seat={seat} players={players} levels turn={turn} onEnd={onEnd}>
      {quiet && <Caption kind="quiet">{caption}</Caption>}
      <TurnPrompt frame={frame} turn={turn} />
    </PracticeBoard>
  );
}

function Replayed({ packed, challenge }: { packed: string; challenge: boolean }) {
  const [rerun, setRerun] = useState<Rerun>(), [refusal, setRefusal] = useState<Refusal>();
  const [phase, setPhase] = useState<"invited" | "playing" | "over">("playing");
  async function ask(actions: Actions) {
    const answer = await api("play_again", { body: { packed, actions } });
    if (challenge && answer.comparison && !answer.terms.reply) keepFirstResult(packed, answer.actions);
    return answer;
  }
  function open(actions: Actions, invited: boolean) {
    ask(actions).then((answer) => {
      setRerun(answer);
      setPhase(!actions.length && invited ? "invited" : actions.length && answer.comparison ? "over" : "playing");
    }, (why: Refusal) => actions.length && why.status === 400 ? open([], invited) : setRefusal(why));
  }
  function takeUp() {
    const soFar = rerunSoFar(packed), first = challenge && firstResultOf(packed);
    open(first && !soFar.length ? first : soFar, challenge);
  }
  useEffect(takeUp, []);

  const title = challenge ? t("同牌挑战", "Challenge") : t("换个打法", "What if");
  if (!rerun || refusal) {
    const retry = () => (setRefusal(undefined), takeUp());
    return <Loading title={title} refusal={refusal} onRetry={refusal?.status === 400 ? undefined : retry} />;
  }
  if (rerun.terms.reply) return <ReplyEnding {...{ title, packed, rerun }} reply={rerun.terms.reply} />;
  if (phase === "invited") return <RerunInvitation rerun={rerun} onAccept={() => setPhase("playing")} />;
  if (phase === "over" && rerun.comparison) {
    const again = () => (keepRerun(packed, []), forgetOrder(keyOf(packed)), open([], false));
    const Ending = challenge ? ChallengeEnding : WhatIfEnding;
    return <Ending {...{ title, packed, rerun }} onAgain={again} />;
  }
  const send = (action: string) =>
    ask([...rerun.actions, [rerun.terms.seat, action]]).then((answer) => {
      keepRerun(packed, answer.actions);
      setRerun(answer);
      return true;
    }, (why) => (report(why), false));
  const caption = `${title} · ${t("不计入战绩", "counts for nothing")}`;
  return <Playing rerun={rerun} keptAs={keyOf(packed)} caption={caption} send={send} onEnd={() => setPhase("over")} />;
}

export function RerunScreen({ challenge }: { challenge: boolean }) {
  // Whatever a chat app has glued to the link's end is left out.
  const packed = (route.value.hash.match(/^deal=([\w-]*)/)?.[1] ?? "").slice(0, MOST_SENT);
  return <Replayed key={packed} packed={packed} challenge={challenge} />;
}
