import { useEffect, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { ChatLine } from "core/generated/messages.ts";
import { chatMuted } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { PHRASES } from "parts/sound/phrases.ts";
import { Switch } from "parts/ui/Choice.tsx";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { isMuted } from "parts/voice/listening.ts";
import type { Table } from "../context.ts";
import { closePanel, openPanel } from "../panels.tsx";
import { isOwn, isShown, wordsOf } from "./lines.ts";
import { picked, sitterAt, type Somebody } from "./PersonSheet.tsx";
import { microphoneTrouble } from "./recording.ts";
import { Speaker } from "./Speaker.tsx";
import { SpeechButton } from "./SpeechButton.tsx";
import { markRead, unreadLines } from "./unread.ts";

function Entry({ table, line, unread }: { table: Table; line: ChatLine; unread: boolean }) {
  const own = isOwn(table, line);
  return (
    <li class="row">
      <button
        type="button"
        class={own ? "said-by note" : "said-by note link"}
        disabled={own}
        onClick={() => picked.value = line}
      >
        <Speaker line={line} />
      </button>{" "}
      {line.speech ? <SpeechButton table={table} line={line} /> : <bdi>{wordsOf(line)}</bdi>}
      {unread && <span class="badge red">{t("新", "new")}</span>}
    </li>
  );
}

/** The others at the table, and whoever else has spoken or thrown something. The muted are found here again. */
function People({ table }: { table: Table }) {
  const sitters = table.room.seats.flatMap(({ person }, seat) => person ? [sitterAt(table, seat)] : []);
  const people = [...sitters, ...table.line.chat.value ?? []].filter((who: Somebody, at, all) =>
    who.speaker && who.speaker !== table.you.speaker && all.findIndex(({ speaker }) => speaker === who.speaker) === at
  );
  if (!people.length) return null;
  return (
    <div class="row wrap chat-people">
      <span class="note">{t("送道具、屏蔽", "Props and muting")}</span>
      {people.map((who) => (
        <Button key={who.speaker} class="small" onClick={() => picked.value = who}>
          <Speaker line={who} />
          {isMuted(who.speaker) && <span class="badge red">{t("已屏蔽", "muted")}</span>}
        </Button>
      ))}
    </div>
  );
}

export function ChatSheet({ table }: { table: Table }) {
  const [draft, setDraft] = useState("");
  const lines = (table.line.chat.value ?? []).filter((line) => !line.prop && isShown(line));
  const unread = unreadLines(table), trouble = microphoneTrouble.value;
  useEffect(() => () => {
    markRead(table);
    microphoneTrouble.value = null;
  }, []);
  const send = async (text: string) => {
    if (text.trim() && await table.line.tell({ type: "say", name: nickname.value, text })) closePanel();
  };
  return (
    <Sheet title={t("聊天", "Chat")} onClose={closePanel}>
      {trouble && (
        <p class="row warning" role="alert">
          <Icon name="microphone" />
          {trouble}
        </p>
      )}
      {!trouble && lines.length > 0 && (
        <ol class="chat-log">
          {lines.reverse().map((line) => (
            <Entry key={line.number} table={table} line={line} unread={unread.includes(line)} />
          ))}
        </ol>
      )}
      {table.you.silenced && <p class="warning">{t("房主把你禁言了", "The host has silenced you")}</p>}
      <Form class="row" onSubmit={() => send(draft)}>
        <Input
          class="grow"
          aria-label={t("说点什么", "Say something")}
          placeholder={t("说点什么", "Say something")}
          enterkeyhint="send"
          value={draft}
          onInput={setDraft}
        />
        <Button type="submit" class="primary">{t("发送", "Send")}</Button>
      </Form>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase[0]} class="small" onClick={() => send(phrase[0])}>{say(phrase)}</Button>
        ))}
      </div>
      <People table={table} />
      {table.you.watchers.length > 0 && (
        <Button class="small" onClick={() => openPanel.value = "watchers"}>
          {t("管理旁观的人", "Manage watchers")}
        </Button>
      )}
      <Switch label={t("显示聊天", "Show chat")} value={!chatMuted.value} onChange={(on) => chatMuted.value = !on} />
    </Sheet>
  );
}
