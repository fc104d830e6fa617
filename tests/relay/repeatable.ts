/** Leaves WebCrypto real, but takes from it the two things that would make one seed give several runs. */

import { World } from "./world.ts";

type Method = (...given: unknown[]) => Promise<unknown>;

/** It answers in the order of asking. Its threads would let the machine's load decide which phone acts first. */
function answerInOrder() {
  const subtle = crypto.subtle as unknown as Record<string, Method>;
  let last: Promise<unknown> = Promise.resolve();
  for (const name of Object.keys(SubtleCrypto.prototype)) {
    const method = subtle[name].bind(subtle);
    subtle[name] = (...given) => {
      const answer = last.then(() => method(...given));
      last = answer.catch(() => {});
      return answer;
    };
  }
}

/** Ids are compressed with the rest, so they change a frame's size, and with it the frame's time on a link. */
function seedBytes(seed: number) {
  const chance = new World(seed);
  crypto.getRandomValues = (array) => {
    const bytes = array as unknown as Uint8Array;
    bytes.set(bytes.map(() => chance.between(0, 256)));
    return array;
  };
}

export function makeRepeatable(seed: number) {
  answerInOrder();
  seedBytes(seed);
}
