/** The real `Holder` and `HeldTable`, driven as `Station` and `HolderLine` drive them in a browser. */

import type { Ask, ChatLine, ServerMessage, Snapshot } from "core/generated/messages.ts";
import type { Job, Reply } from "core/phone/jobs.ts";
import { type Bytes, fromBase64 } from "core/relay/bytes.ts";
import { HeldTable } from "core/relay/held_table.ts";
import { Holder } from "core/relay/holder.ts";
import { type HolderKey, newHolderKey, newRoomKey, pinOf, type RoomKeys, roomKeys } from "core/relay/keys.ts";
import { publishing, TICK_MS } from "core/relay/limits.ts";
import { TO_HOLDER } from "core/relay/wire.ts";
import type { SharedVoices } from "core/speech.ts";
import { askPython } from "./engine.ts";
import type { Socket, World } from "./world.ts";

export const VERSION = "1";
/** As in `relays.ts`. */
const PROBE_AFTER_MS = 6000, PROBE_WITHIN_MS = 4000, ROUND_TRIP_MS = 150;

export interface Link {
  roomKey: string;
  room: RoomKeys;
  pin: string;
}

export type Instant = "before a job" | "before a reply" | "while sending";

export async function newLink(key: HolderKey): Promise<Link> {
  const roomKey = newRoomKey();
  return { roomKey, room: await roomKeys(roomKey), pin: await pinOf(fromBase64(key.point)) };
}

/** All that dies with the page. */
class Page {
  readonly table: HeldTable;
  readonly answers = new Map<number, (answer: ServerMessage | null) => void>();
  holder!: Holder;
  /** Of a link that has been renewed. */
  former?: Holder;
  socket!: Socket;
  dead = false;
  frozen = false;
  up = true;
  private readonly publishing = publishing();
  private heardAt = 0;
  private probedAt: number | null = null;
  private engineFreeAt = 0;

  constructor(private readonly phone: HolderPhone, private readonly world: World) {
    this.table = new HeldTable(phone.table, {
      runJob: (job) => this.runJob(job),
      now: () => world.now,
      showVoices: (voices) => phone.voices = voices,
      receive: (message) => {
        if (this.dead) return;
        if (message.type === "snapshot") phone.see(message);
        if (message.type === "chat") phone.heard(phone.chat = message.lines);
        if (message.type === "done" || message.type === "refused") this.answers.get(message.id!)?.(message);
      },
      failed: (error) => {
        phone.failures.push(String(error));
        world.after(1500, () => this.begin());
      },
    });
    world.busy.add(this.table.clips.steps);
    const stop = world.every(TICK_MS, () => this.dead ? stop() : this.frozen || this.tick());
    this.enterRoom();
  }

  enterRoom() {
    const socket: Socket = this.socket = {
      name: "holder",
      topics: [`${this.phone.link.room.topic}/${TO_HOLDER}`],
      cut: false,
      receive: (_, payload) => {
        if (this.frozen || !this.up) return;
        this.heardAt = this.world.now;
        receiver().receive(payload);
      },
    };
    const receiver = () => this.socket === socket ? this.holder : this.former!;
    this.world.connect(socket);
    this.begin();
  }

  begin() {
    const { world, phone, socket, publishing } = this, { key, link: { room } } = phone;
    if (this.dead) return;
    if (this.holder && this.holder !== this.former) {
      this.holder.end();
      world.retire(this.holder.steps);
    }
    const publish = (topic: string, payload: Bytes, retain?: boolean) => {
      if (this.up) world.publish(socket, topic, payload, retain);
      if (!this.dead) phone.reach("while sending");
    };
    const now = () => world.now, publishPiece = world.publishPiece.bind(world, socket);
    const around = { version: VERSION, now, publish, publishPiece, key, room, publishing, metAnotherVersion() {} };
    this.table.begin(this.holder = new Holder(around, this.table));
    world.busy.add(this.holder.steps);
    [this.up, this.heardAt, this.probedAt] = [true, world.now, null];
  }

  private tick() {
    const { now } = this.world, probe = () => void (this.probedAt ??= now);
    if (!this.up && !this.socket.cut) this.begin();
    if (now - this.heardAt > PROBE_AFTER_MS) probe();
    if (this.probedAt !== null && now - this.probedAt >= ROUND_TRIP_MS) {
      if (!this.socket.cut) [this.heardAt, this.probedAt] = [now, null];
      else if (now - this.probedAt >= PROBE_WITHIN_MS) this.up = false;
    }
    this.holder.tick();
    this.former?.tick();
    if (!this.phone.locked) this.table.tick(now, { up: this.up, heardAt: this.heardAt, probe });
  }

  /** One at a time, as in the worker. A job that is killed never answers. */
  private runJob(job: Job): Promise<Reply> {
    const { world, phone } = this, takes = job.type === "visitor" ? phone.requestMs : world.between(10, 40);
    if (job.type === "table") phone.longestWait = Math.max(phone.longestWait, this.engineFreeAt - world.now);
    this.engineFreeAt = Math.max(this.engineFreeAt, world.now) + takes;
    return new Promise((resolve, reject) =>
      world.after(this.engineFreeAt - world.now, () => {
        if (!this.dead) phone.reach("before a job");
        if (this.dead) return;
        phone.jobs.push(job);
        const { reply, refusal } = askPython("run", { job: JSON.stringify(job), now: world.now / 1000 });
        if (reply?.changed) phone.reach("before a reply");
        if (!this.dead) refusal ? reject(refusal) : resolve(reply);
      })
    );
  }
}

export class HolderPhone {
  readonly name = "holder";
  readonly jobs: Job[] = [];
  readonly failures: string[] = [];
  /** The times during which he could hear nobody. */
  readonly absences: [from: number, to: number][] = [];
  readonly kills: Record<string, number> = {};
  snapshot?: Snapshot;
  chat: ChatLine[] = [];
  voices: SharedVoices = {};
  /** Kills the page when it next comes to that. */
  doom?: Instant;
  locked = false;
  requestMs = 30;
  /** Of a table's job for the engine. */
  longestWait = 0;
  saw = (_: Snapshot) => {};
  heard = (_: ChatLine[]) => {};
  page: Page;
  private asked = 0;

  private constructor(readonly world: World, readonly table: string, readonly key: HolderKey, public link: Link) {
    this.page = new Page(this, world);
  }

  static async open(world: World, name: string, settings: object): Promise<HolderPhone> {
    const key = await newHolderKey(), table = askPython("open", { name, settings, now: world.now / 1000 });
    return new HolderPhone(world, table, key, await newLink(key));
  }

  get isThere(): boolean {
    return !this.page.dead && !this.page.frozen && !this.locked;
  }

  get clips() {
    return this.page.table.clips;
  }

  see(snapshot: Snapshot) {
    this.saw(this.snapshot = snapshot);
  }

  ask(command: Ask["command"]): Promise<ServerMessage | null> {
    const id = ++this.asked, { answers, table } = this.page;
    table.send({ type: "ask", id, command });
    return new Promise((settle) => answers.set(id, settle));
  }

  async speak(clip: Uint8Array) {
    return this.ask({ type: "speak", name: "", id: await this.clips.keepSpeech(clip) });
  }

  hear(id: string) {
    return Promise.resolve(this.clips.clip(id));
  }

  reach(instant: Instant) {
    if (instant === this.doom) this.kill(instant);
  }

  /** He opens the page again a little later. */
  kill(instant = "idle") {
    const { world, page } = this, away = world.chance(0.1) ? world.between(15_000, 40_000) : world.between(1100, 4000);
    this.kills[instant] = (this.kills[instant] ?? 0) + 1;
    [page.dead, this.doom, this.snapshot, this.voices] = [true, undefined, undefined, {}];
    world.disconnect(page.socket);
    world.retire(page.holder.steps);
    world.retire(page.table.clips.steps);
    for (const settle of page.answers.values()) settle(null);
    this.beAbsent(away, () => this.page = new Page(this, world));
  }

  lock(time: number) {
    const { page } = this;
    this.locked = true;
    page.holder.goAway();
    this.world.after(50, () => page.frozen = true);
    this.beAbsent(time, () => {
      this.locked = page.frozen = false;
      page.begin();
    });
  }

  /** As a laptop that sleeps, and tells the page nothing. */
  freeze(time: number) {
    this.page.frozen = true;
    this.beAbsent(time, () => this.page.frozen = false);
  }

  cutOff(time: number) {
    this.page.socket.cut = true;
    this.beAbsent(time, () => this.page.socket.cut = false);
  }

  async renew() {
    const { page, world } = this, { socket } = page;
    this.link = await newLink(this.key);
    (page.former = page.holder).moveTo(this.link.roomKey);
    world.after(8000, () => world.disconnect(socket));
    page.enterRoom();
  }

  private beAbsent(time: number, comeBack: () => void) {
    this.absences.push([this.world.now, this.world.now + time]);
    this.world.after(time, comeBack);
  }
}
