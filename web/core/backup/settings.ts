/** The settings that a backup carries, by their names in the file. Who the player is on a host is not among them. */

import { batch, type Signal } from "@preact/signals";
import { nickname } from "../connection/identity.ts";
import type { PhoneSettings } from "../generated/messages.ts";
import { progress } from "../practice.ts";
import {
  botLevel,
  invited,
  large,
  muted,
  oneTap,
  portrait,
  remarksOn,
  savedRuleSets,
  tableSettings,
  tipsOn,
} from "../settings.ts";
import { chosenLanguage } from "../text/language.ts";

const PREFERENCES = {
  nickname,
  portrait,
  large,
  one_tap: oneTap,
  language: chosenLanguage,
  muted,
  tips: tipsOn,
  bots: botLevel,
  invited,
  remarks: remarksOn,
  table: tableSettings,
} satisfies { [Name in keyof PhoneSettings]?: Signal<PhoneSettings[Name]> };

export type Preference = keyof typeof PREFERENCES;

export const isPreference = (name: string): name is Preference => name in PREFERENCES;

export function ownSettings(): Record<string, unknown> {
  const held = { ...PREFERENCES, rule_sets: savedRuleSets, practice: progress };
  return Object.fromEntries(Object.entries(held).map(([name, { value }]) => [name, value]));
}

export function takePreferences(settings: PhoneSettings, names: Preference[]) {
  batch(() => names.forEach((name) => (PREFERENCES[name] as Signal<unknown>).value = settings[name]));
}
