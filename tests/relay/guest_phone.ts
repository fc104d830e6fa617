/** The real `Guest`, driven as `Visit` and `GuestLine` drive it in a browser. */

import type { Ask, ChatLine, Refused, ServerMessage, Snapshot } from "core/generated/messages.ts";
import { GuestClips } from "core/relay/clips/guest_clips.ts";
import type { View } from "core/relay/frames.ts";
import { Guest } from "core/relay/guest.ts";
import { passFor, roomKeys } from "core/relay/keys.ts";
import { TICK_MS } from "core/relay/limits.ts";
import { joinSnapshot } from "core/relay/snapshots.ts";
import type { RoomNotice, Word } from "core/relay/wire.ts";
import type { SharedVoices } from "core/speech.ts";
import { type Link, VERSION } from "./holder_phone.ts";
import type { Socket, World } from "./world.ts";

export class GuestPhone {
  readonly notices: RoomNotice[] = [];
  /** Missing while the line is down. */
  snapshot?: Snapshot;
  view?: View;
  refusal?: Refused;
  losses = 0;
  chat: ChatLine[] = [];
  voices: SharedVoices = {};
  saw = (_: Snapshot) => {};
  heard = (_: ChatLine[]) => {};
  clips!: GuestClips;
  guest!: Guest;
  socket!: Socket;
  pass!: string;
  private stop = () => {};

  private constructor(readonly world: World, readonly name: string, public link: Link) {}

  static async open(world: World, name: string, link: Link): Promise<GuestPhone> {
    const phone = new GuestPhone(world, name, link);
    phone.pass = await passFor(link.pin, name);
    phone.openPage();
    return phone;
  }

  async ask(command: Ask["command"]): Promise<ServerMessage | null> {
    return JSON.parse(await this.guest.ask({ command }) ?? "null");
  }

  async speak(clip: Uint8Array): Promise<ServerMessage | null> {
    const command = { type: "speak", name: "", id: await this.clips.hand(clip) };
    return JSON.parse(await this.clips.speak(command) ?? "null");
  }

  hear(id: string) {
    return this.clips.hear(id);
  }

  /** A page that is killed says no goodbye. */
  close({ killed = false } = {}) {
    const { world, guest, socket } = this;
    this.stop();
    this.clips.lose();
    this.snapshot = undefined;
    if (killed) world.disconnect(socket);
    guest.leave();
    world.retire(guest.steps);
    world.after(1, () => world.disconnect(socket));
  }

  reload({ killed = false } = {}) {
    this.close({ killed });
    this.world.after(1100, () => this.openPage());
  }

  cutOff(time: number) {
    const { socket, guest } = this;
    socket.cut = true;
    this.world.after(time, () => {
      socket.cut = false;
      guest.wake();
    });
  }

  private openPage() {
    if (this.clips) this.world.retire(this.clips.downloads.steps);
    this.voices = {};
    this.clips = new GuestClips(() => this.world.now, () => this.guest, (voices) => this.voices = voices);
    this.world.busy.add(this.clips.downloads.steps);
    this.load();
  }

  private load() {
    const { world, name, pass, link: { room, pin } } = this;
    const guest = this.guest = new Guest({
      version: VERSION,
      now: () => world.now,
      publish: (topic, payload) => world.publish(socket, topic, payload),
      publishPiece: (...given) => world.publishPiece(socket, ...given),
      room,
      pin,
      pass,
    }, {
      notice: (notice) => this.notices.push(notice),
      view: (view, before) => this.see(view, before),
      piece: (sealed) => this.clips.downloads.receive(sealed),
      lost: () => {
        [this.snapshot, this.losses] = [undefined, this.losses + 1];
        this.clips.lose();
      },
      metAnotherVersion() {},
    });
    const socket: Socket = { name, topics: guest.topics, cut: false, receive: guest.receive.bind(guest) };
    world.connect(this.socket = socket);
    world.busy.add(guest.steps);
    this.stop = world.every(TICK_MS, () => {
      guest.tick();
      this.clips.tick();
    });
  }

  private show(view: View, before: View) {
    if (view.common) {
      this.clips.seeSeat(this.snapshot = joinSnapshot(view));
      this.saw(this.snapshot);
    }
    // Some scenarios have no table, and show any text as the chat.
    if (view.chat === before.chat || !view.common) return;
    const { lines, ...labels } = JSON.parse(view.chat);
    this.clips.seeLabels(labels);
    this.heard(this.chat = lines);
  }

  private see(view: View, before: View) {
    const word: Word | null = JSON.parse(view.word || "null");
    this.view = view;
    if (!word) return this.show(view, before);
    this.close();
    if (word.type === "refused") return this.refusal = word;
    const { roomKey } = word;
    if (!roomKey) return;
    this.world.after(2, async () => {
      this.link = { ...this.link, roomKey, room: await roomKeys(roomKey) };
      this.load();
    });
  }
}
