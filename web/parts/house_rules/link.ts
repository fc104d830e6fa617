/** House rules in an address, as `cap:100,ladder:step`. */

import type { Rules, SavedRuleSet } from "core/generated/messages.ts";

export function writeRules(rules: Rules): string {
  return Object.entries(rules).map((rule) => rule.join(":")).join(",") || "default";
}

function ruleValue(text: string): Rules[string] {
  return /^(0|[1-9]\d{0,5}|true|false)$/.test(text) ? JSON.parse(text) : text;
}

/** The engine refuses whatever here is no rule. */
export function readRules(text: string): Rules {
  const named = text.split(",").filter((rule) => rule && rule !== "default");
  return Object.fromEntries(named.map((rule) => rule.split(":")).map(([name, value = ""]) => [name, ruleValue(value)]));
}

/** It ends in a fixed word, so that a link that was cut short is noticed and not read as fewer rules. */
export function linkToSet({ name, rules }: SavedRuleSet): string {
  return `/rules?set=${writeRules(rules)}&name=${encodeURIComponent(name)}&end=1`;
}

export function setIn(query: URLSearchParams): SavedRuleSet | "incomplete" | null {
  const [set, name] = [query.get("set"), query.get("name")];
  if (set === null) return null;
  return name && query.get("end")?.startsWith("1") ? { name, rules: readRules(set) } : "incomplete";
}
