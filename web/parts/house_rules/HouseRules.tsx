/** House rules in words, as their differences from the defaults. */

import "./house_rules.css";
import type { HouseRule, RuleChoice, Rules, Text } from "core/generated/messages.ts";
import { RULE_BADGES } from "core/generated/rule_badges.ts";
import { MOST_PLAYERS, playersOf, savedRuleSets } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { chosen, isChanged, useCatalogue } from "./catalogue.ts";

/** Examples are worked out for four players at a stake of 1, and say so at a table where that is not true. */
export function Meaning({ rule, rules, choice = chosen(rule, rules) }: {
  rule: HouseRule;
  rules: Rules;
  choice?: RuleChoice;
}) {
  const supposed = [
    playersOf(rules) !== MOST_PLAYERS && t("四人", "four players"),
    rule.id !== "stake" && (rules.stake ?? 1) !== 1 && t("底分 1", "stake 1"),
  ];
  return (
    <>
      <p class="rule-sentence">{say(choice.sentence)}</p>
      {choice.example && (
        <p class="note">
          <span class="badge">{[t("例", "e.g."), ...supposed].filter(Boolean).join(" · ")}</span> {say(choice.example)}
        </p>
      )}
    </>
  );
}

function useChanged(rules: Rules): HouseRule[] | undefined {
  return useCatalogue().answer?.filter((rule) => isChanged(rule, rules));
}

function badgeOf(rule: HouseRule, rules: Rules): string {
  return say(chosen(rule, rules).badge);
}

/** What differs from the defaults: as badges, which may stand inside a button, or `detailed` with what each means. */
export function RuleDifferences({ rules, detailed }: { rules: Rules; detailed?: boolean }) {
  const changed = useChanged(rules);
  if (!changed) return <span class="note">…</span>;
  if (!changed.length) return <span class="note">{t("常规打法", "The usual game")}</span>;
  const badge = (rule: HouseRule) => <span key={rule.id} class="rule-badge">{badgeOf(rule, rules)}</span>;
  if (!detailed) return <span class="rule-badges">{changed.map(badge)}</span>;
  return (
    <ul class="rule-differences">
      {changed.map((rule) => (
        <li key={rule.id}>
          {badge(rule)}
          <Meaning rule={rule} rules={rules} />
        </li>
      ))}
    </ul>
  );
}

/** The short names of the rules that differ from the defaults. */
export function useRuleDifferences(rules: Rules): string[] {
  return useChanged(rules)?.map((rule) => badgeOf(rule, rules)) ?? [];
}

/** The badge of each rule of the house that is not at its default. */
export function badgesOf(rules: Rules): Text[] {
  return Object.entries(RULE_BADGES).flatMap(([id, badges]) => {
    const badge = badges[String(rules[id])];
    return badge && id !== "players" ? [badge] : [];
  });
}

/** In one line: how many play, and the player's own name for these rules or else their differences. */
export function rulesSummary(rules: Rules): string {
  const badges = badgesOf(rules);
  const saved = savedRuleSets.value.find((set) => String(badgesOf(set.rules)) === String(badges));
  const players = t(`${playersOf(rules)} 人`, `${playersOf(rules)} players`);
  return `${players} · ${saved?.name ?? (badges.map(say).join(" · ") || t("常规打法", "the usual game"))}`;
}
