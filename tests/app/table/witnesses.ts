/// <reference lib="deno.ns" />
/** The client's real `Witness`, one for each page, for `witnesses.py`. Each line in is answered by a line out. */

import { Witness } from "core/shuffle/witness.ts";

const pages = new Map<string, Witness>();
let unread = "";

for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  const lines = (unread + text).split("\n");
  unread = lines.pop()!;
  for (const { page, key, memory, snapshot, now } of lines.map((line) => JSON.parse(line))) {
    const witness = pages.get(page) ?? new Witness(key, memory ?? undefined);
    pages.set(page, witness);
    console.log(JSON.stringify({ wish: witness.see(snapshot, now), memory: witness.memory }));
  }
}
