/** Reading the notices of tables that this page is not at. It publishes nothing, so no holder learns of it. */

import { remembered } from "../storage.ts";
import type { Relay } from "./address.ts";
import type { Bytes } from "./bytes.ts";
import { loopbackAllowed, needsConsent, siteRelays } from "./choice.ts";
import { readInvitation } from "./invitation.ts";
import { proclaimed, type RoomKeys, roomKeys } from "./keys.ts";
import { Relays } from "./relays.ts";
import { readSummary, type TableSummary } from "./summary.ts";
import type { Haunt } from "./visited.ts";
import { type RoomNotice, TO_ALL } from "./wire.ts";

interface Overheard {
  pin: string;
  room: RoomKeys;
  topic: string;
  relays: Relay[];
}

const TICK_MS = 500;
/** A notice that is dated further ahead comes from a wrong clock, and would shut out those that follow its mending. */
const CLOCK_SKEW_MS = 600_000;
const MOST_REMEMBERED = 20;

/** The time of each table's latest notice, so that a relay cannot bring back a knock that it has ended. */
const latestNotices = remembered<[pin: string, at: number][]>("latestNotices", []);

async function toOverhear({ path, relays: used }: Haunt): Promise<Overheard[]> {
  const link = readInvitation("table", path.split("/")[2], loopbackAllowed);
  if (!link) return [];
  const relays = (link.relay ? [link.relay] : siteRelays)
    .filter((relay) => used.includes(relay.url) && !needsConsent([relay]));
  const room = await roomKeys(link.roomKey);
  return [{ pin: link.pin, room, topic: `${room.topic}/${TO_ALL}`, relays }];
}

function isLatest(pin: string, at: number): boolean {
  const [, latest = 0] = latestNotices.peek().find(([each]) => each === pin) ?? [];
  if (!(latest <= at && at < Date.now() + CLOCK_SKEW_MS)) return false;
  const others = latestNotices.peek().filter(([each]) => each !== pin);
  latestNotices.value = [[pin, at] as [string, number], ...others].slice(0, MOST_REMEMBERED);
  return true;
}

/** Until the returned function is called. A table whose link was renewed has no summary. */
export async function overhear(haunts: Haunt[], hear: (pin: string, summary: TableSummary | null) => void) {
  const tables = (await Promise.all(haunts.map(toOverhear))).flat();

  async function message(topic: string, sealed: Bytes) {
    const { pin, room } = tables.find((each) => each.topic === topic)!;
    const notice = await proclaimed<RoomNotice>(pin, room, topic, sealed).catch(() => null);
    if (notice && isLatest(pin, notice.at)) hear(pin, notice.state === "replaced" ? null : readSummary(notice.summary));
  }

  // One socket to each relay, for all the tables that use it.
  const lines = [...new Set(tables.flatMap(({ relays }) => relays))].map((relay) => {
    const topics = tables.filter(({ relays }) => relays.includes(relay)).map(({ topic }) => topic);
    return new Relays([relay], topics, { message, connected() {} });
  });
  const timer = setInterval(() => lines.forEach((each) => each.tick()), TICK_MS);
  return () => {
    clearInterval(timer);
    lines.forEach((each) => each.close());
  };
}
