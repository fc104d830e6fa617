/** The limits of size, rate and patience. docs/protocol.md states them. Times are in milliseconds. */

import { LONGEST_SPEECH_SECONDS, speechBytes } from "../speech.ts";

export const LARGEST_POST_BYTES = 4096;
export const LARGEST_FRAME_BYTES = 256_000;
export const LARGEST_TEXT_BYTES = 4_000_000;
export const MOST_ASKS = 6;
export const MOST_FOLLOWERS = 12;
export const MOST_SESSIONS = 20;
export const MOST_SESSIONS_EACH = 2;
export const MOST_HANDSHAKES = 12;
export const MOST_UNREAD = 200;
/** Of large answers, to one guest. */
export const ANSWER_BYTES_A_SECOND = 20_000;

/** Ten seconds of speech take three, which a holder with three guests may publish at once. */
export const PIECE_BYTES = 18_500;
export const LARGEST_ASIDE_BYTES = PIECE_BYTES + 200;
export const LARGEST_SPEECH_BYTES = speechBytes(LONGEST_SPEECH_SECONDS);
export const LONGEST_WORD_SECONDS = 2;
/** Of 39 words, each with its entry in the list. */
export const LARGEST_VOICE_BYTES = 39 * (speechBytes(LONGEST_WORD_SECONDS) + 20);
/** As many as the chat has lines, and the table seats. */
export const MOST_LABELS = { speech: 30, voice: 4 };

export const TICK_MS = 100;
export const RESEND_MS = 1000;
/** A greeted guest has at least this long to answer, however many others call. */
export const HANDSHAKE_MS = 2500;
export const BEAT_MS = 5000;
export const PING_MS = 6000;
export const ANSWER_WITHIN_MS = 5000;
export const HOLDER_SILENT_MS = 12_000;
export const GUEST_SILENT_MS = 20_000;

export const SPEECH_KEPT_MS = 300_000;
/** For a clip that no line of chat names. */
export const UNSAID_KEPT_MS = 15_000;
export const RECEIPT_WITHIN_MS = 2000;
export const LAST_PIECE_WITHIN_MS = 1000;
/** Between two pieces, if the second is of a voice. */
export const VOICE_PIECE_MS = 1000;
/** The holder's allowance may hold a piece back for 1.1 seconds. */
export const ASK_AGAIN_MS = { speech: 1400, voice: 3000 };
export const GIVE_UP_MS = 20_000;
export const OFFER_AGAIN_MS = 10_000;

/** A phone's clock can be set back, and that must not make anybody wait. */
export const apart = (now: number, then: number) => Math.abs(now - then);

/** At most so many in any span of that length. */
export class Allowance {
  private times: number[] = [];

  constructor(private readonly most: number, private readonly span: number) {}

  /** Whether one more is allowed, with `spare` left over. */
  allows(now: number, spare = 0): boolean {
    while (this.times.length && apart(now, this.times[0]) >= this.span) this.times.shift();
    return this.times.length + spare < this.most;
  }

  /** If it is allowed, it is counted. */
  take(now: number, spare = 0): boolean {
    return this.allows(now, spare) && this.times.push(now) > 0;
  }
}

/** Some relays allow ten a second, and the network may bunch them. The tenth is kept for saying goodbye. */
export const publishing = () => new Allowance(9, 1100);
export const fromOneRelay = () => new Allowance(100, 1000);
export const fromOneGuest = () => new Allowance(30, 2000);
export const asking = () => new Allowance(30, 10_000);
/** Of a guest's publishing, for pieces and wants. */
export const sendingAsides = () => new Allowance(5, 1100);
export const wanting = () => new Allowance(40, 60_000);
export const changingVoices = () => new Allowance(10, 60_000);
export const handshaking = () => new Allowance(20, 4000);
