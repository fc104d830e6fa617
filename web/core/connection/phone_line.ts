import type { Ask, ServerMessage } from "../generated/messages.ts";
import { runJob } from "../phone/engine.ts";
import type { TableEvent, TableNews } from "../phone/jobs.ts";
import type { Refusal } from "../refusal.ts";
import type { Line, Listener, SpeechWay } from "./line.ts";

const RETRY_MS = 1500;
const THIS_PAGE = "page";

function refused({ kind, text }: Refusal, id: number | null): ServerMessage {
  return { type: "refused", id, kind, text: [...text] };
}

/**
 * To a table on this phone. The page is its clock, and passes on what the table sends once it is stored.
 * A hidden page begins nothing by itself, since the system may stop its whole process at any instant.
 */
export class PhoneLine implements Line {
  /** Nobody else is there to hear, so only the latest message is kept. */
  readonly speech: SpeechWay = {
    hand: (clip) => {
      const digits = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16));
      this.spoken = { id: digits.join(""), clip };
      return Promise.resolve(this.spoken.id);
    },
    fetch: (id) => Promise.resolve(this.spoken?.id === id ? this.spoken.clip : null),
  };
  private spoken?: { id: string; clip: Uint8Array };
  private readonly otherTabs: BroadcastChannel;
  private queue: Promise<void> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private audience = "{}";
  private joined = false;
  private closed = false;

  constructor(private readonly table: string, private readonly listener: Listener) {
    this.otherTabs = new BroadcastChannel(`nanchang table ${table}`);
    this.otherTabs.onmessage = this.checkTime;
    document.addEventListener("visibilitychange", this.checkTime);
    this.checkTime();
  }

  send(message: Ask) {
    const text = JSON.stringify(message), clip_bytes = this.spoken?.clip.length;
    this.queue = this.queue
      .then(() => this.run([{ type: "received", connection: THIS_PAGE, text, clip_bytes }]))
      .catch((refusal) => this.tell(refused(refusal, message.id)));
  }

  readonly checkTime = () => this.ifInSight([]);

  close() {
    this.closed = true;
    clearTimeout(this.timer);
    this.otherTabs.close();
    document.removeEventListener("visibilitychange", this.checkTime);
  }

  private ifInSight(events: TableEvent[]) {
    if (document.hidden) return;
    this.queue = this.queue.then(() => this.run(events)).catch((refusal) => {
      // Joining again brings a snapshot, which tells the screen that the trouble is over.
      this.joined = false;
      this.tell(refused(refusal, null));
      this.tickIn(RETRY_MS);
    });
  }

  private async run(events: TableEvent[]) {
    if (!this.joined) events = [{ type: "joined", connection: THIS_PAGE }, ...events];
    const { body, changed } = await runJob({ type: "table", table: this.table, audience: this.audience, events });
    if (changed && !this.closed) this.otherTabs.postMessage(null);
    const { now, sent, wake, audience }: TableNews = JSON.parse(body);
    this.audience = audience;
    this.joined = true;
    this.tell({ type: "pong", now });
    for (const { to, text } of sent) if (to === THIS_PAGE) this.tell(JSON.parse(text));
    this.tickIn(wake === null ? null : 1000 * Math.max(0, wake - now));
  }

  private tickIn(milliseconds: number | null) {
    clearTimeout(this.timer);
    if (this.closed || milliseconds === null) return;
    this.timer = setTimeout(() => this.ifInSight([{ type: "tick" }]), Math.ceil(milliseconds));
  }

  private tell(message: ServerMessage) {
    if (!this.closed) this.listener.receive(message);
  }
}
