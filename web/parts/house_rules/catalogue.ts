import { signal } from "@preact/signals";
import { api, type Loaded } from "core/connection/api.ts";
import type { HouseRule, RuleChoice, Rules } from "core/generated/messages.ts";
import type { Refusal } from "core/refusal.ts";
import type { Answer, Arguments, RequestName } from "core/requests.ts";
import { useTimeout } from "../ui/hooks.ts";

const RETRY_MS = 3000;

/** A hook for an answer that is fetched once, and asked for again only until it arrives. */
function fetchedOnce<Name extends RequestName>(name: Name, given: Arguments<Name>) {
  const kept = signal<Loaded<Answer<Name>>>({});
  let fetching = false;

  function ask() {
    if (fetching || kept.peek().answer) return;
    fetching = true;
    api(name, given).then(
      (answer) => kept.value = { answer },
      (refusal: Refusal) => kept.value = { refusal },
    ).finally(() => fetching = false);
  }

  return function useFetched() {
    const loaded = kept.value;
    useTimeout(ask, loaded.refusal ? RETRY_MS : 0, [loaded]);
    return loaded;
  };
}

/** Every house rule in words, and the number of players. */
export const useCatalogue = fetchedOnce("offered_house_rules", {});
export const useNamedSets = fetchedOnce("named_rule_sets", {});

/** The number of players belongs to the evening, so no set of rules holds it. */
export function ofTheHouse(all: HouseRule[]): HouseRule[] {
  return all.filter(({ id }) => id !== "players");
}

export function chosen(rule: HouseRule, rules: Rules): RuleChoice {
  return rule.choices.find((choice) => choice.value === rules[rule.id]) ?? rule.choices[0];
}

export function isChanged(rule: HouseRule, rules: Rules): boolean {
  return chosen(rule, rules) !== rule.choices[0];
}

export function differences(among: HouseRule[], rules: Rules): Rules {
  return Object.fromEntries(among.filter((rule) => isChanged(rule, rules)).map(({ id }) => [id, rules[id]]));
}

export function areAlike(among: HouseRule[], one: Rules, other: Rules): boolean {
  return among.every((rule) => chosen(rule, one) === chosen(rule, other));
}

/** `set` in place of `rules`, at a table of the same size. */
export function adopting(set: Rules, { players }: Rules): Rules {
  return players === undefined ? set : { ...set, players };
}
