import { useState } from "preact/hooks";
import type { HandRules, Rules } from "core/generated/messages.ts";
import { hasLadder } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { HouseRulesEditor } from "parts/house_rules/Editor.tsx";
import { rulesSummary } from "parts/house_rules/HouseRules.tsx";
import { LevelField, PlayersField, ThrownFields } from "parts/house_rules/SettingFields.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Setting } from "./link.ts";

/** What the sums depend on besides the tiles. It stands above the results, whose height changes with every tap. */
export function Circumstances({ setting, rules, atTable, onChange }: {
  setting: Setting;
  rules: Rules;
  atTable?: HandRules;
  onChange: (setting: Setting) => void;
}) {
  const [editing, setEditing] = useState(false);
  const summary = rulesSummary(rules);
  const change = (part: Partial<Setting>) => onChange({ ...setting, ...part });
  const changeRules = (rules: Rules) => change({ rules, level: hasLadder(rules) ? setting.level : 1 });
  // Thrown jing also change what is unseen, so any that are entered stay in sight.
  const showsThrown = atTable?.asks_thrown || setting.thrown.some(Boolean);
  return (
    <div class="card calc-setting stack">
      <div class="calc-choices">
        <Choice
          label={t("我是", "I am")}
          value={setting.dealer}
          options={[[false, t("闲家", "Not dealer")], [true, t("庄家", "Dealer")]]}
          onChange={(dealer) => change({ dealer })}
        />
        <Choice
          label={t("别家的精", "The others' jing")}
          value={setting.others_own_jing}
          options={[[true, atTable ? say(atTable.others_jing) : "…"], [false, t("都没有", "None")]]}
          onChange={(others_own_jing) => change({ others_own_jing })}
        />
      </div>
      {hasLadder(rules) && <LevelField value={setting.level} onChange={(level) => change({ level })} />}
      {showsThrown && <ThrownFields value={setting.thrown} onChange={(thrown) => change({ thrown })} />}
      <button type="button" class="row" onClick={() => setEditing(true)}>
        <span class="grow one-line">{summary}</span>
        <span class="link">{t("改规矩", "Change")}</span>
        <Icon name="next" />
      </button>
      {editing && (
        <Sheet title={t("这手牌按什么规矩算", "House rules for this hand")} onClose={() => setEditing(false)}>
          <PlayersField rules={rules} onChange={changeRules} />
          <HouseRulesEditor rules={rules} onChange={changeRules} />
        </Sheet>
      )}
    </div>
  );
}
