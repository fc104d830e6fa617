import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, type Loaded } from "../../core/connection/api.ts";
import type { Refusal } from "../../core/connection/refusal.ts";
import type { HouseRule, RuleChoice } from "../../core/generated/house_rules.ts";
import type { Rules } from "../../core/settings.ts";

const RETRY_MS = 3000;
const catalogue = signal<Loaded<HouseRule[]>>({});
let fetching = false;

function fetchOnce() {
  if (fetching || catalogue.peek().answer) return;
  fetching = true;
  api<HouseRule[]>("offered_house_rules").then(
    (answer) => catalogue.value = { answer },
    (refusal: Refusal) => catalogue.value = { refusal },
  ).finally(() => fetching = false);
}

/** Every house rule in words. It is fetched once, and asked for again only until it arrives. */
export function useCatalogue(): Loaded<HouseRule[]> {
  const loaded = catalogue.value;
  useEffect(() => {
    const timer = setTimeout(fetchOnce, loaded.refusal ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [loaded]);
  return loaded;
}

export function chosen(rule: HouseRule, rules: Rules): RuleChoice {
  return rule.choices.find((choice) => choice.value === rules[rule.id]) ?? rule.choices[0];
}

export function isChanged(rule: HouseRule, rules: Rules): boolean {
  return chosen(rule, rules) !== rule.choices[0];
}
