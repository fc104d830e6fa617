import { useState } from "preact/hooks";
import type { Rules } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { Button, Form, Input } from "../ui/controls.tsx";
import { saveSet } from "./saved.ts";

/** A name for some house rules, and the button that saves them under it. */
export function SaveForm({ rules, suggested = t("我们家", "Our table"), action, onSaved }: {
  rules: Rules;
  suggested?: string;
  action: string;
  onSaved: () => void;
}) {
  const [name, setName] = useState(suggested);

  async function save() {
    if (await saveSet({ name, rules })) onSaved();
  }

  return (
    <Form class="row rule-save" onSubmit={save}>
      <Input class="grow" aria-label={t("这套规矩的名字", "A name for these rules")} value={name} onInput={setName} />
      <Button type="submit" class="primary">{action}</Button>
    </Form>
  );
}
