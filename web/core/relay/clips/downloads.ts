/** The pieces that reach a guest. He keeps those that the holder's labels name, and asks for those that he lacks. */

import type { Bytes } from "../bytes.ts";
import { fingerprintOf } from "../keys.ts";
import { apart, ASK_AGAIN_MS, GIVE_UP_MS, LARGEST_ASIDE_BYTES } from "../limits.ts";
import { Steps } from "../steps.ts";
import { aside, type Label, openParcel, type ParcelKind } from "./parcels.ts";
import type { GuestEnd } from "./uploads.ts";

/** Pieces may overtake the frame that names them. */
const MOST_UNNAMED = 16;

interface Parcel {
  kind: ParcelKind;
  label: Label;
  /** When a piece last came, or he began to wait. */
  movedAt: number;
  /** When he last had reason to expect one. */
  expectedAt: number;
  waiting: ((content: Bytes | null) => void)[];
}

export class Downloads {
  readonly steps = new Steps();
  /** By their labels' keys. */
  private parcels = new Map<string, Parcel>();
  private readonly pieces = new Map<string, Bytes>();
  private lastWants = 0;

  constructor(private readonly now: () => number, private readonly end: () => GuestEnd | undefined) {}

  /** All that the holder has now. Speech that is `fresh` is on its way unasked. */
  list(labels: Record<ParcelKind, Label[]>, fresh: boolean) {
    const before = this.parcels;
    this.parcels = new Map();
    for (const kind of ["speech", "voice"] as const) {
      const expectedAt = fresh && kind === "speech" ? this.now() : -Infinity;
      for (const label of labels[kind]) {
        this.parcels.set(label.key, before.get(label.key) ?? { kind, label, movedAt: 0, expectedAt, waiting: [] });
      }
    }
    for (const [key, parcel] of before) {
      if (this.parcels.has(key)) continue;
      for (const each of parcel.label.pieces) this.pieces.delete(each);
      for (const settle of parcel.waiting) settle(null);
    }
  }

  /** Null if the holder no longer has it, or it does not come. */
  fetch({ key }: Label): Promise<Bytes | null> {
    return new Promise((settle) => {
      const parcel = this.parcels.get(key);
      if (!parcel) return settle(null);
      if (parcel.waiting.push(settle) === 1) parcel.movedAt = this.now();
      this.tick();
    });
  }

  /** It may be anybody's rubbish. */
  receive(sealed: Bytes) {
    if (sealed.length > LARGEST_ASIDE_BYTES) return;
    this.steps.takeIfRoom(async () => {
      const fingerprint = await fingerprintOf(sealed), parcels = [...this.parcels.values()];
      if (this.pieces.has(fingerprint)) return;
      this.pieces.set(fingerprint, sealed);
      const parcel = parcels.find(({ label }) => label.pieces.includes(fingerprint));
      if (parcel) {
        parcel.movedAt = parcel.expectedAt = this.now();
        return this.tick();
      }
      const named = new Set(parcels.flatMap(({ label }) => label.pieces));
      const unnamed = [...this.pieces.keys()].filter((each) => !named.has(each));
      for (const each of unnamed.slice(0, -MOST_UNNAMED)) this.pieces.delete(each);
    });
  }

  tick() {
    for (const parcel of this.parcels.values()) if (parcel.waiting.length) this.pursue(parcel);
  }

  private pursue(parcel: Parcel) {
    const { kind, label, waiting } = parcel, now = this.now();
    const wants = label.pieces.filter((each) => !this.pieces.has(each));
    if (!wants.length || apart(now, parcel.movedAt) > GIVE_UP_MS) {
      const sealed = label.pieces.map((each) => this.pieces.get(each)!);
      const content = wants.length ? null : this.steps.answer(() => openParcel(label, sealed)).catch(() => null);
      for (const settle of waiting.splice(0)) Promise.resolve(content).then(settle);
    } else if (apart(now, parcel.expectedAt) >= ASK_AGAIN_MS[kind]) {
      if (this.end()?.sendAside(aside({ number: ++this.lastWants, wants }), true)) parcel.expectedAt = now;
    }
  }
}
