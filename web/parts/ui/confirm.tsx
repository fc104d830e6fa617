import { signal } from "@preact/signals";
import { t } from "../../core/text/language.ts";
import { useArmed } from "./hooks.ts";
import { Sheet } from "./Sheet.tsx";

interface Question {
  title: string;
  detail?: string;
  yes: string;
}

const asked = signal<Question & { settle: (agreed: boolean) => void } | null>(null);

/** Ask before something that is hard to undo. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((settle) => asked.value = { ...question, settle });
}

export function Confirmation() {
  const question = asked.value;
  const armed = useArmed(question);
  if (!question) return null;
  const answer = (agreed: boolean) => {
    asked.value = null;
    question.settle(agreed);
  };
  return (
    <Sheet title={question.title} onClose={() => answer(false)}>
      {question.detail && <p>{question.detail}</p>}
      <div class="row">
        <button type="button" class="button grow" onClick={() => answer(false)}>{t("取消", "Cancel")}</button>
        <button type="button" class="button primary grow" disabled={!armed} onClick={() => answer(true)}>
          {question.yes}
        </button>
      </div>
    </Sheet>
  );
}
