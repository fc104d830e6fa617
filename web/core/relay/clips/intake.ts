/** One guest's uploads of one kind, as the holder gathers them. Only the latest is kept. */

import { type Bytes, joined } from "../bytes.ts";
import { apart, LAST_PIECE_WITHIN_MS } from "../limits.ts";
import { MOST_PIECES, type PieceHead, type Shortfall } from "./parcels.ts";

export class Intake {
  private upload = 0;
  private count = 0;
  private pieces = new Map<number, Bytes>();
  private awaited: { upload: number; since: number; settle(outcome: Bytes | Shortfall): void } | null = null;

  add({ kind, upload, at, of }: PieceHead, piece: Bytes, now: number) {
    if (![upload, at, of].every(Number.isSafeInteger) || of > MOST_PIECES[kind] || upload < this.upload) return;
    if (upload > this.upload) [this.upload, this.count, this.pieces] = [upload, of, new Map()];
    if (at < 0 || at >= this.count || this.pieces.has(at)) return;
    this.pieces.set(at, piece);
    if (this.awaited?.upload === upload) this.awaited.since = now;
    this.tick(now);
  }

  /** A question may overtake its last pieces, and is therefore held for a moment. */
  expect(upload: number, now: number, settle: (outcome: Bytes | Shortfall) => void) {
    this.awaited?.settle({ arrived: [] });
    this.awaited = { upload, since: now, settle };
    this.tick(now);
  }

  tick(now: number) {
    const { awaited, pieces } = this;
    if (!awaited) return;
    const arrived = awaited.upload === this.upload ? [...pieces.keys()].sort((one, other) => one - other) : [];
    const isWhole = arrived.length > 0 && arrived.length === this.count;
    if (!isWhole && apart(now, awaited.since) < LAST_PIECE_WITHIN_MS) return;
    this.awaited = null;
    if (isWhole) [this.count, this.pieces] = [0, new Map()];
    awaited.settle(isWhole ? joined(arrived.map((at) => pieces.get(at)!)) : { arrived });
  }
}
