import type { Rules } from "../settings.ts";

export function HouseRulesEditor(_: { rules: Rules; onChange: (rules: Rules) => void }) {
  return null;
}

export function RuleDifferences(_: { rules: Rules; detailed?: boolean }) {
  return null;
}

export function useRuleDifferences(_: Rules): string[] {
  return [];
}
