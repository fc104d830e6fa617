/** Several MQTT brokers, used all at once. Each is dialled again whenever it closes or falls silent. */

import mqtt from "u8-mqtt";
import type { Relay } from "./address.ts";
import { type Bytes, randomBytes, toBase64 } from "./bytes.ts";
import { apart, fromOneRelay, HOLDER_SILENT_MS, LARGEST_FRAME_BYTES } from "./limits.ts";
import type { RelayState } from "./state.ts";

type Reach = RelayState["reach"];

export interface RelayListener {
  message(topic: string, payload: Bytes): void;
  /** One relay has answered, and knows nothing that was said before. It is the `first` if no other is up. */
  connected(first: boolean): void;
}

interface Packet {
  type: string;
  reason?: unknown;
  topic?: string;
  payload?: Uint8Array;
}

const DIAL_MS = 8000;
const PROBE_AFTER_MS = 6000, PROBE_WITHIN_MS = 4000;
/** After an unlock or a change of network the old socket is likely dead. */
const PROBE_ON_RETURN_MS = 1200;
const FIRST_PAUSE_MS = 300, LONGEST_PAUSE_MS = 10_000;
/** MQTT's "bad user name or password" and "not authorised". */
const REFUSALS = [4, 5];

class Connection {
  reach: Reach = "dialling";
  heardAt = 0;
  /** When it last brought a message from another phone. */
  broughtAt = 0;
  private socket: WebSocket | null = null;
  private client: ReturnType<typeof mqtt> | null = null;
  /** When the answer or the pause that is under way began, and how long it may take. */
  private wait: [since: number, longest: number] | null = [0, 0];
  private failures = 0;
  private readonly allowance = fromOneRelay();

  constructor(
    private readonly relay: Relay,
    private readonly topics: string[],
    private readonly to: Pick<RelayListener, "message"> & { connected(): void },
  ) {}

  /** Until the relay's receipt, which only paces pieces. */
  async publish(topic: string, payload: Bytes, retain = false) {
    if (this.reach === "up") await this.client!.pub({ topic, payload, qos: 1, retain }).catch(() => {});
  }

  tick() {
    const now = Date.now();
    if (!this.wait && apart(now, this.heardAt) > PROBE_AFTER_MS) this.probe(PROBE_WITHIN_MS);
    else if (this.wait && apart(now, this.wait[0]) >= this.wait[1]) this.socket ? this.fail("down") : this.dial();
  }

  probe(patience = PROBE_WITHIN_MS) {
    if (this.reach !== "up" || this.wait) return;
    this.wait = [Date.now(), patience];
    this.client!.ping().catch(() => {});
  }

  /** The network may have changed. */
  retry() {
    if (this.socket) this.probe(PROBE_ON_RETURN_MS);
    else this.dial();
  }

  close() {
    if (this.socket) this.socket.onclose = this.socket.onerror = this.socket.onmessage = null;
    this.socket?.close();
    this.client?.conn.ping(0);
    this.socket = this.client = null;
  }

  private fail(reach: Reach) {
    // One that worked until now is given another try before anybody is alarmed.
    this.reach = this.reach === "up" ? "dialling" : reach;
    this.close();
    this.wait = [Date.now(), Math.min(FIRST_PAUSE_MS * 2 ** this.failures++, LONGEST_PAUSE_MS)];
  }

  private dial() {
    this.wait = [Date.now(), DIAL_MS];
    const { url, username, password } = this.relay;
    const socket = this.socket = new WebSocket(url, ["mqtt"]);
    let undecoded = 0;
    const mqtt_pkt = (packet: Packet) => {
      undecoded = 0;
      if (this.socket === socket) this.hear(packet);
    };
    const client = this.client = mqtt({
      on_mqtt_type: { mqtt_pkt, mqtt_publish: mqtt_pkt },
      log_conn() {},
      on_error() {},
    });
    socket.addEventListener("close", () => this.socket === socket && this.fail("down"));
    // A relay could otherwise have the client gather one endless packet.
    socket.addEventListener("message", ({ data }) => {
      if ((undecoded += data.byteLength) > 2 * LARGEST_FRAME_BYTES && this.socket === socket) this.fail("down");
    });
    client.with_websock(socket);
    const client_id = toBase64(randomBytes(15)).replace(/[-_]/g, "x");
    client.connect({ client_id, username, password, keep_alive: 30, flags: { clean_start: true } })
      .then(() => client.subscribe(this.topics))
      .then(() => {
        if (this.socket !== socket) return;
        [this.reach, this.wait, this.failures, this.heardAt] = ["up", null, 0, Date.now()];
        this.to.connected();
      }, () => this.socket === socket && this.fail("down"));
  }

  private hear({ type, reason, topic, payload }: Packet) {
    const now = this.heardAt = Date.now();
    if (type === "connack" && REFUSALS.includes(Number(reason))) return this.fail("refused");
    if (this.reach === "up") this.wait = null;
    if (!payload || !this.topics.includes(topic!) || !this.allowance.take(now)) return;
    this.broughtAt = now;
    this.to.message(topic!, payload.slice());
  }
}

export class Relays {
  private readonly connections: Connection[];

  constructor(relays: Relay[], topics: string[], listener: RelayListener) {
    const connected = () => listener.connected(this.connections.filter(({ reach }) => reach === "up").length === 1);
    this.connections = relays.map((relay) => new Connection(relay, topics, { ...listener, connected }));
    this.tick();
  }

  get reach(): Reach {
    const order: Reach[] = ["up", "dialling", "refused"];
    return order.find((reach) => this.connections.some((each) => each.reach === reach)) ?? "down";
  }

  /** When any of them last showed that this phone is online. */
  get heardAt(): number {
    return Math.max(...this.connections.map(({ heardAt }) => heardAt));
  }

  publish(topic: string, payload: Bytes, retain = false) {
    for (const each of this.connections) each.publish(topic, payload, retain);
  }

  /** Copies would crowd a phone's link, so one goes by the first relay that is known to reach the others. */
  publishPiece(topic: string, payload: Bytes, byEveryRelay: boolean, taken: () => void) {
    const isInUse = ({ reach, broughtAt }: Connection) =>
      reach === "up" && apart(Date.now(), broughtAt) < HOLDER_SILENT_MS;
    const first = byEveryRelay ? undefined : this.connections.find(isInUse);
    Promise.all((first ? [first] : this.connections).map((each) => each.publish(topic, payload))).then(taken);
  }

  /** Call it several times a second. */
  tick() {
    for (const each of this.connections) each.tick();
  }

  probe() {
    for (const each of this.connections) each.probe();
  }

  retry() {
    for (const each of this.connections) each.retry();
  }

  close() {
    for (const each of this.connections) each.close();
  }
}
