/** The sets of house rules that the player has named. */

import type { Rules, SavedRuleSet } from "core/generated/messages.ts";
import { savedRuleSets, tableSettings } from "core/settings.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { confirm } from "../ui/confirm.tsx";
import { adopting } from "./catalogue.ts";

const MOST_SETS = 20;
const LONGEST_NAME = 24;

/** For the next new pad: the latest one's, kept apart from those of the home page. With none, it takes those. */
export const padRules = remembered<Rules | null>("padRules", null);

/** A set that is saved to be used is the next new pad's too, wherever it was chosen. */
export function offerToPads(set: Rules) {
  const home = tableSettings.value.rules, rules = adopting(set, padRules.value ?? home);
  if (padRules.value || JSON.stringify(rules) !== JSON.stringify(home)) padRules.value = rules;
}

export async function saveSet({ name: typed, rules }: SavedRuleSet): Promise<boolean> {
  const name = typed.normalize("NFC").trim().replace(/\s+/g, " ");
  const others = savedRuleSets.value.filter((each) => each.name !== name);
  const fault = !name
    ? t("请起个名字", "Give it a name")
    : [...name].length > LONGEST_NAME
    ? t(`名字最多 ${LONGEST_NAME} 个字`, `A name has ${LONGEST_NAME} characters at most`)
    : others.length >= MOST_SETS &&
      t(`最多存 ${MOST_SETS} 套，请先删掉一套`, `${MOST_SETS} sets are the most; delete one`);
  if (fault) {
    toast(fault);
    return false;
  }
  const namesake = savedRuleSets.value.find((each) => each.name === name);
  const question = {
    title: t(`已经有“${name}”了，换成这一套？`, `Replace your “${name}”?`),
    yes: t("换掉", "Replace"),
  };
  if (namesake && JSON.stringify(namesake.rules) !== JSON.stringify(rules) && !await confirm(question)) return false;
  savedRuleSets.value = [{ name, rules }, ...others];
  return true;
}

export async function deleteSet({ name }: SavedRuleSet) {
  if (await confirm({ title: t(`删掉“${name}”？`, `Delete “${name}”?`), yes: t("删掉", "Delete") })) {
    savedRuleSets.value = savedRuleSets.value.filter((each) => each.name !== name);
  }
}
