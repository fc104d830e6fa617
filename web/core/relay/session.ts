/** One guest as the holder knows him: what he has been sent, what he has, and what he has asked. */

import type { Bytes } from "./bytes.ts";
import { BLANK, packFrame, type RelayFrame, ROOM } from "./frames.ts";
import type { SessionKeys } from "./keys.ts";
import { ANSWER_BYTES_A_SECOND, apart, asking, BEAT_MS, fromOneGuest, MOST_ASKS, RESEND_MS } from "./limits.ts";
import type { Post } from "./wire.ts";

/** A guest who acknowledges nothing is sent no more than this many. */
const MOST_VIEWS = 200;
/** An answer that is longer than a hint waits until the last such has had time to travel. */
const LARGE_ANSWER_CHARACTERS = 10_000;

interface Answer {
  text?: string;
  /** Missing while it waits for a frame. */
  sent?: number;
}

export class Session {
  /** Known once he has shown his pass. */
  player?: string;
  view = BLANK;
  room = ROOM.none;
  /** Since when he has been owed a frame. */
  owed: number | null = null;
  /** The table has done with him. He stays only until he has heard why. */
  dismissed = false;

  private readonly views = new Map([[0, BLANK]]);
  private readonly answers = new Map<number, Answer>();
  private readonly posts = fromOneGuest();
  private readonly asides = fromOneGuest();
  private readonly asking = asking();
  private large = { sentAt: 0, takes: 0 };
  private lastPost = 0;
  private lastAsk = 0;
  private lastFrame = 0;
  private lastNews = 0;
  private has = 0;
  private sentAt: number;

  constructor(readonly id: string, readonly inbox: string, readonly keys: SessionKeys, public heardAt: number) {
    this.sentAt = heardAt;
  }

  /** False for a post that is a repeat, is late, or comes too fast. */
  accepts({ number, has }: Post, now: number): boolean {
    if (!(number > this.lastPost) || !this.posts.take(now)) return false;
    this.lastPost = number;
    if (!this.dismissed) this.heardAt = now;
    if (this.views.has(has)) this.has = has;
    for (const each of this.views.keys()) if (each < this.has) this.views.delete(each);
    return true;
  }

  acceptsAside(now: number): boolean {
    return !this.dismissed && this.asides.take(now);
  }

  /** Forgets the answers that he has had. True if he is still asking for one that he should have by now. */
  missesAnswers({ asks }: Post, now: number): boolean {
    const listed = new Set(asks.map(([id]) => id));
    let missed = false;
    for (const [id, answer] of this.answers) {
      if (!listed.has(id)) {
        if (answer.text !== undefined) this.answers.delete(id);
      } else if (apart(now, answer.sent ?? this.sentAt) >= RESEND_MS / 2) {
        // With no answer yet, the frame shows that the holder is still there.
        answer.sent = undefined;
        missed = true;
      }
    }
    return missed;
  }

  /** Those of his questions that he has not asked before. Any that come too fast are left for his next post. */
  newAsks({ asks }: Post, now: number): Post["asks"] {
    const fresh = [];
    for (const ask of asks) {
      if (!Number.isSafeInteger(ask[0]) || ask[0] <= this.lastAsk) continue;
      if (this.answers.size >= MOST_ASKS || !this.asking.take(now)) break;
      this.answers.set(this.lastAsk = ask[0], {});
      fresh.push(ask);
    }
    return fresh;
  }

  answer(id: number, text: string) {
    if (this.answers.has(id)) this.answers.set(id, { text });
  }

  /** Since when a frame has been due, or null. */
  dueSince(now: number): number | null {
    if (!this.player || this.views.size > MOST_VIEWS) return null;
    // A seat has only a few seconds in which to hear of a renewed link.
    const beat = this.dismissed && this.room ? RESEND_MS : BEAT_MS;
    return this.owed ?? (apart(now, this.sentAt) >= beat ? this.sentAt + beat : null);
  }

  nextFrame(now: number): Bytes {
    const number = ++this.lastFrame, answers: RelayFrame["answers"] = [];
    if (this.owed !== null) this.lastNews = number;
    this.owed = null;
    const largeAllowed = apart(now, this.large.sentAt) >= this.large.takes;
    let hasLarge = false;
    for (const [id, answer] of this.answers) {
      if (answer.text === undefined || answer.sent !== undefined) continue;
      const isLarge = answer.text.length > LARGE_ANSWER_CHARACTERS;
      if (isLarge && (hasLarge || !largeAllowed)) continue;
      hasLarge ||= isLarge;
      answers.push([id, answer.text]);
      answer.sent = now;
    }
    const { view, has: base } = this, room = base < this.lastNews || answers.length ? this.room : ROOM.none;
    const frame = packFrame({ number, base, now, view, answers }, this.views.get(base)!, room);
    this.views.set(number, view);
    this.sentAt = now;
    if (hasLarge) this.large = { sentAt: now, takes: 1000 * frame.length / ANSWER_BYTES_A_SECOND };
    return frame;
  }
}
