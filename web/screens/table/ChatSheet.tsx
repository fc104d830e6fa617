import { useEffect, useRef, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { ChatLine, Text } from "core/generated/messages.ts";
import { chatMuted } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { called } from "core/text/players.ts";
import { Switch } from "parts/ui/Choice.tsx";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";
import { closePanel, openPanel } from "./panels.tsx";
import { markRead, unreadLines } from "./unread.ts";

const SHOWN_MS = 5000;

// A phrase travels in Chinese, and each reader sees it in their own language.
const PHRASES: Text[] = [
  ["快点哦，等你呢", "Your turn!"],
  ["等我一下", "One moment"],
  ["打得好！", "Well played!"],
  ["手气真好", "Lucky you"],
  ["一个精都没有", "Not a single jing"],
  ["恰噶！", "Brilliant!"],
  ["不好意思啦", "Sorry about that"],
  ["再来一场", "One more match"],
];

export function wordsOf(line: ChatLine): string {
  const phrase = PHRASES.find(([chinese]) => chinese === line.text);
  return phrase ? say(phrase) : line.text;
}

/** A watcher picks his own name, so he is always marked as one. */
function Speaker({ line }: { line: ChatLine }) {
  if (line.seat !== null) return <bdi>{called(line.name)}</bdi>;
  return (
    <>
      <span class="badge">{t("旁观", "watcher")}</span> <bdi>{line.name}</bdi>
    </>
  );
}

export function Said({ line }: { line: ChatLine }) {
  return (
    <>
      <Speaker line={line} />
      {t("：", ": ")}
      <bdi>{wordsOf(line)}</bdi>
    </>
  );
}

/** What has been said in the last few seconds, unless chat is muted. */
export function useFreshChat(table: Table): ChatLine[] {
  const lines = table.line.chat.value;
  const latest = lines && (lines[lines.length - 1]?.number ?? 0);
  const [faded, setFaded] = useState(latest);
  const timers = useRef<ReturnType<typeof setTimeout>[]>([]);
  useEffect(() => {
    if (faded === null) setFaded(latest);
    else timers.current.push(setTimeout(() => setFaded(latest), SHOWN_MS));
  }, [latest]);
  useEffect(() => () => timers.current.forEach(clearTimeout), []);
  return chatMuted.value || faded === null ? [] : (lines ?? []).filter((line) => line.number > faded);
}

/** On the screens between deals, the latest words get a line of their own. */
export function ChatStrip({ table }: { table: Table }) {
  const line = useFreshChat(table).pop();
  if (!line) return null;
  return (
    <p class="chat-strip" role="status">
      <Said line={line} />
    </p>
  );
}

export function ChatSheet({ table }: { table: Table }) {
  const [draft, setDraft] = useState("");
  const lines = chatMuted.value ? [] : table.line.chat.value ?? [];
  const unread = unreadLines(table);
  useEffect(() => () => markRead(table), []);
  const send = async (text: string) => {
    if (text.trim() && await table.line.tell({ type: "say", name: nickname.value, text })) closePanel();
  };
  return (
    <Sheet title={t("聊天", "Chat")} onClose={closePanel}>
      {lines.length > 0 && (
        <ol class="chat-log">
          {[...lines].reverse().map((line) => (
            <li key={line.number}>
              <span class="note">
                <Speaker line={line} />
              </span>{" "}
              <bdi>{wordsOf(line)}</bdi>
              {unread.includes(line) && <span class="badge red">{t("新", "new")}</span>}
            </li>
          ))}
        </ol>
      )}
      {table.you.silenced && <p class="warning">{t("房主把你禁言了", "The host has silenced you")}</p>}
      {table.you.watchers.length > 0 && (
        <Button class="small" onClick={() => openPanel.value = "watchers"}>
          {t("管理旁观的人", "Manage watchers")}
        </Button>
      )}
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase[0]} class="small" onClick={() => send(phrase[0])}>{say(phrase)}</Button>
        ))}
      </div>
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
      <Switch label={t("显示聊天", "Show chat")} value={!chatMuted.value} onChange={(on) => chatMuted.value = !on} />
    </Sheet>
  );
}
