import "./house_rules.css";
import type { HouseRule, RuleChoice } from "../../core/generated/house_rules.ts";
import type { Rules } from "../../core/settings.ts";
import { say, t } from "../../core/text/language.ts";
import { Choice } from "../ui/Choice.tsx";
import { Fold } from "../ui/Fold.tsx";
import { chosen, isChanged, useCatalogue } from "./catalogue.ts";

export function Meaning({ choice }: { choice: RuleChoice }) {
  return (
    <>
      <p class="rule-sentence">{say(choice.sentence)}</p>
      {choice.example && (
        <p class="note">
          <span class="badge">{t("例", "e.g.")}</span> {say(choice.example)}
        </p>
      )}
    </>
  );
}

function Rule({ rule, rules, onChange }: { rule: HouseRule; rules: Rules; onChange: (rules: Rules) => void }) {
  const choice = chosen(rule, rules);
  return (
    <section class="house-rule" data-rule={rule.id}>
      <div class="house-rule-head">
        <h3>
          {say(rule.name)} {isChanged(rule, rules) && <span class="badge red">{t("已改", "changed")}</span>}
        </h3>
        <Choice
          label={say(rule.name)}
          value={choice.value}
          options={rule.choices.map((each) => [each.value, say(each.label)] as const)}
          onChange={(value) => onChange({ ...rules, [rule.id]: value })}
        />
      </div>
      <Meaning choice={choice} />
    </section>
  );
}

/** `onChange` is given all 16 rules. */
export function HouseRulesEditor({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  const { answer: all, refusal } = useCatalogue();
  if (!all) return <p class="note">{refusal?.sentence ?? t("正在加载…", "Loading…")}</p>;
  const spelt = (given: Rules) => Object.fromEntries(all.map((rule) => [rule.id, chosen(rule, given).value]));
  const offer = (rule: HouseRule) => <Rule key={rule.id} rule={rule} rules={spelt(rules)} onChange={onChange} />;
  const rest = all.filter((rule) => !rule.common);
  const changed = rest.filter((rule) => isChanged(rule, rules)).length;
  return (
    <div class="house-rules">
      {all.filter((rule) => rule.common).map(offer)}
      <Fold
        title={
          <>
            {t(`其他 ${rest.length} 条规矩`, `${rest.length} more rules`)}
            {changed > 0 && <span class="badge red">{t(`改了 ${changed} 条`, `${changed} changed`)}</span>}
          </>
        }
      >
        {rest.map(offer)}
      </Fold>
      <button
        type="button"
        class="button small"
        disabled={!all.some((rule) => isChanged(rule, rules))}
        onClick={() => onChange(spelt({}))}
      >
        {t("恢复默认", "Reset to the defaults")}
      </button>
    </div>
  );
}

function useChanged(rules: Rules): RuleChoice[] | undefined {
  return useCatalogue().answer?.filter((rule) => isChanged(rule, rules)).map((rule) => chosen(rule, rules));
}

/** What differs from the defaults: as badges, which may stand inside a button, or `detailed` with what each means. */
export function RuleDifferences({ rules, detailed }: { rules: Rules; detailed?: boolean }) {
  const changed = useChanged(rules);
  if (!changed) return <span class="note">…</span>;
  if (!changed.length) return <span class="note">{t("默认规矩", "Default rules")}</span>;
  const badge = (choice: RuleChoice) => <span key={choice.badge[1]} class="rule-badge">{say(choice.badge)}</span>;
  if (!detailed) return <span class="rule-badges">{changed.map(badge)}</span>;
  return (
    <ul class="rule-differences">
      {changed.map((choice) => (
        <li key={choice.badge[1]}>
          {badge(choice)}
          <Meaning choice={choice} />
        </li>
      ))}
    </ul>
  );
}

/** The short names of the rules that differ from the defaults. */
export function useRuleDifferences(rules: Rules): string[] {
  return useChanged(rules)?.map((choice) => say(choice.badge)) ?? [];
}
