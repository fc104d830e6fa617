/** Keeps a table or a pad within its guests' reach for as long as the holder's page is in sight. */

import { version } from "../offline/release.ts";
import { siteRelays } from "./choice.ts";
import type { Hearing } from "./held_table.ts";
import { Holder, type Reception } from "./holder.ts";
import { pathOf } from "./invitation.ts";
import { type RoomKeys, roomKeys } from "./keys.ts";
import { publishing, TICK_MS } from "./limits.ts";
import { type HeldLink, invitationOf, renewed } from "./links.ts";
import { Relays } from "./relays.ts";
import { RelayEnd } from "./state.ts";
import { TO_HOLDER } from "./wire.ts";

export interface Service extends Reception {
  /** The holder has come, or come back, and no guest is there yet. */
  begin(holder: Holder): void;
  tick?(now: number, hearing: Hearing): void;
}

/** The room of one link. */
interface Room {
  keys: RoomKeys;
  relays: Relays;
  holder?: Holder;
}

/** Long enough for a last word to reach the guests. */
const FAREWELL_MS = 1000, MOVING_MS = 8000;
const RETURNS = ["online", "offline", "pageshow"];

export class Station extends RelayEnd {
  private readonly publishing = publishing();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private room?: Room;
  private closed = false;
  private letGo = () => {};

  constructor(
    private link: HeldLink,
    private readonly service: Service,
    private readonly metAnotherVersion: () => void,
  ) {
    super();
    document.addEventListener("visibilitychange", this.followSight);
    addEventListener("pagehide", this.goAway);
    for (const event of RETURNS) addEventListener(event, this.checkRelays);
    // Two tabs would each take the other's guests for absent, so the later one takes over.
    navigator.locks.request(`nanchang.holder ${link.pin}`, { steal: true }, () => {
      return new Promise<void>((resolve) => this.closed ? resolve() : this.letGo = resolve);
    }).catch(() => {
      if (this.closed) return;
      this.note({ holder: "elsewhere" });
      this.close({ quietly: true });
    });
    this.open();
  }

  /** Every guest must come again, and nothing that they did until now is remembered. */
  begin() {
    const { room, link: { key }, publishing, metAnotherVersion } = this;
    if (!room || this.closed || document.hidden) return;
    room.holder?.end();
    const publish = room.relays.publish.bind(room.relays);
    const publishPiece = room.relays.publishPiece.bind(room.relays);
    const around = {
      version,
      now: Date.now,
      publish,
      publishPiece,
      key,
      room: room.keys,
      publishing,
      metAnotherVersion,
    };
    this.service.begin(room.holder = new Holder(around, this.service));
    this.note({ holder: "here" });
  }

  async renew() {
    this.link = await renewed(this.link);
    this.room?.holder?.moveTo(this.link.roomKey);
    this.leaveRoom(MOVING_MS);
    await this.open();
  }

  close({ quietly = false } = {}) {
    this.closed = true;
    clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.followSight);
    removeEventListener("pagehide", this.goAway);
    for (const event of RETURNS) removeEventListener(event, this.checkRelays);
    this.letGo();
    if (quietly) this.room?.holder?.end();
    else this.room?.holder?.goAway();
    this.leaveRoom(FAREWELL_MS);
  }

  private async open() {
    const invitation = invitationOf(this.link), keys = await roomKeys(invitation.roomKey);
    if (this.closed || this.link.roomKey !== invitation.roomKey) return;
    const relays = new Relays(invitation.relay ? [invitation.relay] : siteRelays, [`${keys.topic}/${TO_HOLDER}`], {
      message: (_, payload) => room.holder?.receive(payload),
      // While no relay answered the holder was as good as away, and that time is on nobody's clock.
      connected: (first) => first && room === this.room && !document.hidden ? this.begin() : room.holder?.announce(),
    });
    const room: Room = this.room = { keys, relays };
    this.invitation.value = pathOf(invitation);
    this.begin();
  }

  private leaveRoom(after: number) {
    const { room } = this;
    if (!room) return;
    this.room = undefined;
    const timer = setInterval(() => room.holder?.tick(), TICK_MS);
    setTimeout(() => {
      clearInterval(timer);
      room.relays.close();
    }, after);
  }

  private tick() {
    if (!this.room) return;
    const { relays, holder } = this.room;
    relays.tick();
    holder?.tick();
    const { reach, heardAt } = relays;
    this.note({ reach });
    if (this.state.peek().holder !== "here") return;
    this.service.tick?.(Date.now(), { up: reach === "up", heardAt, probe: () => relays.probe() });
  }

  private readonly checkRelays = () => this.room?.relays.retry();

  private readonly goAway = () => {
    this.room?.holder?.goAway();
    this.note({ holder: "away" });
  };

  /** A hidden page may be frozen at any instant, so it says at once that it is away. */
  private readonly followSight = () => {
    if (document.hidden) return this.goAway();
    this.checkRelays();
    this.begin();
  };
}
