/** What the page and its worker say to each other. */

import type { Refused, Text } from "../generated/messages.ts";
import type { Rows } from "./rows.ts";

export type Job =
  | { type: "request"; name: string; arguments: object }
  | { type: "import"; parts: Rows[]; deleted_too: boolean }
  | { type: "warm_up" }
  | { type: "table"; table: string; audience: string; events: TableEvent[] }
  /** A guest's request to the holder's phone, answered like a request. Python checks the name and the arguments. */
  | { type: "visitor"; kind: "table" | "pad"; id: string; player: string; name: string; arguments: unknown };

/** What a table's visitor gets for `next_own_deal` with `{ after: serial }`, or else null. */
export interface GuestDeal {
  serial: number;
  deal_id: string;
  match_id: string;
  /** The texts of the rows `deal/{deal_id}` and `match/{match_id}`, for the guest's own phone. */
  deal: string;
  match: string;
}

export type TableEvent =
  /** With no player, the phone's owner. */
  | { type: "joined"; connection: string; player?: string }
  | { type: "left"; connection: string }
  /** A `speak` comes with the size of its clip, if the page has that from the same sender. */
  | { type: "received"; connection: string; text: string; clip_bytes?: number }
  | { type: "tick" };

/** The answer to a table's job. */
export interface TableNews {
  now: number;
  /** After its `last` message, a connection is no longer at the table. */
  sent: { to: string; text: string; last?: boolean }[];
  /** When the table wants its next tick. */
  wake: number | null;
  /** Who is there and what each has heard, to be handed back with the next job. */
  audience: string;
}

export interface Reply {
  body: string;
  /** Whether the job stored anything. */
  changed: boolean;
  media_type?: string;
  file_name?: string | null;
}

export interface Fault {
  status: number;
  kind: Refused["kind"];
  text: Text;
}

/** Null deletes a row. */
export type Changes = Record<string, string | null>;

export type Outcome = { unread: string[] } | { refusal: Fault } | { reply: Omit<Reply, "changed">; changes: Changes };

export interface ToWorker {
  /** As JSON. */
  job: string;
  /** The rows under each prefix that the job has asked for so far. */
  read: Record<string, Rows>;
  file?: Uint8Array;
}

export type FromWorker = Outcome | { failed: string };
