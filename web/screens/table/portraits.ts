import { useEffect } from "preact/hooks";
import { PEOPLE } from "core/faces.ts";
import type { Portrait } from "core/generated/messages.ts";
import { ownPortrait } from "parts/people/Portrait.tsx";
import type { Table } from "./context.ts";

export function takenPortraits({ room, you }: Table): Portrait[] {
  return room.seats.flatMap((seat, index) => seat.portrait && index !== you.seat ? [seat.portrait] : []);
}

/** Keeps the player's seat wearing his portrait; or, while somebody else has that, another. */
export function useOwnPortrait(table: Table) {
  const { room, you, line } = table;
  const worn = you.seat === null ? undefined : room.seats[you.seat].portrait;
  const taken = takenPortraits(table);
  const wanted = [ownPortrait(undefined, taken), worn, ...PEOPLE].find((each) => each && !taken.includes(each));
  // Whoever has been lent a face keeps it until he picks again.
  useEffect(() => {
    // Of two who ask for one face at once, the loser sees it taken and asks for the next.
    if (wanted && worn !== undefined && worn !== wanted) {
      line.ask({ type: "portrait", portrait: wanted }).catch(() => {});
    }
  }, [worn === undefined, worn === null && wanted, ownPortrait(), line.connected.value]);
}
