import ReconnectingSocket from "partysocket/ws";
import type { ClientMessage, ServerMessage } from "../generated/messages.ts";
import { route } from "../router.ts";
import { secret } from "./identity.ts";
import type { Listener } from "./line.ts";
import { meetVersion, OUTDATED, outdated, OWN_VERSION, stalledScreen } from "./version.ts";

/** Any message shows that the line is alive, so only a quiet one is tested. */
const PING_AFTER_MS = 4000;
const PONG_WITHIN_MS = 3500;
/** After an unlock or a change of network the old socket is likely dead, so it gets little time to prove otherwise. */
const PONG_ON_RETURN_MS = 700;
const RETURNS = ["visibilitychange", "online", "offline", "pageshow"];

/** To a table, a circle or a person's knocks, on the host. It reconnects by itself. */
export class SocketLine<Message extends { type: string } = never> {
  private readonly socket: ReconnectingSocket;
  private heartbeat?: ReturnType<typeof setTimeout>;
  private silence?: ReturnType<typeof setTimeout>;
  private admitted = false;

  constructor(path: string, private readonly listener: Listener<Message | ServerMessage>) {
    const address = `${location.origin.replace("http", "ws")}/api${path}/socket?${new URLSearchParams(OWN_VERSION)}`;
    this.socket = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 250,
      maxReconnectionDelay: 1000,
      connectionTimeout: 5000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.heard();
      this.send({ type: "hello", secret: secret.peek() });
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose();
    for (const event of RETURNS) addEventListener(event, this.onReturn, true);
  }

  send(message: ClientMessage) {
    this.socket.send(JSON.stringify(message));
  }

  checkTime() {
    this.send({ type: "ping" });
  }

  close() {
    clearTimeout(this.heartbeat);
    clearTimeout(this.silence);
    for (const event of RETURNS) removeEventListener(event, this.onReturn, true);
    this.socket.close();
  }

  private readonly onReturn = () => {
    if (document.hidden) return;
    if (this.admitted) this.probe(PONG_ON_RETURN_MS, true);
    else if (this.socket.shouldReconnect) this.socket.reconnect();
  };

  private probe(patience: number, afresh = false) {
    if (this.socket.readyState !== WebSocket.OPEN || (this.silence !== undefined && !afresh)) return;
    clearTimeout(this.silence);
    this.send({ type: "ping" });
    this.silence = setTimeout(() => {
      this.lose();
      this.socket.reconnect();
    }, patience);
  }

  private heard() {
    clearTimeout(this.silence);
    this.silence = undefined;
    clearTimeout(this.heartbeat);
    this.heartbeat = setTimeout(() => this.probe(PONG_WITHIN_MS), PING_AFTER_MS);
  }

  private lose() {
    this.heard();
    this.admitted = false;
    this.listener.lose();
  }

  private receive(message: ServerMessage) {
    this.heard();
    this.admitted ||= ["snapshot", "circle", "knocks"].includes(message.type);
    if (message.type === "welcome") meetVersion(message.version);
    if (!outdated.peek()) return this.listener.receive(message);
    stalledScreen.value = route.peek().path;
    this.lose();
    this.close();
    this.listener.receive({ type: "refused", id: null, kind: "refused", text: [...OUTDATED.text] });
  }
}
