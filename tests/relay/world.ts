/** Virtual time, seeded chance, and relays in memory. */

import type { Bytes } from "core/relay/bytes.ts";

export interface Packet {
  at: number;
  from: Socket;
  topic: string;
  payload: Bytes;
}

/** One page's connection to all the relays. */
export interface Socket {
  name: string;
  topics: string[];
  /** While it is set, nothing passes either way. */
  cut: boolean;
  receive(topic: string, payload: Bytes): void;
}

/** The chance of each on one hop. */
export const CALM = { drop: 0, double: 0, late: 0 }, STORMY = { drop: 0.12, double: 0.1, late: 0.06 };
const HOP_MS = 75;

export class World {
  now = 1_800_000_000_000;
  weather = CALM;
  /** Of each phone's link, each way. */
  bytesAMs = Infinity;
  readonly published: Packet[] = [];
  /** Those that are waited for before time moves on. */
  readonly busy = new Set<{ finished(): Promise<void> }>();
  /** Sees each packet before any relay does. */
  tap = (_: Packet) => {};
  /** In and out of one relay, with MQTT's and WebSocket's own. */
  bytes = 0;
  private readonly sockets = new Set<Socket>();
  private readonly relays = [new Map<string, Bytes>(), new Map<string, Bytes>()];
  private readonly linksFreeAt = new Map<string, number>();
  private readonly agenda: { at: number; act(): unknown }[] = [];

  constructor(private seed: number) {}

  random(): number {
    this.seed = this.seed * 48271 % 2147483647;
    return this.seed / 2147483647;
  }

  chance = (of: number) => this.random() < of;
  between = (least: number, most: number) => least + Math.floor(this.random() * (most - least));
  pick = <Each>(all: Each[]) => all[this.between(0, all.length)];

  after(delay: number, act: () => unknown) {
    const at = this.now + delay, later = this.agenda.findIndex((each) => each.at > at);
    this.agenda.splice(later < 0 ? this.agenda.length : later, 0, { at, act });
  }

  /** Until the function that it returns is called. */
  every(delay: number, act: () => unknown): () => void {
    let stopped = false;
    const again = () => stopped || (this.after(delay, again), act());
    this.after(delay, again);
    return () => stopped = true;
  }

  async until(what: string, done: () => unknown, within = 60_000) {
    const end = this.now + within;
    for (await this.settle(); !done(); await this.settle()) {
      const next = this.agenda.shift();
      if (!next || next.at > end) throw new Error(`never happened: ${what}`);
      this.now = next.at;
      await next.act();
    }
  }

  async pass(time: number) {
    let over = false;
    this.after(time, () => over = true);
    await this.until("the time passes", () => over, time);
  }

  /** What it has begun is still waited for, or the real time that it takes would change the run. */
  retire(steps: { finished(): Promise<void> }) {
    this.after(1, () => this.busy.delete(steps));
  }

  connect(socket: Socket) {
    this.sockets.add(socket);
    for (const retained of this.relays) {
      for (const [topic, payload] of retained) if (socket.topics.includes(topic)) this.deliver(socket, topic, payload);
    }
  }

  disconnect(socket: Socket) {
    this.sockets.delete(socket);
  }

  publish(from: Socket, topic: string, payload: Bytes, retain = false, relays = this.relays) {
    if (!this.sockets.has(from)) return;
    const packet = { at: this.now, from, topic, payload };
    this.published.push(packet);
    if (from.cut) return;
    this.tap(packet);
    const readers = [...this.sockets].filter(({ topics }) => topics.includes(topic));
    this.bytes += (1 + readers.length) * (payload.length + topic.length + 16);
    for (const retained of relays) {
      this.hop(() => {
        if (retain) retained.set(topic, payload);
        for (const each of this.sockets) if (each.topics.includes(topic)) this.deliver(each, topic, payload);
      }, this.carry(`from ${from.name}`, payload.length));
    }
  }

  /** Its receipt may be lost. */
  publishPiece(from: Socket, topic: string, payload: Bytes, byEveryRelay: boolean, taken: () => void) {
    this.publish(from, topic, payload, false, byEveryRelay ? this.relays : this.relays.slice(0, 1));
    this.hop(() => from.cut || this.hop(taken, this.carry(`to ${from.name}`, 0)), this.carry(`from ${from.name}`, 0));
  }

  /** The most that any one phone has published within a second. */
  busiestSecond(names: string[]): number {
    return Math.max(...names.map((name) => {
      const times = this.published.filter(({ from }) => from.name === name).map(({ at }) => at);
      let first = 0;
      return times.reduce((most, at, last) => {
        while (at - times[first] > 1000) first++;
        return Math.max(most, last - first + 1);
      }, 0);
    }));
  }

  private deliver(to: Socket, topic: string, payload: Bytes) {
    const arrive = () => this.sockets.has(to) && !to.cut && to.receive(topic, payload);
    this.hop(arrive, this.carry(`to ${to.name}`, payload.length));
  }

  /** How long a link takes over these bytes, and those that are before them. */
  private carry(link: string, bytes: number): number {
    const freeAt = Math.max(this.now, this.linksFreeAt.get(link) ?? 0) + Math.ceil(bytes / this.bytesAMs);
    this.linksFreeAt.set(link, freeAt);
    return freeAt - this.now;
  }

  private hop(arrive: () => void, queued: number) {
    const { drop, double, late } = this.weather;
    if (this.chance(drop)) return;
    for (let copies = this.chance(double) ? 2 : 1; copies; copies--) {
      const takes = this.chance(late) ? this.between(0, 9000) : late ? this.between(10, 200) : HOP_MS;
      this.after(queued + takes, arrive);
    }
  }

  /** Twice, since what the first round finishes may start a job, whose news is sent in turn. */
  private async settle() {
    for (let round = 0; round < 2; round++) {
      for (let turns = 0; turns < 6; turns++) await null;
      for (const each of this.busy) await each.finished();
    }
  }
}
