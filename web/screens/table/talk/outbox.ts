/** Voice messages on their way. One that found the line down waits for it. Any other trouble is for its speaker. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { TableConnection } from "core/connection/table.ts";
import { PHONE_UNREACHABLE, Refusal, UNREACHABLE } from "core/refusal.ts";
import { SPEECH_RATE, unpackSpeech } from "core/speech.ts";
import { useTimeout } from "parts/ui/hooks.ts";
import type { Table } from "../context.ts";
import { isOwn } from "./lines.ts";

/** An older message may have lost its moment, so its speaker is asked. */
const SOON_MS = 60_000;
/** By then the chat has come as well, and shows whether the message arrived after all. */
const RETRY_MS = 1500;

export interface OwnMessage {
  clip: Uint8Array;
  /** Null while it is being sent, or waits for the line. */
  trouble: Refusal | null;
  stranded?: FirstTry;
}

interface FirstTry {
  at: number;
  /** The number of the chat's last line then. */
  after: number;
}

export const outbox = signal<OwnMessage[]>([]);
let sent = Promise.resolve();
let open: TableConnection | null = null;

export const isOpenFor = (connection: TableConnection) => connection === open;

export const isUp = ({ connected, paused }: TableConnection) => connected.value && !paused.value;

export function drop(clip: Uint8Array) {
  outbox.value = outbox.peek().filter((each) => each.clip !== clip);
}

export function keep(clip: Uint8Array, trouble: Refusal | null, stranded?: FirstTry) {
  drop(clip);
  outbox.value = [...outbox.peek(), { clip, trouble, stranded }];
}

/** After those before it, which a short one would overtake. */
export function send(connection: TableConnection, clip: Uint8Array, earlier?: FirstTry) {
  const first = earlier ?? { at: Date.now(), after: connection.chat.peek()?.slice(-1)[0]?.number ?? 0 };
  keep(clip, null);
  const isKept = () => outbox.peek().some((each) => each.clip === clip);
  sent = sent.then(async () => {
    try {
      if (isKept()) await connection.speak(nickname.value, clip);
      drop(clip);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!isKept()) return;
      if (error.text === UNREACHABLE || error.text === PHONE_UNREACHABLE) keep(clip, null, first);
      else keep(clip, error);
    }
  });
}

/** The line may have gone down between the table's taking a message and its answer. */
function hasArrived(table: Table, clip: Uint8Array, { after }: FirstTry): boolean {
  const seconds = unpackSpeech(clip).length / SPEECH_RATE;
  return (table.line.chat.peek() ?? []).some((line) =>
    line.number > after && isOwn(table, line) && line.speech && Math.abs(line.speech.seconds - seconds) < 0.06
  );
}

function sendStranded(table: Table) {
  for (const { clip, stranded } of outbox.peek()) {
    if (!stranded) continue;
    if (hasArrived(table, clip, stranded)) drop(clip);
    else if (Date.now() - stranded.at < SOON_MS) send(table.line, clip, stranded);
    else keep(clip, new Refusal(["刚才断线了", "the line was down"]));
  }
}

export function useOutbox(table: Table) {
  const connection = table.line, due = isUp(connection) && outbox.value.find(({ stranded }) => stranded);
  useTimeout(() => sendStranded(table), due ? RETRY_MS : null, [due]);
  // What was meant for one table must never reach the next.
  useEffect(() => {
    open = connection;
    return () => {
      open = null;
      outbox.value = [];
      sent = Promise.resolve();
    };
  }, [connection]);
}
