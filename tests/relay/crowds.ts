/** A quick match on calm relays, alone and under the load that people with the link can make. */

import type { Snapshot } from "core/generated/messages.ts";
import { randomBytes } from "core/relay/bytes.ts";
import { newKeyShare } from "core/relay/keys.ts";
import { MOST_ASKS, MOST_SESSIONS } from "core/relay/limits.ts";
import { POST } from "core/relay/wire.ts";
import { Caller, newInbox } from "./caller.ts";
import { Family } from "./family.ts";
import { GuestPhone } from "./guest_phone.ts";
import type { World } from "./world.ts";

const progressOf = ({ room, deal }: Snapshot) => 1000 * room.serial + (deal?.plays ?? 0);

/** How long after the holder's screen each play is on those phones, while so many moves are made. */
export async function delays(family: Family, phones: GuestPhone[], moves: number): Promise<number[]> {
  const { world, holder } = family, shown = new Map<number, number>(), all: number[] = [];
  const start = progressOf(holder.snapshot!);
  holder.saw = (snapshot) => shown.has(progressOf(snapshot)) || shown.set(progressOf(snapshot), world.now);
  for (const phone of phones) {
    let seen = start;
    phone.saw = (snapshot) => {
      for (const [each, at] of shown) if (seen < each && each <= progressOf(snapshot)) all.push(world.now - at);
      seen = Math.max(seen, progressOf(snapshot));
    };
  }
  await family.playOn(moves);
  for (const phone of phones) phone.saw = () => {};
  return all;
}

async function timeToReturn(world: World, guest: GuestPhone): Promise<number> {
  guest.reload({ killed: true });
  const start = world.now;
  await world.until("a seated guest gets back in", () => guest.snapshot?.you.seat);
  return world.now - start;
}

export async function wholeMatch(world: World) {
  const family = await Family.gather(world, { deals: 8 });
  family.thinkingMs = () => world.between(1000, 5000);
  await world.until("the match ends", () => family.holder.snapshot?.room.phase === "over", 10_000_000);
  return { bytes: world.bytes, moves: family.moves };
}

export async function crowds(world: World) {
  const family = await Family.gather(world, { deals: 8, clock: null }), { holder, guests } = family, { link } = holder;
  const watchers: GuestPhone[] = [];
  family.thinkingMs = () => world.between(300, 1200);
  while (watchers.length < 9) watchers.push(await GuestPhone.open(world, `watcher ${watchers.length}`, link));
  await world.until("the watchers are in", () => watchers.every((each) => each.snapshot || each.refusal));
  const admitted = watchers.filter(({ refusal }) => !refusal);
  const watched = { seats: await delays(family, guests, 40), watchers: await delays(family, admitted, 20) };

  family.thinkingMs = () => 0;
  const inBusyPlay = await timeToReturn(world, guests[0]);
  family.thinkingMs = () => world.between(300, 1200);

  const callers: Caller[] = [];
  let stop = world.every(3000, async () => {
    for (const each of callers) await each.post({});
  });
  while (callers.length < MOST_SESSIONS) callers.push(await new Caller(world, link).join(`caller ${callers.length}`));
  const events = holder.jobs.flatMap((job) => job.type === "table" ? job.events : []);
  const sessions = events.filter((each) => each.type === "joined" && holder.page.holder.knows(each.connection)).length;
  const whenFull = await timeToReturn(world, guests[1]);
  stop();

  const flooder = new Caller(world, link), { point } = await newKeyShare();
  stop = world.every(100, async () => {
    if (world.chance(0.5)) world.after(world.between(0, 100), () => flooder.hello({ inbox: newInbox(), point }));
    await flooder.tellHolder(POST, randomBytes(172));
  });
  const flooded = await delays(family, guests, 15), inAFlood = await timeToReturn(world, guests[2]);
  stop();
  const losses = [...guests, ...admitted].map(({ losses }) => losses);

  for (const each of admitted) each.close();
  await world.pass(5000);
  const pest = await new Caller(world, link).join("pest"), jobs = holder.jobs.length, since = world.now;
  let id = 0;
  [holder.requestMs, holder.longestWait] = [200, 0];
  const rulebooks = () => Array.from({ length: MOST_ASKS }, () => [++id, { name: "named_rule_sets", arguments: {} }]);
  world.every(70, () => pest.post({ asks: rulebooks() }));
  await family.playOn(15);
  const requests = holder.jobs.slice(jobs).filter(({ type }) => type === "visitor").length;
  return {
    admitted: admitted.length,
    sessions,
    watched,
    flooded,
    returns: { inBusyPlay, whenFull, inAFlood },
    losses,
    pestered: { requests, seconds: (world.now - since) / 1000, longestWait: holder.longestWait },
    failures: holder.failures,
    busiestSecond: world.busiestSecond(family.phoneNames),
  };
}
