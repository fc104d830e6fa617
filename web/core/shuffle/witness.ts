/** A page's part in each shuffle: it cuts, notes what it is shown, and judges the deal. It has no timer and no storage. */

import type { Cut, DealView, Pledge, RoomView, SealView, Snapshot, You } from "../generated/messages.ts";
import { judge, type ShuffleFault, type ShuffleNotes, type ShuffleVerdict } from "./verdict.ts";
import { dealtPlaces, digest, placeOfDraw } from "./wall.ts";

/** A page that has been at the table for so long has had time to cut. */
const SETTLED_IN_SECONDS = 3;

/** What must outlast a reload. */
export interface ShuffleMemory {
  notes?: ShuffleNotes;
  /** Found since the last verdict, and due in the next. */
  faults: ShuffleFault[];
  verdict?: ShuffleVerdict;
}

/** An unbroken time in which the page is connected, in sight, and seated with other people. */
interface Stay {
  since: number;
  /** The seal of a shuffle that already took no more pledges when it began. */
  lateFor?: string;
}

export class Witness {
  private stay: Stay | null = null;
  private readonly sent = new Set<string>();
  private lastDealSeen?: number;

  /** `key` never leaves the browser. Cuts are derived from it, so that two tabs give the same one. */
  constructor(private readonly key: string, readonly memory: ShuffleMemory = { faults: [] }) {}

  /** The line is down, or the page has been hidden or shown. */
  interrupt() {
    this.stay = null;
    this.sent.clear();
  }

  /** Store the memory before sending what this returns. */
  see(snapshot: Snapshot, now: number, { hidden = false } = {}): Pledge | Cut | null {
    const { room, deal, you, sealed } = snapshot;
    const seated = you.seat !== null && room.seats.filter(({ person }) => person).length > 1;
    this.stay = seated && !hidden
      ? this.stay ?? { since: now, lateFor: sealed?.pledges.length ? sealed.seal : undefined }
      : null;
    const steady = !!this.stay && now - this.stay.since >= SETTLED_IN_SECONDS;
    const sawItOpen = steady && !!deal && this.lastDealSeen !== room.serial;
    if (deal) this.lastDealSeen = room.serial;

    this.conclude(snapshot);
    const notes = this.follow(room, sealed);
    if (!notes) {
      if (sawItOpen) this.accuse("unsealed");
      return null;
    }
    const cut = this.cutFor(notes), pledge = digest(cut), listed = notes.pledges.includes(pledge);
    if (deal) {
      notes.owed ||= sawItOpen && this.stay!.lateFor !== notes.seal;
      noteTiles(notes, deal, you);
    } else if (listed && you.to_cut) {
      notes.gave = true;
      notes.owed ||= steady;
      return this.once({ type: "cut", seal: notes.seal, cut });
    } else if (listed && notes.gave) notes.owed = true;
    const mayPlay = you.seat !== null || (room.phase === "lobby" && room.has_room);
    const wanted = mayPlay && !notes.pledges.length && you.pledge !== pledge;
    return wanted ? this.once({ type: "pledge", seal: notes.seal, pledge }) : null;
  }

  private cutFor({ serial, seal }: SealView): string {
    return digest(`${this.key}:${serial}:${seal}`).slice(0, 32);
  }

  private once(wish: Pledge | Cut): Pledge | Cut | null {
    const name = `${wish.type} ${wish.seal}`;
    return this.sent.has(name) ? null : (this.sent.add(name), wish);
  }

  private accuse(fault: ShuffleFault) {
    if (!this.memory.faults.includes(fault)) this.memory.faults.push(fault);
  }

  private conclude(snapshot: Snapshot) {
    const { memory } = this, { notes } = memory, { room } = snapshot;
    const deal = snapshot.settlement && room.results[room.results.length - 1].id;
    if (!deal || memory.verdict?.deal === deal) return;
    const seen = notes?.serial === room.serial;
    const found = seen ? judge(notes, this.cutFor(notes), snapshot) : { faults: [], cutters: [], whole: false };
    if (seen) memory.notes = undefined;
    memory.verdict = { ...found, deal, faults: [...memory.faults.splice(0), ...found.faults] };
  }

  /** The notes on the shuffle that the table now shows. */
  private follow(room: RoomView, sealed: SealView | null): ShuffleNotes | undefined {
    const { memory } = this, before = memory.notes;
    if (before && (before.seal !== sealed?.seal || (before.pledges.length && !sameTerms(before, sealed)))) {
      if (before.gave && (before.seal === sealed?.seal || isDealtAgain(before, room))) this.accuse("reshuffled");
      memory.notes = undefined;
      this.sent.clear();
    }
    if (!sealed) return;
    const notes = memory.notes ??= { ...sealed, pledges: [], reached: room.serial, draws: {} };
    if (!notes.pledges.length) Object.assign(notes, sealed, { match: room.match, played: room.results.length });
    notes.reached = room.serial;
    return notes;
  }
}

const sameTerms = (one: SealView, other: SealView) =>
  one.serial === other.serial && one.dealer === other.dealer && one.pledges.join() === other.pledges.join();

/** A shuffle may also be gone because its deal was played, or its match ended, while the page was away. */
function isDealtAgain({ match, played = 0, serial, reached, dealt }: ShuffleNotes, room: RoomView): boolean {
  if (room.serial < reached) return true;
  if (room.match === match) return room.phase !== "over" && room.results.length <= played;
  const matchNeverBegan = !played && !dealt && room.standings?.match !== match;
  return matchNeverBegan && !room.results.length && room.serial <= serial + 1;
}

function noteTiles(notes: ShuffleNotes, deal: DealView, { seat, hand }: You) {
  notes.dealt = true;
  if (seat === null || !hand || deal.finished) return;
  if (!deal.plays && deal.opening) {
    notes.opening ??= { dice: deal.opening.dice, live: deal.wall, places: dealtPlaces(deal, seat), tiles: hand.tiles };
  }
  if (hand.drawn && notes.opening) notes.draws[placeOfDraw(deal, notes.opening.live)] ??= hand.drawn;
}
