import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import { engineSupported, hosted } from "core/offline/index.ts";
import { engineStarting } from "core/phone/engine.ts";
import { lastUnfinished, type RememberedTable } from "core/phone/unfinished.ts";
import type { Refusal } from "core/refusal.ts";
import { relaysAllowed } from "core/relay/choice.ts";
import { navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { HostSheet, LinkSheet } from "parts/host/NeedsHost.tsx";
import { openTable } from "parts/host/open_table.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { useRequest } from "parts/ui/useRequest.ts";
import { waitingWithProgress } from "./waiting.ts";

function CodeSheet({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const submit = () => api("find_by_code", { body: { code } }).then(({ id }) => navigate(`/t/${id}`), setRefusal);
  return (
    <Sheet title={t("输入房号", "Join by code")} onClose={onClose}>
      <Form onSubmit={submit}>
        <Input
          class="code-input"
          inputMode="numeric"
          aria-label={t("六位房号", "Six-digit code")}
          placeholder={t("六位房号", "Six digits")}
          value={code}
          onInput={setCode}
        />
        {refusal && <p class="warning" role="alert">{refusal.sentence}</p>}
        <Button type="submit" class="primary">{t("进入牌桌", "Join")}</Button>
      </Form>
    </Sheet>
  );
}

/** A new table has a new link, and the family would wait in vain at the old one. */
function SameTable({ table: { id, friends } }: { table: RememberedTable }) {
  const names = playerNames(friends, null).join(t("、", ", "));
  return (
    <>
      <p>
        {names
          ? t(`你和${names}已经有一桌了。`, `You have a table with ${names}. `)
          : t("你已经开过一桌了。", "You have opened a table already. ")}
        {t(
          "回那一桌，原来发的链接照样能用。另开一桌，要重新发链接。",
          "Its link still works. A new table needs a new link sent.",
        )}
      </p>
      <Button class="primary" onClick={() => navigate(`/t/${id}`)}>{t("回原来那一桌", "Back to that table")}</Button>
    </>
  );
}

/** Opening a table, and joining one. Somebody with no name is asked for it at once. */
export function FriendsSheet({ onClose }: { onClose: () => void }) {
  const lasting = hosted ? undefined : lastUnfinished.value.find(({ held }) => held);
  const [inner, setInner] = useState<"join" | "name" | null>(nickname.value || lasting ? null : "name");
  const [busy, run] = useRequest();
  const open = t("开一桌", "Open a table");
  const join = (
    <>
      <p class="note centred">{t("别人已经开好桌了？", "Has somebody else opened one?")}</p>
      <Button onClick={() => setInner("join")}>
        {hosted ? t("输入房号", "Join by code") : t("粘贴链接", "Paste a link")}
      </Button>
    </>
  );
  if (!hosted && !(relaysAllowed && engineSupported)) return <HostSheet onClose={onClose} />;
  if (inner === "join") return hosted ? <CodeSheet onClose={onClose} /> : <LinkSheet onClose={onClose} />;
  if (inner === "name") {
    const whileBusy = hosted ? undefined : waitingWithProgress();
    return <NameSheet action={open} whileBusy={whileBusy} onName={openTable} onClose={onClose}>{join}</NameSheet>;
  }
  return (
    <Sheet title={t("和朋友玩", "Play with friends")} onClose={onClose}>
      {lasting ? <SameTable table={lasting} /> : (
        <p>
          {t("开一桌，把链接发给家人朋友，点开就能上桌。", "Open a table and send its link. One tap seats a friend.")}
        </p>
      )}
      <Button
        class={lasting ? "" : "primary"}
        disabled={busy}
        onClick={() => nickname.value ? run(() => openTable(nickname.value)) : setInner("name")}
      >
        {busy && engineStarting.value ? waitingWithProgress() : lasting ? t("另开一桌", "Open a new table") : open}
      </Button>
      {join}
    </Sheet>
  );
}
