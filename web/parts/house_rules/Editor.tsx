/** Choosing house rules: a whole set first, and rule by rule for those who want to. */

import "./house_rules.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HouseRule, Rules, SavedRuleSet } from "core/generated/messages.ts";
import { MOST_PLAYERS, playersOf, savedRuleSets } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { Portrait } from "../people/Portrait.tsx";
import { ShareBox } from "../sharing/ShareBox.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Button } from "../ui/controls.tsx";
import { Fold } from "../ui/Fold.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import {
  adopting,
  areAlike,
  chosen,
  differences,
  isChanged,
  ofTheHouse,
  useCatalogue,
  useNamedSets,
} from "./catalogue.ts";
import { Chooser } from "./Chooser.tsx";
import { Meaning, RuleDifferences } from "./HouseRules.tsx";
import { linkToSet } from "./link.ts";
import { SaveForm } from "./SaveForm.tsx";
import { deleteSet } from "./saved.ts";

function Rule({ rule, rules, onChange }: { rule: HouseRule; rules: Rules; onChange: (rules: Rules) => void }) {
  const choice = chosen(rule, rules);
  return (
    <section class="house-rule paper stack" data-rule={rule.id}>
      <div class="house-rule-head stack">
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
      <Meaning rule={rule} rules={rules} />
    </section>
  );
}

function Counted({ words, among, rules }: { words: string; among: HouseRule[]; rules: Rules }) {
  const changed = among.filter((rule) => isChanged(rule, rules)).length;
  return (
    <>
      {t(`${words}（${among.length} 条）`, `${words} (${among.length})`)}
      {changed > 0 && <span class="badge red">{t(`改了 ${changed} 条`, `${changed} changed`)}</span>}
    </>
  );
}

function SetCard({ name, sentence, rules, on, onPick, children }: {
  name: string;
  sentence?: string;
  rules: Rules;
  on: boolean;
  onPick: () => void;
  children?: ComponentChildren;
}) {
  return (
    <div class={on ? "rule-set paper on" : "rule-set paper"}>
      <button type="button" role="radio" aria-checked={on} onClick={onPick}>
        <span class="rule-set-mark">{on && <Icon name="check" />}</span>
        <bdi>{name}</bdi>
        {sentence && <span class="note">{sentence}</span>}
        {(!sentence || Object.keys(rules).length > 0) && <RuleDifferences rules={rules} />}
      </button>
      {children}
    </div>
  );
}

export function HouseRulesEditor({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => void }) {
  const catalogue = useCatalogue(), named = useNamedSets();
  const [sheet, open] = useState<"chooser" | "save" | SavedRuleSet | null>(null);
  // What was put together rule by rule stays on offer while the sets are looked through.
  const [own, keepOwn] = useState<Rules | null>(null);
  // Two sets can hold the same rules, and the tick goes to the one that was tapped.
  const [tapped, setTapped] = useState<Rules | null>(null);
  if (!catalogue.answer || !named.answer) {
    return <p class="note">{(catalogue.refusal ?? named.refusal)?.sentence ?? t("正在加载…", "Loading…")}</p>;
  }
  const all = ofTheHouse(catalogue.answer), saved = savedRuleSets.value, close = () => open(null);
  const current = differences(all, rules), rare = all.filter((rule) => rule.rare);
  const alike = [...saved, ...named.answer].filter((set) => areAlike(all, set.rules, rules));
  const matching = alike.find((set) => set.rules === tapped) ?? alike[0];
  const unnamed = matching ? own : current;
  const pick = (set: Rules) => {
    keepOwn(unnamed);
    setTapped(set);
    onChange(adopting(set, rules));
  };
  const card = (set: { rules: Rules }) => ({ rules: set.rules, on: set === matching, onPick: () => pick(set.rules) });
  const field = (rule: HouseRule) => <Rule key={rule.id} rule={rule} rules={rules} onChange={onChange} />;
  return (
    <div class="house-rules stack">
      <Button class="rule-chooser" onClick={() => open("chooser")}>
        <Portrait face="grandma" />
        <span>
          {t("帮我选", "Help me choose")}
          <small>{t("看几局牌，说说你们怎么算", "Say what a few deals pay at your table")}</small>
        </span>
      </Button>
      <div class="rule-sets stack" role="radiogroup" aria-label={t("成套的规矩", "Sets of rules")}>
        {saved.map((set) => (
          <SetCard key={set.name} name={set.name} {...card(set)}>
            <IconButton name="share" label={t(`把${set.name}发给别人`, `Send ${set.name}`)} onClick={() => open(set)} />
            <IconButton
              name="close"
              label={t(`删掉${set.name}`, `Delete ${set.name}`)}
              onClick={() => deleteSet(set)}
            />
          </SetCard>
        ))}
        {named.answer.map((set) => (
          <SetCard key={set.id} name={say(set.name)} sentence={say(set.sentence)} {...card(set)} />
        ))}
      </div>
      <Fold title={<Counted words={t("一条一条改", "Rule by rule")} among={all} rules={rules} />}>
        {all.filter((rule) => !rule.rare).map(field)}
        <Fold title={<Counted words={t("少见的规矩", "Rarer rules")} among={rare} rules={rules} />}>
          {rare.map(field)}
        </Fold>
      </Fold>
      {unnamed && !saved.some((set) => areAlike(all, set.rules, unnamed)) && (
        <div role="radiogroup" aria-label={t("自己改的规矩", "Your own changes")}>
          <SetCard
            name={t("自己改的", "Your own")}
            rules={unnamed}
            on={!matching}
            onPick={() =>
              pick(unnamed)}
          />
        </div>
      )}
      <Button class="small" onClick={() => open("save")}>{t("起个名字存下来", "Name and save these rules")}</Button>
      {sheet === "chooser" && <Chooser fewer={playersOf(rules) < MOST_PLAYERS} onChosen={pick} onClose={close} />}
      {sheet === "save" && (
        <Sheet title={t("存下这套规矩", "Save these rules")} onClose={close}>
          <RuleDifferences rules={current} />
          <SaveForm rules={current} action={t("保存", "Save")} onSaved={close} />
        </Sheet>
      )}
      {sheet && typeof sheet === "object" && (
        <Sheet title={t(`把“${sheet.name}”发给别人`, `Send “${sheet.name}”`)} onClose={close}>
          <ShareBox path={linkToSet(sheet)}>
            <p>{t("对方点开就能看到、存下这套规矩。", "Whoever opens it can read and save these rules.")}</p>
          </ShareBox>
        </Sheet>
      )}
    </div>
  );
}

/** The editor, in place of the sheet that led to it. */
export function RulesSheet(
  { title, onClose, ...edited }: { title: string; rules: Rules; onChange: (rules: Rules) => void; onClose: () => void },
) {
  const done = <Button class="primary grow" onClick={onClose}>{t("好了", "Done")}</Button>;
  return (
    <Sheet title={title} onClose={onClose} foot={done}>
      <HouseRulesEditor {...edited} />
    </Sheet>
  );
}
