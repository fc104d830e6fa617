import { signal } from "@preact/signals";
import { t } from "core/text/language.ts";
import { Button } from "./controls.tsx";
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

/** Whether something that may have unsaved changes can be left. */
export async function mayDrop(changed: boolean): Promise<boolean> {
  return !changed || await confirm({
    title: t("改的还没保存", "Your changes are not saved"),
    detail: t("现在离开，刚才改的就不算了。", "If you leave now, they are dropped."),
    yes: t("不改了", "Drop them"),
  });
}

export function Confirmation() {
  const question = asked.value;
  if (!question) return null;
  const answer = (agreed: boolean) => {
    asked.value = null;
    question.settle(agreed);
  };
  return (
    <Sheet title={question.title} onClose={() => answer(false)}>
      {question.detail && <p>{question.detail}</p>}
      <div class="row">
        <Button class="grow" onClick={() => answer(false)}>{t("取消", "Cancel")}</Button>
        <Button class="primary grow" onClick={() => answer(true)}>{question.yes}</Button>
      </div>
    </Sheet>
  );
}
