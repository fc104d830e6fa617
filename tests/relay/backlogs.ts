/** What piles up when more comes than a phone can deal with. */

import type { Job, Reply } from "core/phone/jobs.ts";
import { randomBytes, toBase64 } from "core/relay/bytes.ts";
import { HeldTable } from "core/relay/held_table.ts";
import type { Holder } from "core/relay/holder.ts";
import { scriptedTable } from "./scripted.ts";
import type { Socket, World } from "./world.ts";

const REQUEST = { name: "written_rulebook", arguments: {} };
const NO_NEWS = { body: JSON.stringify({ now: 0, sent: [], wake: null, audience: "{}" }), changed: false };

async function triedOfABurst(world: World, { topics, receive }: Socket): Promise<number> {
  const { subtle } = crypto, { decrypt } = subtle;
  let tried = 0;
  subtle.decrypt = (...given) => (tried++, decrypt.apply(subtle, given));
  for (let count = 0; count < 2000; count++) receive(topics[0], randomBytes(200));
  await world.pass(1);
  subtle.decrypt = decrypt;
  return tried;
}

/** The jobs that follow a slow one during which many came, asked and went; and then one that failed. */
async function jobsAfterTrouble(world: World, holder: Holder, connection: string): Promise<Job[]> {
  const jobs: Job[] = [], endings: ((reply: Promise<Reply>) => void)[] = [];
  const runJob = (job: Job) => (jobs.push(job), new Promise<Reply>((end) => endings.push(end)));
  const table = new HeldTable("table", { runJob, receive() {}, failed() {}, showVoices() {}, now: () => world.now });
  table.begin(holder);
  await world.pass(1);
  table.joined("stays", "player");
  for (let count = 0; count < 1000; count++) {
    table.joined(`${count}`, "player");
    table.asked(`${count}`, "player", 1, { command: {} });
    table.left(`${count}`);
  }
  endings[0](Promise.resolve(NO_NEWS));
  await world.pass(200);
  endings[1](Promise.reject(new Error("the storage is full")));
  await world.pass(200);
  table.asked(connection, "player", 1, REQUEST);
  await world.pass(200);
  table.begin(holder);
  table.asked(connection, "player", 2, REQUEST);
  await world.pass(200);
  return jobs.slice(1);
}

export async function backlogs(world: World) {
  const { holder, socket, connections, asked, guests: [phone] } = await scriptedTable(world, 1);
  const tried = [await triedOfABurst(world, socket), await triedOfABurst(world, phone.socket)];

  const large = toBase64(randomBytes(50_000)), answers: (string | null)[] = [], { now, bytes } = world;
  world.every(100, () => asked.splice(0).forEach((each) => holder.answer(...each, large, { aside: true })));
  for (let count = 0; count < 10; count++) phone.guest.ask(REQUEST).then((answer) => answers.push(answer));
  await world.until("all are answered", () => answers.length === 10);
  const downloads = {
    intact: answers.filter((answer) => answer === large).length,
    bytesOneWay: (world.bytes - bytes) / 2,
    seconds: (world.now - now) / 1000,
  };
  return { tried, downloads, jobs: await jobsAfterTrouble(world, holder, connections[0]) };
}
