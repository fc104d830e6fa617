/** Voice messages on their way. One that did not go is kept until its speaker sends it or drops it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { TableConnection } from "core/connection/table.ts";
import { Refusal } from "core/refusal.ts";

export interface OwnMessage {
  clip: Uint8Array;
  /** Null while it is being sent. */
  trouble: Refusal | null;
}

export const outbox = signal<OwnMessage[]>([]);
let sent = Promise.resolve();
let open: TableConnection | null = null;

export const isOpenFor = (connection: TableConnection) => connection === open;

export function drop(clip: Uint8Array) {
  outbox.value = outbox.peek().filter((each) => each.clip !== clip);
}

export function keep(clip: Uint8Array, trouble: Refusal | null) {
  drop(clip);
  outbox.value = [...outbox.peek(), { clip, trouble }];
}

/** After those before it, which a short one would overtake. */
export function send(connection: TableConnection, clip: Uint8Array) {
  keep(clip, null);
  const isKept = () => outbox.peek().some((each) => each.clip === clip);
  sent = sent.then(async () => {
    try {
      if (isKept()) await connection.speak(nickname.value, clip);
      drop(clip);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isKept()) keep(clip, error);
    }
  });
}

/** What was meant for one table must never reach the next. */
export function useOutbox(connection: TableConnection) {
  useEffect(() => {
    open = connection;
    return () => {
      open = null;
      outbox.value = [];
      sent = Promise.resolve();
    };
  }, [connection]);
}
