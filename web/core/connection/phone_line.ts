import type { Ask, ServerMessage, Snapshot } from "../generated/messages.ts";
import { runJob } from "../phone/engine.ts";
import type { Refusal } from "../refusal.ts";
import type { Line, Listener } from "./line.ts";

const RETRY_MS = 1500;

interface Look {
  now: number;
  /** When the table takes its next step by itself. */
  due: number | null;
  snapshot: Snapshot;
}

function refused({ kind, text }: Refusal, id: number | null): ServerMessage {
  return { type: "refused", id, kind, text: [...text] };
}

/**
 * To a table on this phone. The page is its clock, and shows only what the engine reads back from storage.
 * A hidden page begins nothing by itself, since the system may stop its whole process at any instant.
 */
export class PhoneLine implements Line {
  private readonly otherTabs: BroadcastChannel;
  private queue: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private shown = "";
  private closed = false;

  constructor(private readonly table: string, private readonly listener: Listener) {
    this.otherTabs = new BroadcastChannel(`nanchang table ${table}`);
    this.otherTabs.onmessage = this.checkTime;
    document.addEventListener("visibilitychange", this.checkTime);
    this.checkTime();
  }

  send(message: Ask) {
    this.inTurn(async () => {
      const reply = await this.run<ServerMessage>({ type: "ask", message }).catch(
        (refusal) => refused(refusal, message.id),
      );
      // A reply always follows the snapshot that shows its effect.
      await this.look().finally(() => this.tell(reply));
    });
  }

  readonly checkTime = () => this.ifInSight(() => this.look());

  close() {
    this.closed = true;
    clearTimeout(this.timer);
    this.otherTabs.close();
    document.removeEventListener("visibilitychange", this.checkTime);
  }

  private ifInSight(work: () => Promise<void>) {
    if (!document.hidden) this.inTurn(work);
  }

  private inTurn(work: () => Promise<void>) {
    this.queue = this.queue.then(work).catch((refusal) => {
      this.shown = "";
      this.tell(refused(refusal, null));
      this.advanceIn(RETRY_MS);
    });
  }

  private async run<Answer>(job: { type: "look" | "advance" } | { type: "ask"; message: Ask }): Promise<Answer> {
    const { body, changed } = await runJob({ ...job, table: this.table });
    if (changed && !this.closed) this.otherTabs.postMessage(null);
    return JSON.parse(body);
  }

  private async look(notBefore = 0) {
    const { now, due, snapshot } = await this.run<Look>({ type: "look" });
    this.tell({ type: "pong", now });
    if (this.shown !== (this.shown = JSON.stringify(snapshot))) this.tell(snapshot);
    clearTimeout(this.timer);
    if (due !== null) this.advanceIn(1000 * (Math.max(due, notBefore, now) - now));
  }

  private advanceIn(milliseconds: number) {
    clearTimeout(this.timer);
    if (this.closed) return;
    const advance = async () => this.look(await this.run<number | null>({ type: "advance" }) ?? 0);
    this.timer = setTimeout(() => this.ifInSight(advance), Math.ceil(milliseconds));
  }

  private tell(message: ServerMessage) {
    if (!this.closed) this.listener.receive(message);
  }
}
