import { computed, signal } from "@preact/signals";
import type { Applicant, Applications, Ask, ChatLine, Done, ServerMessage, Snapshot } from "../generated/messages.ts";
import { PHONE_UNREACHABLE, Refusal, report, UNREACHABLE } from "../refusal.ts";
import { isSpeech, NOT_SPEECH, type RecordedWords, type SharedVoices } from "../speech.ts";
import type { Place } from "./api.ts";
import { speechAtHost } from "./host_speech.ts";
import type { Line, Listener, SpeechWay } from "./line.ts";
import { PhoneLine } from "./phone_line.ts";
import { SocketLine } from "./socket_line.ts";

const CLOCK_DOUBT_SECONDS = 8;

/** `phone` is a table that nobody else can reach. A phone's table for friends has one `holder`, and each other is a `guest`. */
export type TablePlace = Place | "holder" | "guest";

/** One table as its screens see it, wherever it is played. Every snapshot is complete. */
export class TableConnection implements Listener {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly chat = signal<ChatLine[] | null>(null);
  /** Who waits to join the table's circle, if this is its owner. */
  readonly applicants = signal<Applicant[]>([]);
  readonly connected = signal(false);
  /** Why the table will not let us in, or cannot go on. */
  readonly refusal = signal<Refusal | null>(null);

  /** At a table that a phone holds, the path of its invitation, and how the line stands. */
  readonly invitation = computed(() => this.line.end?.invitation.value ?? null);
  readonly relays = computed(() => this.line.end?.state.value ?? null);
  /** At such a table, the recordings of those who are seated, this player's among them. */
  readonly sharedVoices = signal<SharedVoices>({});
  /** Whether such a table stands still for this page, because the holder or every relay is out of reach. */
  readonly paused = computed(() => {
    const state = this.relays.value;
    return state !== null && (state.reach !== "up" || !this.connected.value);
  });

  private readonly line: Line;
  private readonly speech: SpeechWay;
  private readonly waiting = new Map<number, { resolve: (done: Done) => void; reject: (why: Refusal) => void }>();
  private lastId = 0;
  private clockOffset = 0;

  constructor(readonly id: string, readonly place: TablePlace, throughRelays?: (listener: Listener) => Line) {
    this.line = throughRelays?.(this) ??
      (place === "phone" ? new PhoneLine(id, this) : new SocketLine<Applications>(`/tables/${id}`, this));
    this.speech = this.line.speech ?? speechAtHost(id);
  }

  close() {
    this.waiting.clear();
    this.line.close();
  }

  /** The table's time, in seconds. At a host's table the phone's own clock is never consulted. */
  now(): number {
    return this.clockOffset + performance.now() / 1000;
  }

  ask(command: Ask["command"]): Promise<Done> {
    if (!this.connected.peek()) return Promise.reject(this.unreachable());
    const id = ++this.lastId;
    this.line.send({ type: "ask", id, command });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Ask, and show any refusal. That a moment has passed needs no telling: the table shows it. */
  tell(command: Ask["command"]): Promise<boolean> {
    return this.ask(command).then(() => true, (refusal: Refusal) => {
      if (refusal.kind !== "stale") report(refusal);
      return false;
    });
  }

  /** Send a clip of `packSpeech` as a voice message. Only a watcher's name is used. */
  async speak(name: string, clip: Uint8Array) {
    if (!isSpeech(clip)) throw new Refusal(NOT_SPEECH);
    if (!this.connected.peek()) throw this.unreachable();
    await this.ask({ type: "speak", name, id: await this.speech.hand(clip) });
  }

  /** The clip that a line of chat names, or null once it is gone. It rejects if the table cannot be reached. */
  hear(id: string): Promise<Uint8Array | null> {
    return this.speech.fetch(id);
  }

  /** At a table that a phone holds, for as long as he is seated. With no words, it withdraws his voice. */
  shareVoice(words: RecordedWords) {
    this.line.shareVoice?.(words);
  }

  showVoices(voices: SharedVoices) {
    this.sharedVoices.value = voices;
  }

  /** For the holder. Those who are seated and here are given the new link, and the old one lets nobody in. */
  async renewLink() {
    await this.line.renewLink?.();
  }

  lose() {
    this.connected.value = false;
    this.applicants.value = [];
    for (const { reject } of this.waiting.values()) reject(this.unreachable());
    this.waiting.clear();
  }

  receive(message: ServerMessage | Applications) {
    if ("now" in message) this.clockOffset = message.now - performance.now() / 1000;
    switch (message.type) {
      case "snapshot":
        this.checkClock(message.room.since);
        this.snapshot.value = message;
        this.connected.value = true;
        this.refusal.value = null;
        break;
      case "chat":
        this.chat.value = message.lines;
        break;
      case "applications":
        this.applicants.value = message.applicants;
        break;
      case "done":
        this.waiting.get(message.id)?.resolve(message);
        this.waiting.delete(message.id);
        break;
      case "refused": {
        const refusal = new Refusal(message.text, 0, message.kind);
        if (message.id === null) {
          this.refusal.value = refusal;
          if (message.kind === "not_found" || message.kind === "expelled") {
            this.snapshot.value = null;
            this.close();
          }
        } else {
          this.waiting.get(message.id)?.reject(refusal);
          this.waiting.delete(message.id);
        }
      }
    }
  }

  private unreachable(): Refusal {
    return new Refusal(this.place === "guest" ? PHONE_UNREACHABLE : UNREACHABLE);
  }

  /** A wait that has just begun is dated about now, unless the table's clock has been set. */
  private checkClock(since: number) {
    const before = this.snapshot.peek()?.room.since ?? since;
    if (since !== before && Math.abs(since - this.now()) > CLOCK_DOUBT_SECONDS) this.line.checkTime();
  }
}
