/** What a guest and a holder say to each other. The first three must keep their form, for versions to tell each other apart. */

import type { Refused } from "../generated/messages.ts";
import type { Bytes } from "./bytes.ts";

/** Under the room's topic. Besides these, each guest has an inbox. */
export const TO_HOLDER = "up", TO_ALL = "all", TO_HEARERS = "sound";
export const INBOX_BYTES = 8;
export const INBOX = /^[\w-]{8}$/, POINT = /^[\w-]{87}$/;
/** The first byte of what a guest seals with the room's key. */
export const HELLO = 0, POST = 1, ASIDE = 2;

export interface RelayHello {
  version: string;
  inbox: string;
  point: string;
}

export interface Greeting {
  version: string;
  /** The point of the hello that this answers. */
  answers: string;
  /** Missing if the versions differ. */
  point?: string;
  since: number;
}

/** Relays keep the last one, for whoever comes while the holder is away. */
export interface RoomNotice {
  version: string;
  state: "here" | "away" | "replaced";
  /** When the holder last came. He knows no session from before. */
  since: number;
  at: number;
  summary: unknown;
}

/** From a guest. It lists all that he has asked and not had answered, so any post makes up for lost ones. */
export interface Post {
  number: number;
  /** A frame that he has. It moves on by the clock, and never because he asks something. */
  has: number;
  asks: [id: number, question: Question][];
  /** Until he has a frame. */
  pass?: string;
  leaving?: true;
}

/** A `speak` names the upload that holds its clip. `voice` names one too, or with null withdraws his voice. */
export type Question = { command: object; upload?: number } | { voice: number | null } | {
  name: string;
  arguments: object;
};

/** What the holder has to say unasked: why the guest must go, or that the link is renewed. A seat gets its new key. */
export type Word = Refused | { type: "moved"; roomKey?: string };

/** The relays, and the time, as each end is given them. */
export interface Surroundings {
  version: string;
  publish(topic: string, payload: Bytes, retain?: boolean): void;
  /** By one relay, unless it is to go by every one. `taken` is called once they have it, which may be never. */
  publishPiece(topic: string, payload: Bytes, byEveryRelay: boolean, taken: () => void): void;
  now(): number;
}
