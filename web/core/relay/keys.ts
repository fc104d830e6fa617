/** All the cryptography of a table that a phone holds. docs/protocol.md says what each key protects. */

import { type Bytes, decode, encode, fromBase64, joined, randomBytes, toBase64 } from "./bytes.ts";

const SIGNING = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const AGREEING = { name: "ECDH", namedCurve: "P-256" };
const POINT_BYTES = 65, SIGNATURE_BYTES = 64;
export const NONCE_BYTES = 12;

/** What only the holder's phone has. */
export interface HolderKey {
  secret: JsonWebKey;
  point: string;
}

/** What everybody with the link has. */
export interface RoomKeys {
  topic: string;
  key: CryptoKey;
}

/** What one guest shares with the holder, until either of them goes. */
export interface SessionKeys {
  up: CryptoKey;
  down: CryptoKey;
}

export const newRoomKey = () => toBase64(randomBytes(16));

const hashOf = async (bytes: Bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
const pointOf = async (key: CryptoKey) => toBase64(new Uint8Array(await crypto.subtle.exportKey("raw", key)));

async function derived(secret: BufferSource, purpose: string, bytes: number): Promise<Bytes> {
  const source = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  const recipe = { name: "HKDF", hash: "SHA-256", salt: encode("nanchang"), info: encode(purpose) };
  return new Uint8Array(await crypto.subtle.deriveBits(recipe, source, 8 * bytes));
}

async function sealingKey(secret: BufferSource, purpose: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", await derived(secret, purpose, 32), "AES-GCM", false, ["encrypt", "decrypt"]);
}

export async function newHolderKey(): Promise<HolderKey> {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(SIGNING, true, ["sign", "verify"]);
  return { secret: await crypto.subtle.exportKey("jwk", privateKey), point: await pointOf(publicKey) };
}

export async function fingerprintOf(bytes: Bytes): Promise<string> {
  return toBase64((await hashOf(bytes)).subarray(0, 16));
}

export const pinOf = (point: Bytes) => fingerprintOf(point);

export async function hexOfHash(bytes: Bytes): Promise<string> {
  return Array.from(await hashOf(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const parcelKey = (secret: Bytes) => sealingKey(secret, "parcel");

export async function roomKeys(roomKey: string): Promise<RoomKeys> {
  const secret = fromBase64(roomKey);
  return { topic: `nanchang/${toBase64(await derived(secret, "topic", 12))}`, key: await sealingKey(secret, "room") };
}

export async function seal(key: CryptoKey, content: Bytes): Promise<Bytes> {
  const iv = randomBytes(NONCE_BYTES);
  return joined([iv, new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, content))]);
}

/** Null if that key did not seal it. */
export function unseal(key: CryptoKey, sealed: Bytes): Promise<Bytes | null> {
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.slice(0, NONCE_BYTES) }, key, sealed.slice(NONCE_BYTES))
    .then((content) => new Uint8Array(content), () => null);
}

/** For everybody with the link. The topic is signed too, so that it is good nowhere else. */
export async function proclaim(holder: HolderKey, room: RoomKeys, topic: string, value: object): Promise<Bytes> {
  const key = await crypto.subtle.importKey("jwk", holder.secret, SIGNING, false, ["sign"]);
  const json = encode(JSON.stringify(value));
  const signature = await crypto.subtle.sign(SIGNING, key, joined([encode(`${topic} `), json]));
  return seal(room.key, joined([fromBase64(holder.point), new Uint8Array(signature), json]));
}

/** Null unless the holder whom the link pins proclaimed it there. */
export async function proclaimed<Value>(pin: string, room: RoomKeys, topic: string, sealed: Bytes) {
  const content = await unseal(room.key, sealed), end = POINT_BYTES + SIGNATURE_BYTES;
  if (!content || await pinOf(content.slice(0, POINT_BYTES)) !== pin) return null;
  const key = await crypto.subtle.importKey("raw", content.slice(0, POINT_BYTES), SIGNING, false, ["verify"]);
  const signature = content.slice(POINT_BYTES, end), json = content.slice(end);
  const genuine = await crypto.subtle.verify(SIGNING, key, signature, joined([encode(`${topic} `), json]));
  return genuine ? JSON.parse(decode(json)) as Value : null;
}

/** One side's half of a session's keys. Each session has a new one, so nothing from another can be played back in it. */
export interface KeyShare {
  point: string;
  agree(theirs: string): Promise<SessionKeys>;
}

export async function newKeyShare(): Promise<KeyShare> {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(AGREEING, false, ["deriveBits"]);
  const point = await pointOf(publicKey);
  return {
    point,
    async agree(theirs) {
      const other = await crypto.subtle.importKey("raw", fromBase64(theirs), AGREEING, false, []);
      const secret = await crypto.subtle.deriveBits({ name: "ECDH", public: other }, privateKey, 256);
      const both = [point, theirs].sort().join(" ");
      return { up: await sealingKey(secret, `up ${both}`), down: await sealingKey(secret, `down ${both}`) };
    },
  };
}

/** What a guest shows this holder to prove who he is. No holder can work out what he shows another. */
export async function passFor(pin: string, browsersSecret: string): Promise<string> {
  return toBase64(await derived(encode(browsersSecret), `pass ${pin}`, 16));
}

export const playerWith = (pass: string) => hexOfHash(encode(pass));
