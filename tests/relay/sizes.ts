/** What the sizes of frames, and who gets them, show of a hand. */

import type { HandView, Snapshot } from "core/generated/messages.ts";
import { Uploads } from "core/relay/clips/uploads.ts";
import { BLANK, packFrame, type RelayFrame, unpackFrame } from "core/relay/frames.ts";
import { PIECE_BYTES, TICK_MS } from "core/relay/limits.ts";
import { splitSnapshot } from "core/relay/snapshots.ts";
import { scriptedTable } from "./scripted.ts";
import { World } from "./world.ts";

interface Given {
  /** For each seat of each deal, in order. */
  hands: HandView[][];
  /** As the engine words them. */
  answers: string[];
}

function split(hand: HandView, table: object = {}) {
  const you = { seat: 1, hand, decision: 123_045, autopilot: false, timed_out: false };
  return splitSnapshot({ ...table, you } as Snapshot);
}

/** The sizes that frames have, by the room that they are given. Each starts from a blank view or any earlier one. */
export function rooms(world: World, { hands, answers }: Given) {
  const sizes: Record<number, number[]> = {}, fullest: Record<number, number> = {};
  let garbled = 0;
  for (const ofOneSeat of hands) {
    const earlier = [BLANK];
    for (
      const { part: { own }, room } of ofOneSeat.map((hand) =>
        split(hand, { deal: { offer: hand.options.length > 0 } })
      )
    ) {
      const view = { ...BLANK, own: own! };
      if (earlier.some((each) => each.own === own)) continue;
      for (const from of [BLANK, world.pick(earlier)]) {
        const frame: RelayFrame = { number: 12_345, base: 12_340, now: world.now, view, answers: [] };
        fullest[room] = Math.max(fullest[room] ?? 0, packFrame(frame, from, 0).length);
        if (world.chance(0.7)) frame.answers.push([1234, world.pick(answers)]);
        const packed = packFrame(frame, from, room);
        sizes[room] = [...new Set([...sizes[room] ?? [], packed.length])];
        const unpacked = unpackFrame(packed, new Map([[frame.base, from]]));
        garbled += Number(JSON.stringify(unpacked) !== JSON.stringify(frame));
      }
      earlier.push(view);
    }
  }
  return { sizes, fullest, garbled };
}

/** All that a subscriber sees of some turns in which one seat has a claim and passes. Its first answer is lost. */
async function traceOf(claimer: number, { hands, answers }: Given) {
  const world = new World(1), { holder, connections, asked, guests } = await scriptedTable(world, 3);
  const plain = hands[0].find(({ options }) => !options.length)!, discards: number[] = [];
  const claiming = hands.flat().find(({ options, waits }) =>
    waits.length && options.some(({ verb }) => verb === "pass")
  )!;
  const show = (seat: number, hand: HandView, offer: boolean) => {
    const { part, room } = split(hand, { discards, deal: { offer } });
    holder.show(connections[seat], part, room);
  };
  const discard = async (claimed: boolean) => {
    discards.push(world.between(0, 1e9));
    for (const seat of guests.keys()) show(seat, claimed && seat === claimer ? claiming : plain, claimed);
    await world.pass(1300);
  };
  // Through the first claim, one of them is sending pieces, which name him.
  const uploads = new Uploads(() => world.now, () => guests[0].guest);
  uploads.send("speech", new Uint8Array(50 * PIECE_BYTES));
  world.every(TICK_MS, uploads.tick);
  for (const answerLost of [false, true, false]) {
    await discard(false);
    await discard(true);
    let answered = false;
    guests[claimer].ask({ type: "act", decision: 123_045, action: "pass" }).then(() => answered = true);
    await world.pass(300);
    // Somebody else has a claim too, so the table looks the same.
    show(claimer, plain, true);
    holder.answer(...asked.pop()!, answers[0]);
    guests[claimer].socket.cut = answerLost;
    await world.pass(400);
    guests[claimer].socket.cut = false;
    await world.pass(1300);
    if (!answered) throw new Error("a pass was never answered");
    uploads.abandon();
  }
  for (let turns = 0; turns < 6; turns++) await discard(false);
  const inboxOf = (topic: string) => guests.findIndex(({ socket }) => socket.topics[1] === topic);
  return world.published.map(({ at, topic, payload }) => [at, inboxOf(topic), payload.length]);
}

export async function claims(_: World, given: Given) {
  return [await traceOf(0, given), await traceOf(1, given), await traceOf(2, given)];
}
