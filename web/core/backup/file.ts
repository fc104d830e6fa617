/** The backup's file. Format 2 is gzipped lines of JSON: a heading, each part, and a last line that says so. */

import { engineSupported } from "../offline/support.ts";
import type { Rows } from "../phone/rows.ts";
import { Refusal } from "../refusal.ts";
import { type Part, partsOf } from "./parts.ts";

const FORMAT = 2;
const LAST_LINE = "end";
/** The longest pad makes a line of about 3 million. */
const LONGEST_LINE = 30_000_000;
/** Format 1 is one JSON object, which has to be read whole. A browser's longest text is a little over this. */
const LARGEST_WHOLE_MB = 400;

/** A browser that is too old for the engine may have no gzip either, and holds settings alone. */
export const ENDING = engineSupported ? ".jsonl.gz" : ".jsonl";

export interface Backup {
  settings: object;
  /** From the start, each time that it is called. */
  parts: () => AsyncGenerator<Part>;
}

export function writeBackup(settings: object, parts: AsyncGenerator<Part>, onShare: (share: number) => void) {
  const line = (value: unknown) => new TextEncoder().encode(`${JSON.stringify(value)}\n`);
  const lines = new ReadableStream({
    start: (stream) => stream.enqueue(line({ nanchang_phone: FORMAT, settings })),
    async pull(stream) {
      const { done, value } = await parts.next();
      stream.enqueue(line(done ? LAST_LINE : value.rows));
      if (done) stream.close();
      else onShare(value.share);
    },
  });
  return new Response(engineSupported ? lines.pipeThrough(new CompressionStream("gzip")) : lines).blob();
}

export function tooOld(): Refusal {
  return new Refusal([
    "这个浏览器太旧，放不了这些牌局。请换用 Chrome 112 或 Safari 16.4（iOS 16.4）以上的版本",
    "this browser is too old to hold these games; it needs Chrome 112, Safari 16.4 (iOS 16.4) or later",
  ]);
}

function notOurs(): Refusal {
  return new Refusal([
    "这不是“导出备份”存下的文件，或者它不完整",
    "this is not a file from “Export a backup”, or it is incomplete",
  ]);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function settingsIn(heading: unknown, format: number): object {
  if (!isObject(heading)) throw notOurs();
  if (Number(heading.nanchang_phone) > FORMAT) {
    throw new Refusal(["这个备份是新版导出的，请先更新", "a newer version exported this backup; update first"]);
  }
  if (heading.nanchang_phone !== format || !isObject(heading.settings)) throw notOurs();
  return heading.settings;
}

const rowsIn = (value: unknown): Rows =>
  Object.fromEntries(Object.entries(isObject(value) ? value : {}).map(([key, text]) => [key, String(text)]));

async function* linesOf(file: Blob, packed: boolean): AsyncGenerator<{ value: unknown; share: number }, void> {
  let bytes = 0, unfinished = "";
  // In small slices: a whole file's stream comes in pieces that unpack to many megabytes each.
  const slices = new ReadableStream({
    async pull(stream) {
      if (bytes >= file.size) return stream.close();
      stream.enqueue(new Uint8Array(await file.slice(bytes, bytes += 2 ** 16).arrayBuffer()));
    },
  });
  const plain = packed ? slices.pipeThrough(new DecompressionStream("gzip")) : slices;
  const reader = plain.pipeThrough(new TextDecoderStream()).getReader();
  for (let done = false; !done;) {
    const piece = await reader.read().catch(() => Promise.reject(notOurs()));
    done = piece.done;
    const lines = (piece.value ?? "\n").split("\n");
    lines[0] = unfinished + lines[0];
    if ((unfinished = lines.pop()!).length > LONGEST_LINE) throw notOurs();
    for (const line of lines) if (line.trim()) yield { value: parsed(line), share: Math.min(1, bytes / file.size) };
  }
}

async function openLines(file: Blob, packed: boolean): Promise<Backup> {
  const settings = settingsIn((await linesOf(file, packed).next()).value?.value, FORMAT);
  async function* parts() {
    const lines = linesOf(file, packed);
    let ended = false;
    await lines.next();
    for await (const { value, share } of lines) {
      if (!(ended = value === LAST_LINE)) yield { rows: rowsIn(value), share };
    }
    if (!ended) throw notOurs();
  }
  return { settings, parts };
}

async function openWhole(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_WHOLE_MB * 2 ** 20) {
    throw new Refusal([
      `文件太大，这种旧格式的备份最多 ${LARGEST_WHOLE_MB} MB`,
      `the file is too large; a backup in the older format has ${LARGEST_WHOLE_MB} MB at most`,
    ]);
  }
  // Unlike Blob.text, a FileReader follows the byte order mark that an editor may have written.
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  const whole = parsed(String(reader.result));
  const settings = settingsIn(whole, 1), { rows: found } = whole as { rows: unknown };
  if (!isObject(found)) throw notOurs();
  const rows = rowsIn(found), keys = Object.keys(rows).sort();
  const byOwner = new Map<string, string[]>();
  for (const key of keys) {
    const owner = key.match(/^[^/]*\/[^/]*\/?/)?.[0] ?? key;
    (byOwner.get(owner) ?? byOwner.set(owner, []).get(owner)!).push(key);
  }
  const under = (prefix: string) => (byOwner.get(prefix) ?? []).map((key) => [key, rows[key]]);
  const read = (prefixes: string[]) => Promise.resolve(Object.fromEntries(prefixes.flatMap(under)));
  return { settings, parts: () => partsOf({ keys, read }) };
}

/** Some browsers unpack a gzipped file as they download it, so the lines are read either way. */
export async function openBackup(file: Blob): Promise<Backup> {
  const start = await file.slice(0, 40).text(), packed = start.startsWith("\x1f");
  if (packed && !("DecompressionStream" in globalThis)) throw tooOld();
  return packed || /^{"nanchang_phone": ?[2-9]/.test(start) ? openLines(file, packed) : openWhole(file);
}
