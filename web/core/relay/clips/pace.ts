import { apart, RECEIPT_WITHIN_MS, VOICE_PIECE_MS } from "../limits.ts";
import type { ParcelKind } from "./parcels.ts";

/** One piece at a time, until the relay has it. However slow the link, a move then waits behind one at most. */
export class PiecePace {
  private sentAt = -Infinity;
  private unconfirmed: object | null = null;

  allows(kind: ParcelKind, now: number): boolean {
    return apart(now, this.sentAt) >= (this.unconfirmed ? RECEIPT_WITHIN_MS : kind === "voice" ? VOICE_PIECE_MS : 0);
  }

  /** Gives what to call when the relay has it. */
  sending(now: number, goOn: () => void): () => void {
    const piece = this.unconfirmed = {};
    this.sentAt = now;
    return () => {
      if (this.unconfirmed === piece) this.unconfirmed = null;
      goOn();
    };
  }
}
