import { useState } from "preact/hooks";
import { nickname } from "../../core/connection/identity.ts";
import { t } from "../../core/text/language.ts";
import { Sheet } from "../ui/Sheet.tsx";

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

/** Asks for a nickname, and remembers it once `onName` has accepted it. */
export function NameSheet({ action, onName, onClose }: {
  action: string;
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
    <Sheet title={t("你的昵称", "Your nickname")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NameInput value={draft} onInput={setDraft} />
        <button type="submit" class="button primary" disabled={!name || busy}>{action}</button>
      </form>
    </Sheet>
  );
}
