/** Passes the holder's page and his guests to the table in the engine, and passes on what it says once that is stored. */

import type { Ask, ServerMessage, Snapshot } from "../generated/messages.ts";
import type { Job, Reply, TableEvent, TableNews } from "../phone/jobs.ts";
import type { SharedVoices } from "../speech.ts";
import { HeldClips } from "./clips/held_clips.ts";
import type { Holder, Reception } from "./holder.ts";
import { GuestRequests } from "./requests.ts";
import { splitSnapshot } from "./snapshots.ts";
import { summaryOf } from "./summary.ts";
import type { Question } from "./wire.ts";

export interface TablesPage {
  runJob(job: Job): Promise<Reply>;
  receive(message: ServerMessage): void;
  showVoices(voices: SharedVoices): void;
  now(): number;
  /** A job has failed, and nobody knows who heard what. Call `begin` again. */
  failed(error: unknown): void;
}

/** How well the holder can tell that he is online. */
export interface Hearing {
  up: boolean;
  heardAt: number;
  probe(): void;
}

const THIS_PAGE = "page";
/** A wait that is longer than any bot's pause is somebody's clock. */
const CLOCK_SECONDS = 3;
/** A quiet relay is probed sooner than this, so a longer silence was an outage or a frozen page. */
const LONGEST_SILENCE_MS = 8000;

const isCut = (event: TableEvent) => event.type === "received" && JSON.parse(event.text).command?.type === "cut";

export class HeldTable implements Reception {
  readonly clips: HeldClips;
  private readonly requests: GuestRequests;
  private holder?: Holder;
  private audience = "{}";
  private waiting: TableEvent[] = [];
  private running: Promise<void> | null = null;
  private wake: { at: number; isClock: boolean } | null = null;
  /** Whether anybody else has a seat. If not, the table needs no relay. */
  private shared = false;
  private cutting = false;
  private deadline: number | null = null;
  private heardAt: number | null = null;

  constructor(private readonly id: string, private readonly page: TablesPage) {
    this.requests = new GuestRequests("table", id, page.runJob);
    this.clips = new HeldClips(page.now, page.showVoices);
  }

  /** With nobody there but this page, as at a table that has slept. Its clocks therefore start afresh. */
  begin(holder: Holder) {
    const own = this.waiting.filter((event) => event.type === "received" && event.connection === THIS_PAGE);
    [this.holder, this.audience, this.wake, this.waiting] = [holder, "{}", null, []];
    // The page may be frozen before its first tick.
    this.heardAt = this.page.now();
    this.clips.begin(holder);
    this.tell({ type: "joined", connection: THIS_PAGE }, ...own);
  }

  send(message: Ask) {
    this.pass(THIS_PAGE, message, message.command.type === "speak" ? message.command.id : undefined);
  }

  joined(connection: string, player: string) {
    this.tell({ type: "joined", connection, player });
  }

  left(connection: string) {
    this.clips.forget(connection);
    // Nothing piles up behind a slow job for those who come and go meanwhile.
    const isHis = (event: TableEvent) => "connection" in event && event.connection === connection;
    if (this.waiting.some((event) => isHis(event) && event.type === "joined")) {
      this.waiting = this.waiting.filter((event) => !isHis(event));
    } else this.tell({ type: "left", connection });
  }

  asked(connection: string, player: string, id: number, question: Question) {
    if (!this.holder) return;
    const { command, upload, voice } = Object(question);
    if (voice !== undefined) return this.clips.takeVoice(connection, id, voice);
    if (command === undefined) return this.requests.take(this.holder, connection, player, id, question);
    if (command?.type !== "speak") return this.pass(connection, { type: "ask", id, command });
    this.clips.takeSpeech(connection, id, upload, (clip) => {
      // The table does not answer one who has gone meanwhile.
      if (!this.holder?.knows(connection)) return;
      this.pass(connection, { type: "ask", id, command: { ...command, id: clip ?? command.id } }, clip);
    });
  }

  /** Nobody runs out of time until a relay has shown that the holder could have heard him. */
  tick(now: number, { up, heardAt, probe }: Hearing) {
    this.clips.tick();
    const wasCutOff = this.heardAt && heardAt - this.heardAt > LONGEST_SILENCE_MS;
    this.heardAt = up ? heardAt : null;
    if (wasCutOff && this.shared && this.holder) {
      // The clocks start afresh when the holder comes back.
      this.tell({ type: "left", connection: THIS_PAGE }, { type: "joined", connection: THIS_PAGE });
    }
    if (!this.wake || this.running || now < this.wake.at || (this.shared && !up)) return;
    const { at, isClock } = this.wake, deadline = this.deadline ?? Infinity;
    if (this.shared && ((isClock && heardAt < at) || (heardAt < deadline && deadline <= now))) return probe();
    this.wake = null;
    this.tell({ type: "tick" });
  }

  async finished() {
    await Promise.all([this.running, this.requests.finished(), this.clips.steps.finished()]);
  }

  private pass(connection: string, message: Ask, clip = "") {
    this.tell({
      type: "received",
      connection,
      text: JSON.stringify(message),
      clip_bytes: this.clips.clip(clip)?.length,
    });
  }

  private tell(...events: TableEvent[]) {
    this.waiting.push(...events);
    this.running ??= this.work().catch((error) => {
      [this.holder, this.wake, this.waiting] = [undefined, null, []];
      this.page.failed(error);
    }).finally(() => {
      this.running = null;
      if (this.waiting.length) this.tell();
    });
  }

  /** All that has happened since the last job goes into the next. */
  private async work() {
    await null;
    const { holder, audience } = this, events = this.waiting.splice(0);
    if (!holder) return;
    const news: TableNews = JSON.parse(
      (await this.page.runJob({ type: "table", table: this.id, audience, events })).body,
    );
    if (holder === this.holder) {
      const at = news.wake === null ? null : 1000 * news.wake, same = at === this.wake?.at;
      this.audience = news.audience;
      if (!same) this.wake = at === null ? null : { at, isClock: news.wake! - news.now > CLOCK_SECONDS };
    }
    const messages = news.sent.map((each) => ({ ...each, message: JSON.parse(each.text) as ServerMessage }));
    const unanswered = events.flatMap((event) => event.type === "received" ? [event] : []);
    // Frames for each cut would use up the allowance, and the deal itself would then wait a second for it.
    const later = this.cutting && events.every(isCut);
    for (const { to, text, last, message } of messages) {
      if (to === THIS_PAGE) {
        if (message.type === "snapshot") this.clips.followSeats(message);
        if (message.type === "chat") this.clips.followChat(message.lines);
        continue;
      }
      if (message.type === "snapshot") this.show(holder, to, message, later);
      else if (message.type === "refused" && last) holder.dismiss(to, message);
      else if (message.type === "refused" || message.type === "done") {
        // The refusal of a malformed message names none, but each gets one reply, in order.
        const [asked] = unanswered.splice(unanswered.findIndex(({ connection }) => connection === to), 1);
        holder.answer(to, JSON.parse(asked.text).id, text, { later });
      }
    }
    holder.tick();
    // Drawing takes a while, and the guests should not wait for it.
    await holder.steps.caughtUp();
    this.page.receive({ type: "pong", now: news.now });
    for (const { to, message } of messages) if (to === THIS_PAGE) this.showHolder(holder, message);
  }

  private show(holder: Holder, connection: string, snapshot: Snapshot, later: boolean) {
    const { part, room } = splitSnapshot(snapshot);
    holder.show(connection, part, room, { later });
    this.clips.admit(connection, snapshot);
  }

  private showHolder(holder: Holder, message: ServerMessage) {
    if (message.type === "snapshot") {
      this.shared = message.room.seats.filter(({ person }) => person).length > 1;
      this.cutting = message.room.phase === "playing" && !message.deal;
      this.deadline = message.room.deadline && 1000 * message.room.deadline;
      holder.announce(summaryOf(message));
    }
    this.page.receive(message);
  }
}
