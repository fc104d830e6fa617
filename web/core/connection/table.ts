import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import type { Ask, ChatLine, ClientMessage, Done, ServerMessage, Snapshot } from "../generated/socket.ts";
import { remembered } from "../storage.ts";
import { Refusal, report, UNREACHABLE } from "./refusal.ts";
import { secret } from "./identity.ts";

/** Any message shows that the line is alive, so only a quiet one is tested. */
const PING_AFTER_MS = 4000;
const PONG_WITHIN_MS = 3500;
/** After an unlock or a change of network the old socket is likely dead, so it gets little time to prove otherwise. */
const PONG_ON_RETURN_MS = 700;
const RETURNS = ["visibilitychange", "online", "offline", "pageshow"];
const CLOCK_DOUBT_SECONDS = 8;
const STALE = 409;

const ownVersion = document.querySelector<HTMLMetaElement>("meta[name=version]")!.content;
/** Guards against a loop when a cache, or a second server in mid-upgrade, keeps serving the old page. */
const lastReload = remembered("lastReload", 0);

/** The line to one table. It reconnects by itself, and every snapshot is complete. */
export class TableConnection {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly chat = signal<ChatLine[] | null>(null);
  readonly connected = signal(false);
  /** Why the server would not let us in. */
  readonly refusal = signal<Refusal | null>(null);

  private readonly socket: ReconnectingSocket;
  private readonly waiting = new Map<number, { resolve: (done: Done) => void; reject: (why: Refusal) => void }>();
  private heartbeat?: ReturnType<typeof setTimeout>;
  private silence?: ReturnType<typeof setTimeout>;
  private lastId = 0;
  private clockOffset = 0;

  constructor(readonly id: string) {
    const address = `${location.origin.replace("http", "ws")}/api/tables/${id}/socket`;
    this.socket = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 250,
      maxReconnectionDelay: 1000,
      connectionTimeout: 5000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.heard();
      this.post({ type: "hello", secret: secret.peek() });
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
    for (const event of RETURNS) addEventListener(event, this.onReturn, true);
  }

  close() {
    clearTimeout(this.heartbeat);
    clearTimeout(this.silence);
    for (const event of RETURNS) removeEventListener(event, this.onReturn, true);
    this.waiting.clear();
    this.socket.close();
  }

  /** The server's time, in seconds. The phone's own clock is never consulted. */
  now(): number {
    return this.clockOffset + performance.now() / 1000;
  }

  ask(command: Ask["command"]): Promise<Done> {
    if (!this.connected.peek()) return Promise.reject(new Refusal(UNREACHABLE));
    const id = ++this.lastId;
    this.post({ type: "ask", id, command });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Ask, and show any refusal. That a moment has passed needs no telling: the table shows it. */
  tell(command: Ask["command"]): Promise<boolean> {
    return this.ask(command).then(() => true, (refusal: Refusal) => {
      if (refusal.status !== STALE) report(refusal);
      return false;
    });
  }

  private post(message: ClientMessage) {
    this.socket.send(JSON.stringify(message));
  }

  private readonly onReturn = () => {
    if (document.hidden) return;
    if (this.connected.peek()) this.probe(PONG_ON_RETURN_MS, true);
    else if (this.socket.shouldReconnect) this.socket.reconnect();
  };

  private probe(patience: number, afresh = false) {
    if (this.socket.readyState !== WebSocket.OPEN || (this.silence !== undefined && !afresh)) return;
    clearTimeout(this.silence);
    this.post({ type: "ping" });
    this.silence = setTimeout(() => {
      this.lose();
      this.socket.reconnect();
    }, patience);
  }

  /** A wait that has just begun is dated about now, unless the server's clock has been set. A pong tells. */
  private checkClock(since: number) {
    const before = this.snapshot.peek()?.room.since ?? since;
    if (since !== before && Math.abs(since - this.now()) > CLOCK_DOUBT_SECONDS) this.post({ type: "ping" });
  }

  private heard() {
    clearTimeout(this.silence);
    this.silence = undefined;
    clearTimeout(this.heartbeat);
    this.heartbeat = setTimeout(() => this.probe(PONG_WITHIN_MS), PING_AFTER_MS);
  }

  private lose() {
    this.heard();
    this.connected.value = false;
    for (const { reject } of this.waiting.values()) reject(new Refusal(UNREACHABLE));
    this.waiting.clear();
  }

  private receive(message: ServerMessage) {
    this.heard();
    if ("now" in message) this.clockOffset = message.now - performance.now() / 1000;
    switch (message.type) {
      case "welcome":
        if (message.version !== ownVersion && Math.abs(Date.now() - lastReload.peek()) > 30_000) {
          lastReload.value = Date.now();
          location.reload();
        }
        break;
      case "snapshot":
        this.checkClock(message.room.since);
        this.snapshot.value = message;
        this.connected.value = true;
        this.refusal.value = null;
        break;
      case "chat":
        this.chat.value = message.lines;
        break;
      case "done":
        this.waiting.get(message.id)?.resolve(message);
        this.waiting.delete(message.id);
        break;
      case "refused": {
        const refusal = new Refusal(message.text, message.kind === "stale" ? STALE : 0);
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
}
