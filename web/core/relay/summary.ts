/** What a table's notice says of it. Anybody with the link can read it. */

import { PEOPLE } from "../faces.ts";
import type { KnockInfo, Level, Phase, Player, Rules, Snapshot } from "../generated/messages.ts";

export interface KnockSummary extends KnockInfo {
  /** Whether somebody with no seat would get one. */
  hasRoom: boolean;
  /** The seats whose people are not at the table. */
  absent: number[];
}

export interface TableSummary {
  holder: number;
  /** Null is an empty seat. */
  seats: (Player | null)[];
  deals: number;
  rules: Rules;
  phase: Phase;
  knock?: KnockSummary;
}

const LEVELS = Object.keys({ novice: 0, greedy: 0, master: 0 } satisfies Record<Level, 0>) as Level[];
const PHASES = Object.keys({ lobby: 0, playing: 0, settled: 0, over: 0 } satisfies Record<Phase, 0>) as Phase[];
const MOST_SEATS = 4, LONGEST_NAME = 48;

export function summaryOf(
  { room: { seats, settings: { deals, rules }, phase, knock, has_room } }: Snapshot,
): TableSummary {
  const absent = seats.flatMap(({ person, online }, seat) => person && !online ? [seat] : []);
  return {
    holder: seats.findIndex(({ host }) => host),
    seats: seats.map(({ name, portrait, bot, person }) => person || bot ? { name, portrait, bot } : null),
    deals,
    rules,
    phase: phase === "settled" ? "playing" : phase,
    ...knock && { knock: { ...knock, hasRoom: has_room, absent } },
  };
}

function readKnock(written: unknown, seats: (Player | null)[]): KnockSummary | undefined {
  const { caller, until, hasRoom, absent } = Object(written);
  if (!Number.isInteger(caller) || !seats[caller] || !Number.isFinite(until) || !Array.isArray(absent)) return;
  return {
    caller,
    until,
    hasRoom: hasRoom === true,
    absent: [...seats.keys()].filter((seat) => absent.includes(seat)),
  };
}

/** A guest keeps it for his home page, so whatever a holder wrote must come out harmless. */
export function readSummary(written: unknown): TableSummary | null {
  const { holder, seats, deals, rules, phase, knock } = Object(written);
  if (!Array.isArray(seats) || !Number.isInteger(holder) || !Number.isInteger(deals)) return null;
  const players = seats.slice(0, MOST_SEATS).map((seat): Player | null =>
    !seat ? null : {
      name: typeof seat.name === "string" ? seat.name.slice(0, LONGEST_NAME) : "",
      portrait: PEOPLE.find((each) => each === seat.portrait) ?? null,
      bot: LEVELS.find((each) => each === seat.bot) ?? null,
    }
  );
  const plain = Object.entries(Object(rules)).filter(([, value]) => typeof value !== "object");
  const known = PHASES.find((each) => each === phase);
  return players[holder] && known
    ? {
      holder,
      seats: players,
      deals,
      rules: Object.fromEntries(plain) as Rules,
      phase: known,
      knock: readKnock(knock, players),
    }
    : null;
}
