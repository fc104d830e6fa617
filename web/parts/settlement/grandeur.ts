import type { WinView } from "core/generated/messages.ts";

/** How much of a fuss a win deserves, from 0 to 2: one step for each thing about it that has a name. */
export function grandeurOf({ way, patterns }: WinView): number {
  const named = [way, ...patterns].filter((id) => !["discard", "self_draw", "plain"].includes(id));
  const rare = named.some((id) => ["heavenly", "earthly", "first_draw", "seven_stars"].includes(id));
  return rare ? 2 : Math.min(2, named.length);
}
