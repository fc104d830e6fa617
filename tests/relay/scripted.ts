/** A real holder and real guests with no table behind them, so that a scenario says exactly what is shown. */

import type { Bytes } from "core/relay/bytes.ts";
import { Holder } from "core/relay/holder.ts";
import { newHolderKey } from "core/relay/keys.ts";
import { publishing, TICK_MS } from "core/relay/limits.ts";
import { TO_HOLDER } from "core/relay/wire.ts";
import { GuestPhone } from "./guest_phone.ts";
import { newLink, VERSION } from "./holder_phone.ts";
import type { Socket, World } from "./world.ts";

export async function scriptedTable(world: World, people: number) {
  const key = await newHolderKey(), link = await newLink(key), { room } = link;
  const connections: string[] = [], asked: [connection: string, id: number][] = [], guests: GuestPhone[] = [];
  const publish = (topic: string, payload: Bytes) => world.publish(socket, topic, payload);
  const now = () => world.now, publishPiece = () => {};
  const holder = new Holder(
    { version: VERSION, now, publish, publishPiece, key, room, publishing: publishing(), metAnotherVersion() {} },
    { joined: (each) => connections.push(each), left() {}, asked: (each, _, id) => asked.push([each, id]) },
  );
  const topics = [`${room.topic}/${TO_HOLDER}`];
  const socket: Socket = { name: "holder", topics, cut: false, receive: (_, payload) => holder.receive(payload) };
  world.connect(socket);
  world.busy.add(holder.steps);
  world.every(TICK_MS, () => holder.tick());
  while (guests.length < people) {
    const guest = await GuestPhone.open(world, `guest ${guests.length}`, link);
    guests.push(guest);
    await world.until("a guest is let in", () => guest.view);
  }
  return { holder, socket, connections, asked, guests };
}
