/** Leaves WebCrypto real, but takes from it what would make one seed give several runs. */

import { createECDH } from "node:crypto";
import { randomBytes, toBase64 } from "core/relay/bytes.ts";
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

/** Players' ids follow from the holder's key. */
function seedKeyPairs() {
  async function generateKey(kind: EcKeyGenParams, extractable: boolean, uses: KeyUsage[]): Promise<CryptoKeyPair> {
    const curve = createECDH("prime256v1"), secret = randomBytes(32);
    curve.setPrivateKey(secret);
    const point = new Uint8Array(curve.getPublicKey());
    const [d, x, y] = [secret, point.slice(1, 33), point.slice(33)].map(toBase64);
    const own = uses.filter((use) => use !== "verify"), shared = uses.filter((use) => use === "verify");
    return {
      privateKey: await crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", d, x, y }, kind, extractable, own),
      publicKey: await crypto.subtle.importKey("raw", point, kind, true, shared),
    };
  }
  Object.assign(crypto.subtle, { generateKey });
}

export function makeRepeatable(seed: number) {
  answerInOrder();
  seedBytes(seed);
  seedKeyPairs();
}
