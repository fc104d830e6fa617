/** The sealed pieces that the holder has, and those of them that are waiting to go. */

import type { Bytes } from "../bytes.ts";
import { type Allowance, apart, RESEND_MS } from "../limits.ts";
import type { Label, ParcelKind } from "./parcels.ts";

/** A piece that is wanted again so soon was lost, perhaps on a relay that does not reach that guest. */
const LOST_WITHIN_MS = 10_000;

export interface DuePiece {
  sealed: Bytes;
  /** With no connection, to all. */
  to: string | null;
  byEveryRelay: boolean;
}

interface Piece {
  kind: ParcelKind;
  sealed: Bytes;
  sentAt: number;
  sentTo?: DuePiece["to"];
}

export class Outbox {
  private readonly pieces = new Map<string, Piece>();
  private readonly waiting = new Map<Piece, DuePiece["to"]>();

  add(kind: ParcelKind, label: Label, sealed: Bytes[]) {
    label.pieces.forEach((each, at) => this.pieces.set(each, { kind, sealed: sealed[at], sentAt: -Infinity }));
  }

  remove(label: Label) {
    for (const each of label.pieces) {
      this.waiting.delete(this.pieces.get(each)!);
      this.pieces.delete(each);
    }
  }

  sendToAll(label: Label) {
    for (const each of label.pieces) this.waiting.set(this.pieces.get(each)!, null);
  }

  /** Only a piece that is neither waiting nor on its way to him is counted against his allowance. */
  want(fingerprint: string, connection: string, allowance: Allowance, now: number) {
    const piece = this.pieces.get(fingerprint);
    if (!piece || (apart(now, piece.sentAt) < RESEND_MS && (piece.sentTo ?? connection) === connection)) return;
    if (!this.waiting.has(piece)) allowance.take(now) && this.waiting.set(piece, connection);
    else if (this.waiting.get(piece) !== connection) this.waiting.set(piece, null);
  }

  /** New messages go first, then those that are wanted again, and then voices. */
  get nextKind(): ParcelKind | undefined {
    return this.next?.kind;
  }

  take(now: number): DuePiece {
    const piece = this.next!, to = this.waiting.get(piece)!, byEveryRelay = apart(now, piece.sentAt) < LOST_WITHIN_MS;
    this.waiting.delete(piece);
    [piece.sentAt, piece.sentTo] = [now, to];
    return { sealed: piece.sealed, to, byEveryRelay };
  }

  private get next(): Piece | undefined {
    const all = [...this.waiting.keys()], speech = all.filter(({ kind }) => kind === "speech");
    return speech.find(({ sentTo }) => sentTo === undefined) ?? speech[0] ?? all[0];
  }
}
