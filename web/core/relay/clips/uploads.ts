/** What a guest sends the holder in pieces. A question follows the last, and its answer names any that were lost. */

import type { Bytes } from "../bytes.ts";
import type { Guest } from "../guest.ts";
import { PiecePace } from "./pace.ts";
import { aside, type ParcelKind, piecesOf, type Shortfall } from "./parcels.ts";

export type GuestEnd = Pick<Guest, "ask" | "sendAside">;

const MOST_ROUNDS = 8;

interface Upload {
  kind: ParcelKind;
  number: number;
  command?: object;
  pieces: Bytes[];
  unsent: number[];
  round: number;
  settle(answer: string | null): void;
}

export class Uploads {
  private readonly pace = new PiecePace();
  private queue: Upload[] = [];
  private last = 0;

  constructor(private readonly now: () => number, private readonly end: () => GuestEnd | undefined) {}

  /** The answer's JSON, or null if it did not get through. Speech goes with its `command`. */
  send(kind: ParcelKind, content: Uint8Array, command?: object): Promise<string | null> {
    return new Promise((settle) => {
      const pieces = piecesOf(content);
      this.queue.push({ kind, number: ++this.last, command, pieces, unsent: [...pieces.keys()], round: 1, settle });
      this.tick();
    });
  }

  abandon(kind?: ParcelKind) {
    for (const each of this.queue) if (each.kind === (kind ?? each.kind)) this.finish(each, null);
  }

  readonly tick = () => {
    const end = this.end(), upload = this.queue.find(({ kind }) => kind === "speech") ?? this.queue[0];
    if (!end || !upload?.unsent.length || !this.pace.allows(upload.kind, this.now())) return;
    const { kind, number, pieces, unsent, round } = upload, [at] = unsent;
    const content = aside({ kind, upload: number, at, of: pieces.length }, pieces[at]);
    if (!end.sendAside(content, round > 1, () => this.pace.sending(this.now(), this.tick))) return;
    unsent.shift();
    if (!unsent.length) this.ask(end, upload);
  };

  private async ask(end: GuestEnd, upload: Upload) {
    const { command, number } = upload;
    const answer = await end.ask(command ? { command, upload: number } : { voice: number });
    const { arrived }: Partial<Shortfall> = JSON.parse(answer ?? "{}");
    if (!Array.isArray(arrived)) return this.finish(upload, answer);
    upload.unsent = [...upload.pieces.keys()].filter((at) => !arrived.includes(at));
    if (++upload.round > MOST_ROUNDS || !upload.unsent.length) this.finish(upload, null);
    this.tick();
  }

  private finish(upload: Upload, answer: string | null) {
    this.queue = this.queue.filter((each) => each !== upload);
    upload.settle(answer);
  }
}
