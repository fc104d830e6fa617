/** 帮我选. The engine picks each question and works out its answers; this only keeps the replies. */

import "./chooser.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { GivenAnswer, Questioning, RuleQuestion, Rules } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { FigureView } from "../tiles/Figure.tsx";
import { confirm } from "../ui/confirm.tsx";
import { Button } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { RuleDifferences } from "./HouseRules.tsx";
import { offerToPads } from "./saved.ts";
import { SaveForm } from "./SaveForm.tsx";

function Question({ question, fewer, ready, onReply }: {
  question: RuleQuestion;
  fewer: boolean;
  ready: boolean;
  onReply: (answer: number | null) => void;
}) {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void (top.current!.closest(".sheet-body")!.scrollTop = 0), []);
  const reply = (answer: number | null) => ({ disabled: !ready, onClick: () => onReply(answer) });
  const asked = fewer
    ? t("要是四个人打，你们桌上怎么算？", "With four players, what is paid?")
    : t("你们桌上怎么算？", "What does your table pay?");
  return (
    <div class="rule-question" data-question={question.id} ref={top}>
      <div class="rule-scene">
        <p>{say(question.says)}{t("。", ".")}</p>
        <div class="rule-picture rimmed">
          {question.picture.map((figure, index) => <FigureView key={index} figure={figure} />)}
        </div>
      </div>
      <div class="rule-answers" role="group" aria-label={asked}>
        <h3>{asked}</h3>
        {question.answers.map(({ text, means }, index) => (
          <button type="button" class="paper" key={index} {...reply(index)}>
            <span>{say(text)}</span>
            {means.map((badge) => <small key={badge[1]} class="rule-badge">{say(badge)}</small>)}
          </button>
        ))}
      </div>
    </div>
  );
}

function Found({ found: { rules, unsettled }, onChosen }: { found: Questioning; onChosen: () => void }) {
  function use() {
    onChosen();
    offerToPads(rules);
  }

  return (
    <>
      <SaveForm rules={rules} action={t("存下并使用", "Save and use")} onSaved={use} />
      <div class="card paper stack">
        <h3>{t("你们桌上的规矩", "Your table's rules")}</h3>
        <RuleDifferences rules={rules} />
        {unsettled > 0 && (
          <p class="note">
            {t(`还有 ${unsettled} 条没问到，先按常规算。`, `${unsettled} more stay as usual for now.`)}
          </p>
        )}
      </div>
    </>
  );
}

/** Its scenes are at a table of four, which those who are `fewer` are told. */
export function Chooser(
  { fewer, onChosen, onClose }: { fewer: boolean; onChosen: (rules: Rules) => void; onClose: () => void },
) {
  const [replies, setReplies] = useState<GivenAnswer[]>([]);
  const [stopped, setStopped] = useState(false);
  const [rarerToo, setRarerToo] = useState(false);
  const { answer: found, refusal, stale, retry } = useApi("next_rule_question", { body: { replies } });
  const question = found?.question && !stopped && (found.question.common || rarerToo) ? found.question : null;
  const reply = (answer: number | null) => setReplies([...replies, { question: question!.id, answer }]);

  async function leave() {
    const title = t("不选了？刚才的回答不会保存", "Leave? Your answers will not be kept");
    if (!replies.length || await confirm({ title, yes: t("不选了", "Leave") })) onClose();
  }

  function choose() {
    onChosen(found!.rules);
    onClose();
  }

  function goOn() {
    setRarerToo(rarerToo || !found!.question!.common);
    setStopped(false);
  }

  function stepBack() {
    if (!stopped) setReplies(replies.slice(0, -1));
    setStopped(false);
  }

  const button = (label: string, onClick: () => void, disabled = stale) => (
    <Button class="small grow" disabled={disabled} onClick={onClick}>{label}</Button>
  );
  return (
    <div class="rule-questions">
      <Sheet
        title={question
          ? t(`帮我选 · 第 ${replies.length + Number(!stale)} 题`, `Question ${replies.length + Number(!stale)}`)
          : t("帮我选", "Help me choose")}
        onClose={leave}
        foot={
          <>
            {button(t("上一题", "Back"), stepBack, !replies.length && !stopped)}
            {question && button(t("不知道", "Don't know"), () => reply(null))}
            {question && button(t("答到这里", "Stop here"), () => setStopped(true))}
            {!question && found?.question &&
              button(found.question.common ? t("接着答", "Go on") : t("再答些少见的", "Ask the rarer ones"), goOn)}
          </>
        }
      >
        {refusal && (
          <div class="row" role="alert">
            <p class="warning grow">{refusal.sentence}</p>
            <Button class="small" onClick={retry}>{t("重试", "Try again")}</Button>
          </div>
        )}
        {question
          ? <Question key={question.id} question={question} fewer={fewer} ready={!stale} onReply={reply} />
          : found && !stale && <Found found={found} onChosen={choose} />}
      </Sheet>
    </div>
  );
}
