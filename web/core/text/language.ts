import { computed } from "@preact/signals";
import type { Language, Text } from "../generated/messages.ts";
import { remembered } from "../storage.ts";

export const chosenLanguage = remembered<Language | null>("language", null);
export const language = computed<Language>(() =>
  chosenLanguage.value ?? (/^en\b/i.test(navigator.language) ? "en" : "zh")
);

export function t(zh: string, en: string): string {
  return language.value === "zh" ? zh : en;
}

export function say(text: Text): string {
  return t(text[0], text[1]);
}
