import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { useHoldUpdate } from "core/offline/index.ts";
import { t } from "core/text/language.ts";
import { Button, Input } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { type PortraitChoice, PortraitPicker } from "./Portrait.tsx";

const LONGEST_NAME = 24;

export function NameInput({ value, onInput }: { value: string; onInput: (name: string) => void }) {
  useHoldUpdate(value !== nickname.value);
  return (
    <Input
      aria-label={t("昵称", "Nickname")}
      placeholder={t("大家怎么称呼你？", "What should we call you?")}
      autocomplete="nickname"
      maxLength={LONGEST_NAME}
      value={value}
      onInput={onInput}
    />
  );
}

/** What was being typed when the screen changed under the sheet. The next sheet goes on with it. */
let interrupted = "";

/** Asks for a nickname, and remembers it once `onName` has accepted it. A portrait is kept at once. */
export function NameSheet({ action, whileBusy, optional, onName, onClose, children, ...picking }: PortraitChoice & {
  action: string;
  /** Said in place of `action`, where `onName` can take long. */
  whileBusy?: string;
  /** Whether somebody with no name may go on without one. */
  optional?: boolean;
  onName?: (name: string) => Promise<boolean>;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const [draft, setDraft] = useState(nickname.value || interrupted);
  const [busy, setBusy] = useState(false);
  const name = draft.trim();
  const form = useRef<HTMLFormElement>(null);
  // The keyboard would hide the portraits from somebody who came only for those.
  useLayoutEffect(() => void (!optional && form.current!.querySelector("input")!.focus()), []);

  function close() {
    interrupted = "";
    onClose();
  }

  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    const accepted = !name || !onName || await onName(name);
    setBusy(false);
    if (!accepted) return;
    nickname.value = name;
    close();
  }

  return (
    <Sheet title={t("你的昵称和头像", "Your nickname and portrait")} onClose={close}>
      <PortraitPicker {...picking} name={name} />
      <form class="stack" ref={form} onSubmit={submit}>
        <NameInput value={draft} onInput={(typed) => setDraft(interrupted = typed)} />
        <Button type="submit" class="primary" disabled={busy || !(name || (optional && !nickname.value))}>
          {busy && whileBusy || action}
        </Button>
      </form>
      {children}
    </Sheet>
  );
}
