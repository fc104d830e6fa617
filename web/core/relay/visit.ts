/** A guest's stay at a table or a pad that somebody else's phone holds. */

import type { Refused } from "../generated/messages.ts";
import { version } from "../offline/release.ts";
import { PHONE_UNREACHABLE, Refusal } from "../refusal.ts";
import type { Bytes } from "./bytes.ts";
import { siteRelays } from "./choice.ts";
import type { View } from "./frames.ts";
import { Guest } from "./guest.ts";
import { KEY, pathOf, type RelayLink } from "./invitation.ts";
import { passFor, roomKeys } from "./keys.ts";
import { TICK_MS } from "./limits.ts";
import { Relays } from "./relays.ts";
import type { Response } from "./requests.ts";
import { RelayEnd } from "./state.ts";
import type { Question, RoomNotice, Word } from "./wire.ts";

export interface Visitor {
  /** With each frame. `now` is the holder's time, in milliseconds. */
  view(view: View, before: View, now: number): void;
  /** Whatever was asked and not answered may or may not have happened. */
  lost(): void;
  /** The visit is over. */
  refused(refusal: Refused): void;
  metAnotherVersion(): void;
  piece?(sealed: Bytes): void;
  tick?(): void;
}

const FAREWELL_MS = 300;
const RETURNS = ["visibilitychange", "online", "offline", "pageshow"];

export class Visit extends RelayEnd {
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private room?: { guest: Guest; relays: Relays };
  private replaced = false;
  private closed = false;

  constructor(private link: RelayLink, private readonly secret: string, private readonly visitor: Visitor) {
    super();
    for (const event of RETURNS) addEventListener(event, this.onReturn, true);
    addEventListener("pagehide", this.onPageHide);
    this.enter();
  }

  /** It changes when the link is renewed. */
  get guest(): Guest | undefined {
    return this.room?.guest;
  }

  /** The answer's JSON, or null if the line was lost. */
  async ask(question: Question): Promise<string | null> {
    return await this.room?.guest.ask(question) ?? null;
  }

  /** One of the few requests that a holder's engine answers for his guests. */
  async request(name: string, given: object) {
    const text = await this.ask({ name, arguments: given });
    if (text === null) throw new Refusal(PHONE_UNREACHABLE);
    const response: Response = JSON.parse(text);
    if ("reply" in response) return response.reply;
    throw new Refusal(response.refusal.text, response.refusal.status, response.refusal.kind);
  }

  close() {
    this.closed = true;
    clearInterval(this.timer);
    for (const event of RETURNS) removeEventListener(event, this.onReturn, true);
    removeEventListener("pagehide", this.onPageHide);
    this.leave();
  }

  private async enter() {
    const { link } = this, { pin, relay } = link;
    this.invitation.value = pathOf(link);
    const [room, pass] = await Promise.all([roomKeys(link.roomKey), passFor(pin, this.secret)]);
    if (this.closed) return;
    const publish = (topic: string, payload: Bytes) => relays.publish(topic, payload);
    const publishPiece: Relays["publishPiece"] = (...given) => relays.publishPiece(...given);
    const guest = new Guest({ version, now: Date.now, publish, publishPiece, room, pin, pass }, {
      notice: (notice) => this.readNotice(notice),
      view: (view, before, now) => this.see(view, before, now),
      lost: () => this.lose(),
      piece: this.visitor.piece,
      metAnotherVersion: () => {
        this.note({ holder: "outdated" });
        this.visitor.metAnotherVersion();
      },
    });
    const relays = new Relays(relay ? [relay] : siteRelays, guest.topics, {
      message: (topic, payload) => guest.receive(topic, payload),
      connected: () => guest.wake(),
    });
    this.room = { guest, relays };
  }

  private leave() {
    const { room } = this;
    this.room = undefined;
    room?.guest.leave();
    setTimeout(() => room?.relays.close(), FAREWELL_MS);
  }

  private lose() {
    this.note({ holder: this.replaced ? "replaced" : "sought" });
    this.visitor.lost();
  }

  private readNotice({ state, summary }: RoomNotice) {
    this.replaced ||= state === "replaced";
    const { holder } = this.state.peek(), unchanged = holder === "here" || (holder === "outdated" && state === "here");
    this.note({
      summary,
      holder: unchanged ? holder : this.replaced ? "replaced" : state === "away" ? "away" : "sought",
    });
  }

  private see(view: View, before: View, now: number) {
    const word: Word | null = JSON.parse(view.word || "null");
    if (!word) {
      this.note({ holder: "here" });
      return this.visitor.view(view, before, now);
    }
    this.leave();
    if (word.type === "refused") return this.visitor.refused(word);
    const { roomKey } = word;
    this.replaced = !roomKey || !KEY.test(roomKey);
    this.lose();
    if (this.replaced) return;
    this.link = { ...this.link, roomKey: roomKey! };
    this.enter();
  }

  private tick() {
    if (!this.room) return;
    const { relays, guest } = this.room;
    relays.tick();
    guest.tick();
    this.visitor.tick?.();
    this.note({ reach: relays.reach });
  }

  private readonly onReturn = () => {
    if (document.hidden) return;
    this.room?.relays.retry();
    this.room?.guest.wake();
  };

  private readonly onPageHide = ({ persisted }: PageTransitionEvent) => void (persisted || this.leave());
}
