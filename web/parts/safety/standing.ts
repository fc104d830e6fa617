import { useEffect } from "preact/hooks";
import { checkPersistence, risk } from "core/offline/risk.ts";
import { type Stake, useAtStake } from "core/safety/at_stake.ts";

export type Standing =
  | { is: "unknown" }
  | { is: "nothing" }
  | { is: "safe" | "unsafe"; stake: Exclude<Stake, "nothing"> };

/** How the player's games stand in this browser. */
export function useStanding(): Standing {
  const stake = useAtStake();
  useEffect(() => void checkPersistence(), []);
  if (stake === null || risk.value === null) return { is: "unknown" };
  return stake === "nothing" ? { is: stake } : { is: risk.value === "none" ? "safe" : "unsafe", stake };
}
