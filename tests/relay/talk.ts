/** Voice messages and recorded voices at a table that is in play. */

import type { ServerMessage } from "core/generated/messages.ts";
import { type Bytes, encode, fromBase64, joined, randomBytes } from "core/relay/bytes.ts";
import { aside, type Labels, piecesOf } from "core/relay/clips/parcels.ts";
import { parcelKey, seal, unseal } from "core/relay/keys.ts";
import { LARGEST_POST_BYTES, PIECE_BYTES, SPEECH_KEPT_MS } from "core/relay/limits.ts";
import { ASIDE, TO_HEARERS } from "core/relay/wire.ts";
import { packSpeech, type RecordedWords, SPEECH_RATE } from "core/speech.ts";
import { Caller } from "./caller.ts";
import { delays } from "./crowds.ts";
import { Family } from "./family.ts";
import { GuestPhone } from "./guest_phone.ts";
import type { HolderPhone } from "./holder_phone.ts";
import { CALM, type Packet, STORMY, type World } from "./world.ts";

type Phone = HolderPhone | GuestPhone;

/** A second, in bytes a millisecond. */
const MEGABIT = 125;

const same = (one?: Uint8Array | null, other?: Uint8Array) => String(one) === String(other);
const wordsOf = (answer: ServerMessage | null) => answer?.type === "refused" ? answer.text[1] : answer?.type ?? null;
const labelsOf = (phone: GuestPhone): Labels => JSON.parse(phone.view!.chat);

function noise(world: World, seconds: number): Bytes {
  return packSpeech(new Float32Array(seconds * SPEECH_RATE).map(() => world.random() - 0.5));
}

async function outcome<Value>(world: World, work: Promise<Value>): Promise<Value> {
  let settled = false;
  work.finally(() => settled = true);
  await world.until("an answer comes", () => settled, 120_000);
  return work;
}

/** With the bytes of MQTT and WebSocket. A first frame is large too, so these are counted only while nobody arrives. */
function piecesFrom(packets: Packet[], name: string) {
  const pieces = packets.filter(({ from, payload }) => from.name === name && payload.length > LARGEST_POST_BYTES);
  return {
    count: pieces.length,
    bytes: pieces.reduce((sum, each) => sum + each.payload.length + each.topic.length + 16, 0),
  };
}

/** Each listener fetches it as soon as he sees its line. */
async function say(world: World, speaker: Phone, listeners: Phone[], clip: Bytes) {
  const start = world.now,
    packets = world.published.length,
    before = listeners.map(({ chat }) => chat.slice(-1)[0]?.number ?? 0);
  const hearings = listeners.map((phone, at) =>
    new Promise<{ after: number; got: string; seconds: number }>((settle) => {
      phone.heard = async (lines) => {
        const speech = lines.find(({ number, speech }) => speech && number > before[at])?.speech;
        if (!speech) return;
        phone.heard = () => {};
        const heard = await phone.hear(speech.id), got = heard ? same(heard, clip) ? "it" : "another" : "nothing";
        settle({ after: world.now - start, got, seconds: speech.seconds });
      };
    })
  );
  const answer = wordsOf(await outcome(world, speaker.speak(clip)));
  const heard = answer === "done" ? await outcome(world, Promise.all(hearings)) : [];
  const sent = world.published.slice(packets);
  return { answer, heard, bySpeaker: piecesFrom(sent, speaker.name), byHolder: piecesFrom(sent, "holder") };
}

async function comeToWatch(world: World, { holder }: Family, name: string): Promise<GuestPhone> {
  const watcher = await GuestPhone.open(world, name, holder.link);
  await world.until(`${name} is let in`, () => watcher.view?.chat);
  return watcher;
}

async function gather(world: World) {
  const family = await Family.gather(world, { deals: 8, clock: null }), phones = [family.holder, ...family.guests];
  family.thinkingMs = () => world.between(600, 2500);
  await family.playOn(2);
  return {
    family,
    phones,
    holder: family.holder,
    guests: family.guests,
    others: (speaker: Phone) => phones.filter((each) => each !== speaker),
  };
}

export async function speaking(world: World) {
  world.bytesAMs = MEGABIT;
  const { family, holder, guests, phones, others } = await gather(world);
  const inTurn = async (seconds: number, rounds: number) => {
    const all = [];
    for (let round = 0; round < rounds; round++) {
      for (const phone of phones) {
        await world.pass(world.between(1100, 2200));
        all.push(await say(world, phone, others(phone), noise(world, seconds)));
      }
    }
    return all;
  };
  const short = await inTurn(3, 2), long = await inTurn(10, 2);

  const inSilence = await delays(family, guests, 25);
  const stop = world.every(4000, () => void world.pick(phones).speak(noise(world, 10)));
  const inTalk = await delays(family, guests, 25);
  stop();
  await world.pass(5000);

  world.weather = STORMY;
  const stormy = await inTurn(10, 2);
  world.weather = CALM;
  await world.pass(15_000);

  const watchers: GuestPhone[] = [], clip = noise(world, 10);
  while (watchers.length < 8) watchers.push(await comeToWatch(world, family, `watcher ${watchers.length}`));
  const crowded = await say(world, guests[0], [...others(guests[0]), ...watchers], clip);
  for (const each of watchers) each.close();

  await family.pause();
  const { id } = holder.chat.slice(-1)[0].speech!, late = await comeToWatch(world, family, "latecomer");
  const hears = async (phone: Phone) => same(await outcome(world, phone.hear(id)), clip) || await phone.hear(id);
  const replays: Record<string, unknown> = { late: await hears(late), own: await hears(guests[0]) };
  late.close();
  holder.lock(3000);
  guests[1].reload();
  await world.pass(8000);
  replays.afterReloading = await hears(guests[1]);
  await world.pass(SPEECH_KEPT_MS);
  replays.expired = [await hears(holder), await hears(guests[0]), await hears(guests[1])];
  return {
    short,
    long,
    inSilence,
    inTalk,
    stormy,
    crowded,
    replays,
    busiestSecond: world.busiestSecond(family.phoneNames),
  };
}

export async function heckling(world: World) {
  const { family, holder, guests, others } = await gather(world), [ann, bo] = guests, { room } = holder.link;
  const pest = await comeToWatch(world, family, "pest"), caller = new Caller(world, holder.link);
  const tries = async (work: Promise<ServerMessage | null>) => wordsOf(await outcome(world, work));
  const judge = (sanction: "silenced" | "expelled") =>
    outcome(world, holder.ask({ type: "moderate", watcher: holder.snapshot!.you.watchers[0].id, sanction }));
  const refusals: Record<string, unknown> = {
    rubbish: await tries(pest.speak(randomBytes(5000))),
    tooLong: await tries(pest.speak(joined([noise(world, 15), randomBytes(1)]))),
    farTooLong: await tries(pest.speak(joined([noise(world, 15)], 100_000))),
  };
  const linesAfterRubbish = holder.chat.length, byWatcher = await say(world, pest, [ann], noise(world, 1));
  const { id } = holder.chat[0].speech!;
  refusals.anothersClip = await outcome(world, bo.guest.ask({ command: { type: "speak", name: "", id } }));

  // He has the clip's key before its pieces come, and sends his own under it.
  pest.heard = async () => {
    pest.heard = () => {};
    const key = await parcelKey(fromBase64(labelsOf(pest).speech.slice(-1)[0].key));
    for (const piece of piecesOf(noise(world, 15))) {
      caller.publish(`${room.topic}/${TO_HEARERS}`, await seal(key, piece));
    }
  };
  const forged = await say(world, ann, others(ann), noise(world, 15));

  await judge("silenced");
  await world.pass(2000);
  const silenced = await say(world, pest, [], noise(world, 3));

  let number = 1000;
  const wants = labelsOf(pest).speech.flatMap(({ pieces }) => pieces),
    packets = world.published.length,
    since = world.now;
  const stop = world.every(100, async () => {
    const head = { kind: "speech", upload: ++number, at: 0, of: 2 } as const, rubbish = randomBytes(PIECE_BYTES);
    pest.guest.sendAside(world.chance(0.5) ? aside({ number, wants }) : aside(head, rubbish), true);
    caller.publish(`${room.topic}/${TO_HEARERS}`, rubbish);
    await caller.tellHolder(ASIDE, joined([encode(ann.socket.topics[1].slice(-8)), rubbish]));
  });
  const inAFlood = await say(world, ann, others(ann), noise(world, 10)), flooded = await delays(family, guests, 25);
  stop();
  const toPest = world.published.slice(packets).filter(({ topic }) => topic === pest.socket.topics[1]);
  const pestered = { pieces: piecesFrom(toPest, "holder").count, seconds: (world.now - since) / 1000 };

  // He goes on listening, and keeps every key that he was ever sent.
  const known = new Set<string>();
  pest.close = () => void labelsOf(pest).speech.forEach(({ key }) => known.add(key));
  await judge("expelled");
  await world.pass(2000);
  const secret = noise(world, 3), from = world.published.length;
  await say(world, ann, others(ann), secret);
  await world.pass(6000);
  const keys = [room.key, ...await Promise.all([...known].map((key) => parcelKey(fromBase64(key))))];
  const seen = world.published.slice(from).map(({ payload }) => payload);
  const opened = await Promise.all(seen.flatMap((each) => keys.map((key) => unseal(key, each))));
  const overheard = [...seen, ...opened].some((each) => String(each).includes(String(secret.subarray(100, 120))));
  return {
    refusals,
    linesAfterRubbish,
    byWatcher,
    forged,
    silenced,
    inAFlood,
    flooded,
    pestered,
    expelled: { told: pest.refusal?.kind, keys: known.size, overheard },
    failures: holder.failures,
  };
}

export async function sharingVoices(world: World) {
  const { family, holder, guests, phones } = await gather(world), [ann, bo, cy] = guests;
  const record = (...words: string[]): RecordedWords =>
    Object.fromEntries(words.map((each) => [each, noise(world, 2)]));
  const voices = new Map<Phone, RecordedWords>([[holder, record("win")], [
    ann,
    record("pung", "kong", "1m", "E", "9s"),
  ]]);
  const speakers = new Map(phones.map((phone) => [phone, phone.snapshot!.you.speaker]));
  const print = (all: [string, RecordedWords][]) =>
    String(all.flatMap(([who, words]) => Object.entries(words).map((word) => `${who} ${word}`)).sort());
  /** How many pieces each sent until everybody had just these voices. */
  const spread = async (listeners: Phone[] = phones) => {
    const packets = world.published.length,
      wanted = print([...voices].map(([who, words]) => [speakers.get(who)!, words]));
    do await world.pass(5000); while (
      world.published.length < packets + 3000 && listeners.some((each) => print(Object.entries(each.voices)) !== wanted)
    );
    const sent = world.published.slice(packets),
      arrived = listeners.every((each) => print(Object.entries(each.voices)) === wanted);
    return { arrived, byAnn: piecesFrom(sent, ann.name).count, byHolder: piecesFrom(sent, "holder").count };
  };
  for (const [phone, words] of voices) phone.clips.shareVoice(words);
  await world.pass(200);
  const meanwhile = await say(world, ann, [bo], noise(world, 3)), hadVoice = speakers.get(ann)! in bo.voices;
  const first = await spread();

  await family.pause();
  holder.lock(2000);
  const afterLocking = await spread();
  holder.kill();
  await world.until("the holder is back", () => holder.snapshot);
  holder.clips.shareVoice(voices.get(holder)!);
  await world.pass(500);
  const afterRestarting = await spread();

  const watcher = await comeToWatch(world, family, "watcher"), refusals = [];
  watcher.clips.shareVoice(record("win"));
  for (
    const [phone, parcel] of [[watcher, randomBytes(50)], [
      cy,
      joined([encode('[["win",50]]\n'), randomBytes(50)]),
    ]] as const
  ) {
    phone.guest.sendAside(aside({ kind: "voice", upload: 1, at: 0, of: 1 }, parcel), true);
    refusals.push(wordsOf(JSON.parse((await outcome(world, phone.guest.ask({ voice: 1 })))!)));
  }
  const watched = await spread([...phones, watcher]);

  world.weather = STORMY;
  bo.clips.shareVoice(voices.set(bo, record("chow", "2p", "3p")).get(bo)!);
  const stormy = await spread();
  world.weather = CALM;

  voices.delete(ann);
  ann.clips.shareVoice({});
  const withdrawn = await spread();
  voices.delete(bo);
  await outcome(world, bo.ask({ type: "leave" }));
  return {
    meanwhile,
    hadVoice,
    first,
    afterLocking,
    afterRestarting,
    refusals,
    watched,
    stormy,
    withdrawn,
    left: await spread(),
  };
}
