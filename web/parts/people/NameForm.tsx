import { useState } from "preact/hooks";
import { nickname } from "../../core/connection/identity.ts";
import type { Portrait } from "../../core/faces.ts";
import { t } from "../../core/text/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { PortraitPicker } from "./Portrait.tsx";

const LONGEST_NAME = 24;

export function NameInput({ value, onInput }: { value: string; onInput: (name: string) => void }) {
  return (
    <input
      class="input"
      aria-label={t("昵称", "Nickname")}
      placeholder={t("大家怎么称呼你？", "What should we call you?")}
      autocomplete="nickname"
      maxLength={LONGEST_NAME}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

/** Asks for a nickname, and remembers it once `onName` has accepted it. A portrait is kept at once. */
export function NameSheet({ action, taken, onName, onClose }: {
  action: string;
  /** The portraits that others at the table have. */
  taken?: Portrait[];
  onName?: (name: string) => Promise<boolean>;
  onClose: () => void;
}) {
  const [draft, setDraft] = useState(nickname.value);
  const [busy, setBusy] = useState(false);
  const name = draft.trim();

  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    const accepted = !onName || await onName(name);
    setBusy(false);
    if (!accepted) return;
    nickname.value = name;
    onClose();
  }

  return (
    <Sheet title={t("你的昵称和头像", "Your nickname and portrait")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NameInput value={draft} onInput={setDraft} />
        <PortraitPicker taken={taken} />
        <button type="submit" class="button primary" disabled={!name || busy}>{action}</button>
      </form>
    </Sheet>
  );
}
