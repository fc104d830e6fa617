/** A guest's end of the line to the holder. It calls until he answers, and again whenever he falls silent. */

import { type Bytes, encode, joined, randomBytes, toBase64 } from "./bytes.ts";
import { BLANK, unpackFrame, type View } from "./frames.ts";
import { type KeyShare, newKeyShare, proclaimed, type RoomKeys, seal, type SessionKeys, unseal } from "./keys.ts";
import {
  ANSWER_WITHIN_MS,
  apart,
  BEAT_MS,
  HOLDER_SILENT_MS,
  LARGEST_FRAME_BYTES,
  LARGEST_POST_BYTES,
  MOST_ASKS,
  PING_MS,
  publishing,
  RESEND_MS,
  sendingAsides,
} from "./limits.ts";
import { Steps } from "./steps.ts";
import {
  ASIDE,
  type Greeting,
  HELLO,
  POST,
  type Post,
  type Question,
  type RelayHello,
  type RoomNotice,
  type Surroundings,
  TO_ALL,
  TO_HEARERS,
  TO_HOLDER,
} from "./wire.ts";

export interface Visiting extends Surroundings {
  room: RoomKeys;
  pin: string;
  pass: string;
}

export interface Hearer {
  notice(notice: RoomNotice): void;
  /** With each frame. `before` is blank for a session's first, and `now` is the holder's time. */
  view(view: View, before: View, now: number): void;
  /** Whatever was asked and not answered may or may not have happened. */
  lost(): void;
  metAnotherVersion(): void;
  /** What may be a piece of a voice message or a voice. */
  piece?(sealed: Bytes): void;
}

interface Call {
  share: KeyShare;
  hellos: number;
}

interface OpenLine {
  keys: SessionKeys;
  since: number;
  /** Those that a frame may start from. */
  views: Map<number, View>;
  view: View;
  has: number;
  /** What his posts say that he has. If a move changed it, his next frame's size would show who had moved. */
  acknowledged: number;
  acknowledgedAt: number;
  posts: number;
  heardAt: number;
}

interface Asking {
  question: Question;
  at: number;
  settle(answer: string | null): void;
}

/** A move and a mere sign of life are the same size. */
const POST_STEP = 144;
const ASKS_BYTES = LARGEST_POST_BYTES - 2 * POST_STEP - 100;
/** Until a frame of this size is acknowledged, every later one repeats it. */
const LARGE_FRAME_BYTES = 1200;
const SLOWEST_HELLO_MS = 3000;
const MOST_VIEWS = 6;

export class Guest {
  readonly steps = new Steps();
  private readonly inbox = toBase64(randomBytes(6));
  private readonly asks = new Map<number, Asking>();
  private readonly publishing = publishing();
  private readonly asides = sendingAsides();
  private call: Call | null = null;
  private line: OpenLine | null = null;
  private lastAsk = 0;
  private noticeAt = -Infinity;
  private sentAt = 0;
  private urgent = true;
  private left = false;

  constructor(private readonly around: Visiting, private readonly hearer: Hearer) {}

  get topics(): string[] {
    return [TO_ALL, this.inbox, TO_HEARERS].map((each) => `${this.around.room.topic}/${each}`);
  }

  /** Null if the line is down, or is lost before the answer comes. It is asked once at most. */
  ask(question: Question): Promise<string | null> {
    return new Promise((settle) => {
      if (!this.line?.has || encode(JSON.stringify(question)).length > ASKS_BYTES) return settle(null);
      this.asks.set(++this.lastAsk, { question, settle, at: this.around.now() });
      this.hurry();
    });
  }

  /** A piece, or his wants. False if it cannot go now. `sending` gives what to call once the relay has it. */
  sendAside(content: Bytes, byEveryRelay: boolean, sending = () => () => {}): boolean {
    const { line, around } = this, now = around.now();
    if (!line?.has || this.left || !this.asides.allows(now) || !this.publishing.take(now)) return false;
    this.asides.take(now);
    const taken = sending();
    this.steps.take(async () => {
      const named = joined([encode(this.inbox), await seal(line.keys.up, content)]);
      around.publishPiece(...await this.toHolder(ASIDE, named), byEveryRelay, taken);
    });
    return true;
  }

  receive(topic: string, sealed: Bytes) {
    if (this.left || sealed.length > LARGEST_FRAME_BYTES) return;
    this.steps.takeIfRoom(async () => {
      const { line, call, around: { pin, room } } = this;
      const [toAll, , toHearers] = this.topics;
      if (topic === toAll) this.readNotice(await proclaimed(pin, room, topic, sealed));
      else if (topic === toHearers) this.hearer.piece?.(sealed);
      else if (line) {
        const frame = await unseal(line.keys.down, sealed);
        if (frame) this.readFrame(line, frame);
        else this.hearer.piece?.(sealed);
      } else if (call) await this.readGreeting(call, await proclaimed(pin, room, topic, sealed));
    });
    this.tick();
  }

  /** Call it several times a second. */
  tick() {
    this.steps.take(this.goOn);
  }

  /** A relay has just answered, or the page has come back. The holder may have given the guest up meanwhile. */
  wake() {
    this.steps.take(() => {
      if (this.line && apart(this.around.now(), this.line.heardAt) > BEAT_MS + RESEND_MS) this.lose();
    });
    this.hurry();
  }

  leave() {
    this.left = true;
    this.steps.take(async () => {
      if (this.line) await this.post(this.line, { asks: [], leaving: true });
      this.line = null;
      for (const { settle } of this.asks.values()) settle(null);
    });
  }

  private readonly goOn = () => this.left ? undefined : this.line ? this.keepUp(this.line) : this.sayHello();

  private hurry() {
    this.urgent = true;
    this.tick();
  }

  private lose() {
    const wasOpen = this.line?.has;
    this.line = this.call = null;
    this.urgent = true;
    for (const { settle } of this.asks.values()) settle(null);
    this.asks.clear();
    if (wasOpen && !this.left) this.hearer.lost();
  }

  private readNotice(notice: RoomNotice | null) {
    if (!notice || this.left || !(notice.at > this.noticeAt)) return;
    this.noticeAt = notice.at;
    const { line } = this, { state, since } = notice;
    // A replaced link ends no line, on which the new one may be about to come.
    if (line && (since > line.since || (since === line.since && state === "away"))) this.lose();
    this.urgent ||= !this.line && state === "here";
    this.hearer.notice(notice);
  }

  private async readGreeting(call: Call, greeting: Greeting | null) {
    if (greeting?.answers !== call.share.point) return;
    if (greeting.version !== this.around.version || !greeting.point) return this.hearer.metAnotherVersion();
    const keys = await call.share.agree(greeting.point), views = new Map([[0, BLANK]]), now = this.around.now();
    const nothingYet = { view: BLANK, has: 0, acknowledged: 0, posts: 0 };
    this.line = { keys, since: greeting.since, views, ...nothingYet, acknowledgedAt: now, heardAt: now };
    this.urgent = true;
  }

  private readFrame(line: OpenLine, content: Bytes) {
    const frame = unpackFrame(content, line.views);
    if (!frame || this.left || !(frame.number > line.has)) return;
    const before = line.view;
    for (const each of line.views.keys()) if (each < frame.base) line.views.delete(each);
    [line.view, line.has, line.heardAt] = [frame.view, frame.number, this.around.now()];
    if (content.length > LARGE_FRAME_BYTES || !frame.base) line.acknowledgedAt = -Infinity;
    for (const [id, text] of frame.answers) {
      // Whoever waits for it runs after the view below has been shown.
      this.asks.get(id)?.settle(text);
      this.urgent ||= this.asks.delete(id) && this.asks.size >= MOST_ASKS;
    }
    this.hearer.view(frame.view, before, frame.now);
  }

  private maySend(every: number): boolean {
    const now = this.around.now();
    if (!(this.urgent || apart(now, this.sentAt) >= every) || !this.publishing.take(now)) return false;
    this.urgent = false;
    this.sentAt = now;
    return true;
  }

  private async sayHello() {
    const call = this.call ??= { share: await newKeyShare(), hellos: 0 };
    if (!this.maySend(Math.min(RESEND_MS * call.hellos, SLOWEST_HELLO_MS))) return;
    call.hellos++;
    const hello: RelayHello = { version: this.around.version, inbox: this.inbox, point: call.share.point };
    await this.publish(HELLO, encode(JSON.stringify(hello)));
  }

  private async keepUp(line: OpenLine) {
    const now = this.around.now(), [oldest] = this.asks.values(), silence = apart(now, line.heardAt);
    const unanswered = !line.has || (oldest && apart(now, oldest.at) > ANSWER_WITHIN_MS);
    if (silence > (unanswered ? ANSWER_WITHIN_MS : HOLDER_SILENT_MS)) {
      this.lose();
      return this.sayHello();
    }
    const isPing = line.has > 0 && apart(now, line.acknowledgedAt) >= PING_MS;
    if (!this.maySend(isPing ? 0 : oldest || !line.has ? RESEND_MS : Infinity)) return;
    if (isPing) this.acknowledge(line, now);
    const asks = [...this.asks].slice(0, MOST_ASKS).map(([id, { question }]): Post["asks"][0] => [id, question]);
    while (asks.length > 1 && encode(JSON.stringify(asks)).length > ASKS_BYTES) asks.pop();
    await this.post(line, { asks, ...!line.has && { pass: this.around.pass } });
  }

  private acknowledge(line: OpenLine, now: number) {
    const { views } = line;
    [line.acknowledged, line.acknowledgedAt] = [line.has, now];
    // The first is where the holder's frames start from, as far as is known.
    if (views.set(line.has, line.view).size > MOST_VIEWS) views.delete([...views.keys()][1]);
  }

  private async post(line: OpenLine, part: Omit<Post, "number" | "has">) {
    const json = encode(JSON.stringify({ number: ++line.posts, has: line.acknowledged, ...part }));
    const padding = encode(" ".repeat(Math.ceil(json.length / POST_STEP) * POST_STEP - json.length));
    await this.publish(POST, await seal(line.keys.up, joined([json, padding])));
  }

  private async publish(kind: number, content: Bytes) {
    this.around.publish(...await this.toHolder(kind, content));
  }

  private async toHolder(kind: number, content: Bytes): Promise<[topic: string, payload: Bytes]> {
    const { topic, key } = this.around.room;
    return [`${topic}/${TO_HOLDER}`, await seal(key, joined([Uint8Array.of(kind), content]))];
  }
}
