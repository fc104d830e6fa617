/** The holder's end of the line to every guest, for one stay at the table. It trusts neither the relays nor the link. */

import { type Bytes, decode, randomBytes, toBase64 } from "./bytes.ts";
import type { Outbox } from "./clips/outbox.ts";
import { PiecePace } from "./clips/pace.ts";
import { ROOM, type View } from "./frames.ts";
import { type HolderKey, newKeyShare, NONCE_BYTES, playerWith, proclaim, type RoomKeys, seal, unseal } from "./keys.ts";
import {
  type Allowance,
  apart,
  GUEST_SILENT_MS,
  HANDSHAKE_MS,
  handshaking,
  LARGEST_ASIDE_BYTES,
  LARGEST_POST_BYTES,
  MOST_HANDSHAKES,
  MOST_SESSIONS,
  MOST_SESSIONS_EACH,
  publishing,
} from "./limits.ts";
import { Session } from "./session.ts";
import { Steps } from "./steps.ts";
import {
  ASIDE,
  type Greeting,
  HELLO,
  INBOX,
  INBOX_BYTES,
  POINT,
  type Post,
  type Question,
  type RelayHello,
  type RoomNotice,
  type Surroundings,
  TO_ALL,
  TO_HEARERS,
  type Word,
} from "./wire.ts";

/** What the guests have come for. */
export interface Reception {
  joined(connection: string, player: string): void;
  left(connection: string): void;
  /** Each question is passed on once, and in order. It is whatever the guest sent. */
  asked(connection: string, player: string, id: number, question: Question): void;
  /** A table has them, and a pad has none. */
  readonly clips?: { outbox: Outbox; readAside(connection: string, content: Bytes): void };
}

export interface Holding extends Surroundings {
  key: HolderKey;
  room: RoomKeys;
  /** It is the phone's, and outlasts a stay. */
  publishing: Allowance;
  /** Somebody with the link says that he has another version. */
  metAnotherVersion(): void;
}

interface Handshake {
  inbox: string;
  greeting: Bytes;
  /** Missing if the versions differ. */
  session?: Session;
  owed: boolean;
  firstSentAt?: number;
}

const REMEMBERED_NONCES = 4000;
/** Of the allowance, greetings, watchers and pieces leave each seat two frames, and this many in all. */
const MOST_KEPT_FOR_SEATS = 6;

const matches = (given: unknown, form: RegExp) => typeof given === "string" && form.test(given);

export class Holder {
  readonly steps = new Steps();
  private readonly since: number;
  private readonly sessions = new Map<string, Session>();
  /** By inbox and point together, so that nobody can spoil a hello by naming either. Until the guest uses it. */
  private readonly handshakes = new Map<string, Handshake>();
  private readonly nonces = new Set<string>();
  private readonly hellos = handshaking();
  /** The part of the phone's allowance that has gone to greetings, watchers and pieces. */
  private readonly toSeatless = publishing();
  private readonly pace = new PiecePace();
  private greetedLast = false;
  private pieceLast = false;
  private state: RoomNotice["state"] = "here";
  private summary: string | null = null;
  private noticeOwed = false;
  private ended = false;

  constructor(private readonly around: Holding, private readonly reception: Reception) {
    this.since = around.now();
  }

  receive(sealed: Bytes) {
    if (this.state === "away" || sealed.length > LARGEST_ASIDE_BYTES) return;
    this.steps.takeIfRoom(async () => {
      // Every relay brings its own copy.
      const nonce = toBase64(sealed.subarray(0, NONCE_BYTES));
      const content = this.nonces.has(nonce) ? null : await unseal(this.around.room.key, sealed);
      if (!content) return;
      if (this.nonces.add(nonce).size > REMEMBERED_NONCES) this.nonces.delete(this.nonces.values().next().value!);
      const [kind] = content, rest = content.slice(1);
      if (kind === ASIDE) await this.readAside(rest);
      else if (sealed.length > LARGEST_POST_BYTES) return;
      else await (kind === HELLO ? this.greet(JSON.parse(decode(rest))) : this.read(rest));
      await this.send();
    });
  }

  /** Call it several times a second, and after a batch of news. */
  tick() {
    this.steps.take(this.keepUp);
  }

  knows(connection: string): boolean {
    return this.sessions.has(connection);
  }

  /** What is told `later` waits for the next frame, which anything else brings about. */
  show(connection: string, part: Partial<View>, room?: number, { later = false } = {}) {
    const session = this.sessions.get(connection);
    if (!session || session.dismissed) return;
    session.view = { ...session.view, ...part };
    session.room = room ?? session.room;
    if (!later) this.oweEverybody(session);
  }

  /** An answer that all may know of, such as a result card, is `aside`. */
  answer(connection: string, id: number, text: string, { aside = false, later = false } = {}) {
    const session = this.sessions.get(connection);
    if (!session) return;
    session.answer(id, text);
    if (aside) session.owed ??= this.around.now();
    else if (!later) this.oweEverybody(session);
  }

  dismiss(connection: string, word: Word) {
    const session = this.sessions.get(connection);
    if (!session) return;
    session.dismissed = true;
    session.view = { ...session.view, word: JSON.stringify(word) };
    session.owed ??= this.around.now();
  }

  /** With no summary, the last one again: a relay that has just answered may not have it. */
  announce(summary?: unknown) {
    const text = summary === undefined ? this.summary : JSON.stringify(summary);
    this.noticeOwed ||= summary === undefined || text !== this.summary;
    this.summary = text;
    this.tick();
  }

  /** The reception is told nothing more. */
  goAway() {
    this.state = "away";
    this.sessions.clear();
    this.handshakes.clear();
    this.announce();
  }

  /** With no word to anybody, since another takes its place. */
  end() {
    this.ended = true;
    this.goAway();
  }

  /** Only those who have a seat learn the new key. The reception is told nothing more. */
  moveTo(roomKey: string) {
    this.state = "replaced";
    this.handshakes.clear();
    for (const { id, room, dismissed } of this.sessions.values()) {
      if (!dismissed) this.dismiss(id, { type: "moved", ...room !== ROOM.none && { roomKey } });
    }
    this.announce();
  }

  private readonly keepUp = () => {
    for (const session of this.sessions.values()) {
      if (apart(this.around.now(), session.heardAt) > GUEST_SILENT_MS) this.forget(session);
    }
    return this.send();
  };

  /** Anybody can watch the topics, and a frame for one seat alone would show that it had a claim. */
  private oweEverybody(concerned: Session) {
    const now = this.around.now();
    for (const session of this.sessions.values()) {
      if (session === concerned || (concerned.room && session.room)) session.owed ??= now;
    }
  }

  private async greet({ version, inbox, point }: RelayHello) {
    const { around, handshakes } = this, now = around.now(), name = `${inbox} ${point}`;
    if (this.state !== "here" || !matches(inbox, INBOX) || !matches(point, POINT)) return;
    const known = handshakes.get(name);
    if (known) {
      // To the back, so that one hello that is said over and over keeps nobody else waiting.
      if (!known.owed && handshakes.delete(name)) handshakes.set(name, { ...known, owed: true });
      return;
    }
    if (!this.makeRoomForHandshake(now) || !this.hellos.take(now)) return;
    const share = version === around.version ? await newKeyShare() : undefined;
    const session = share && new Session(toBase64(randomBytes(9)), inbox, await share.agree(point), now);
    const content: Greeting = { version: around.version, answers: point, point: share?.point, since: this.since };
    const greeting = await proclaim(around.key, around.room, this.topicOf(inbox), content);
    if (this.state === "here") handshakes.set(name, { inbox, greeting, session, owed: true });
    if (!share) around.metAnotherVersion();
  }

  private makeRoomForHandshake(now: number): boolean {
    if (this.handshakes.size < MOST_HANDSHAKES) return true;
    const unused = [...this.handshakes].find(([, { firstSentAt = now }]) => apart(now, firstSentAt) >= HANDSHAKE_MS);
    return !!unused && this.handshakes.delete(unused[0]);
  }

  /** A post names no sender, or others with the link would see who was answering a discard. */
  private async read(sealed: Bytes) {
    const greeted = [...this.handshakes.values()].flatMap(({ session }) => session ?? []);
    for (const session of [...this.sessions.values(), ...greeted]) {
      const content = await unseal(session.keys.up, sealed);
      if (content) return this.hear(session, JSON.parse(decode(content)));
    }
  }

  /** It names his inbox, since trying every key on so many bytes would let a flood hold up the moves. */
  private async readAside(named: Bytes) {
    const inbox = decode(named.subarray(0, INBOX_BYTES));
    for (const session of [...this.sessions.values()].filter((each) => each.inbox === inbox)) {
      const content = await unseal(session.keys.up, named.subarray(INBOX_BYTES));
      if (!content || this.state !== "here" || !session.acceptsAside(this.around.now())) continue;
      this.reception.clips?.readAside(session.id, content);
    }
  }

  private async hear(session: Session, post: Post) {
    const now = this.around.now();
    if (!session.accepts(post, now)) return;
    if (post.leaving) return this.forget(session);
    if (!session.player && typeof post.pass === "string") this.admit(session, await playerWith(post.pass));
    if (!session.player || session.dismissed || this.state !== "here") return;
    if (!post.has) session.owed ??= now;
    if (session.missesAnswers(post, now)) this.oweEverybody(session);
    for (const [id, question] of session.newAsks(post, now)) {
      this.reception.asked(session.id, session.player, id, question);
    }
  }

  private admit(session: Session, player: string) {
    for (const [name, each] of this.handshakes) if (each.session === session) this.handshakes.delete(name);
    if (this.state !== "here") return;
    const all = [...this.sessions.values()], own = all.filter((each) => each.player === player);
    const replaced = own.find(({ inbox }) => inbox === session.inbox) ?? own[own.length - MOST_SESSIONS_EACH] ??
      (all.length < MOST_SESSIONS ? undefined : all.find((each) => each.dismissed) ?? all.find((each) => !each.room));
    session.player = player;
    this.sessions.set(session.id, session);
    // In this order, so that he is never shown as offline between the two.
    this.reception.joined(session.id, player);
    if (replaced) this.forget(replaced);
  }

  private forget(session: Session) {
    if (this.sessions.delete(session.id) && this.state === "here") this.reception.left(session.id);
  }

  private topicOf(inbox: string): string {
    return `${this.around.room.topic}/${inbox}`;
  }

  /** As much as the allowance lets through. Those with no seat have a small share of it, which play cannot take. */
  private async send() {
    const { around } = this, mayPublish = (spare = 0) => !this.ended && around.publishing.take(around.now(), spare);
    // A page that has gone away may be frozen before its allowance is restored.
    if (this.noticeOwed && this.summary !== null && mayPublish(this.state === "away" ? -1 : 0)) await this.sendNotice();
    const seats = [...this.sessions.values()].filter(({ room }) => room).length;
    const shareIsLeft = () => this.toSeatless.allows(around.now(), Math.min(2 * seats, MOST_KEPT_FOR_SEATS));
    const maySendPiece = () => shareIsLeft() && !this.due({ seated: true }).length && mayPublish(seats);
    // Pieces take turns with the others in that share.
    if (!this.pieceLast) this.sendPiece(maySendPiece);
    while (shareIsLeft()) {
      const [watcher] = this.due({ seated: false }), caller = [...this.handshakes.values()].find(({ owed }) => owed);
      if (!(watcher || caller) || !mayPublish()) break;
      this.toSeatless.take(around.now());
      this.pieceLast = false;
      this.greetedLast = !!caller && !(watcher && this.greetedLast);
      if (this.greetedLast) this.sendGreeting(caller!);
      else await this.sendFrame(watcher);
    }
    for (const session of this.due({ seated: true })) if (mayPublish()) await this.sendFrame(session);
    this.sendPiece(maySendPiece);
  }

  private sendPiece(mayPublish: () => boolean) {
    const outbox = this.reception.clips?.outbox, kind = outbox?.nextKind, now = this.around.now();
    if (!kind || this.state !== "here" || !this.pace.allows(kind, now) || !mayPublish()) return;
    this.toSeatless.take(now);
    this.pieceLast = true;
    const { sealed, to, byEveryRelay } = outbox.take(now), inbox = to ? this.sessions.get(to)?.inbox : TO_HEARERS;
    if (inbox) {
      this.around.publishPiece(
        this.topicOf(inbox),
        sealed,
        byEveryRelay,
        this.pace.sending(now, () => this.tick()),
      );
    }
  }

  /** The longest owed first. */
  private due({ seated }: { seated: boolean }): Session[] {
    const now = this.around.now();
    return [...this.sessions.values()].filter((each) => !!each.room === seated && each.dueSince(now) !== null)
      .sort((one, other) => one.dueSince(now)! - other.dueSince(now)!);
  }

  private async sendNotice() {
    this.noticeOwed = false;
    const { around, state, since } = this, topic = this.topicOf(TO_ALL), summary = JSON.parse(this.summary!);
    const notice: RoomNotice = { version: around.version, state, since, at: around.now(), summary };
    around.publish(topic, await proclaim(around.key, around.room, topic, notice), true);
  }

  private sendGreeting(handshake: Handshake) {
    handshake.owed = false;
    handshake.firstSentAt ??= this.around.now();
    this.around.publish(this.topicOf(handshake.inbox), handshake.greeting);
  }

  private async sendFrame(session: Session) {
    const sealed = await seal(session.keys.down, session.nextFrame(this.around.now()));
    this.around.publish(this.topicOf(session.inbox), sealed);
  }
}
