export type Bytes = Uint8Array<ArrayBuffer>;

const NEWLINE = 10;

export const encode = (text: string) => new TextEncoder().encode(text) as Bytes;
export const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
export const randomBytes = (count: number): Bytes => crypto.getRandomValues(new Uint8Array(count));

/** In the alphabet for addresses, with no padding. */
export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

export function fromBase64(text: string): Bytes {
  return Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
}

/** With zeros after them, if `length` is more than they fill. */
export function joined(parts: Uint8Array[], length = 0): Bytes {
  const whole = new Uint8Array(Math.max(length, parts.reduce((sum, part) => sum + part.length, 0)));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** A line of JSON, and the bytes after it. */
export function headAndRest<Head>(bytes: Bytes): [Head, Bytes] {
  const end = bytes.indexOf(NEWLINE) + 1;
  return [JSON.parse(decode(bytes.subarray(0, end))), bytes.subarray(end)];
}
