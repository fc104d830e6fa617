import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Charter, Settings } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { RulesSheet } from "parts/house_rules/Editor.tsx";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { ClockField, DealsField, PlayersField } from "parts/house_rules/SettingFields.tsx";
import { Switch } from "parts/ui/Choice.tsx";
import { mayDrop } from "parts/ui/confirm.tsx";
import { Button, Input } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";

export const CHINA = "Asia/Shanghai";

const ZONES: Record<string, [string, string]> = {
  [CHINA]: ["北京时间", "China"],
  "Asia/Tokyo": ["东京", "Tokyo"],
  "Australia/Sydney": ["悉尼", "Sydney"],
  "Pacific/Auckland": ["奥克兰", "Auckland"],
  "Europe/London": ["伦敦", "London"],
  "Europe/Paris": ["巴黎、柏林", "Paris, Berlin"],
  "America/New_York": ["纽约、多伦多", "New York, Toronto"],
  "America/Chicago": ["芝加哥", "Chicago"],
  "America/Los_Angeles": ["洛杉矶、温哥华", "Los Angeles, Vancouver"],
};

function ZoneField({ value, onChange }: { value: string; onChange: (zone: string) => void }) {
  const zones = new Set([...Object.keys(ZONES), value, Intl.DateTimeFormat().resolvedOptions().timeZone]);
  return (
    <label class="circle-select">
      <span>{t("排行按哪里的日子", "Standings' calendar")}</span>
      <select class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...zones].map((zone) => <option key={zone} value={zone}>{zone in ZONES ? t(...ZONES[zone]) : zone}</option>)}
      </select>
    </label>
  );
}

/** A circle's name and rules, as it is founded or later. */
export function CharterSheet({ initial, founding, incomplete, onSave, onClose, children }: {
  initial: Charter;
  founding?: boolean;
  /** Whether `children` still need filling in. */
  incomplete?: boolean;
  onSave: (charter: Charter) => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const [first] = useState(initial), [charter, setCharter] = useState(first);
  const [choosingRules, setChoosingRules] = useState(false);
  const { settings } = charter;
  const change = (part: Partial<Charter>) => setCharter({ ...charter, ...part });
  const set = (part: Partial<Settings>) => change({ settings: { ...settings, ...part } });

  if (choosingRules) {
    const title = t("圈里的规矩", "The circle's rules");
    return (
      <RulesSheet
        title={title}
        rules={settings.rules}
        onChange={(rules) => set({ rules })}
        onClose={() => setChoosingRules(false)}
      />
    );
  }
  return (
    <Sheet
      title={founding ? t("建一个圈", "Start a circle") : t("圈名和规矩", "Name and rules")}
      onClose={async () => await mayDrop(charter !== first) && onClose()}
      foot={
        <Button class="primary grow" disabled={incomplete || !charter.name.trim()} request={() => onSave(charter)}>
          {founding ? t("建圈", "Start it") : t("保存", "Save")}
        </Button>
      }
    >
      <Input
        aria-label={t("圈名", "The circle's name")}
        placeholder={t("起个圈名，比如“陈家麻将”", "A name, such as “The Chens”")}
        maxLength={24}
        value={charter.name}
        onInput={(text) => change({ name: text })}
      />
      {children}
      <div class="row">
        <div class="grow">
          <RuleDifferences rules={settings.rules} />
        </div>
        <Button class="small" onClick={() => setChoosingRules(true)}>{t("改规矩", "Change rules")}</Button>
      </div>
      <PlayersField rules={settings.rules} onChange={(rules) => set({ rules })} />
      <DealsField value={settings.deals} onChange={(deals) => set({ deals })} />
      <ClockField value={settings.clock} onChange={(clock) => set({ clock })} />
      <Switch label={t("允许提示", "Allow hints")} value={settings.hints} onChange={(hints) => set({ hints })} />
      <Switch
        label={t("进圈要圈主同意", "Approve newcomers")}
        value={charter.approval}
        onChange={(approval) => change({ approval })}
      />
      <ZoneField value={charter.zone} onChange={(zone) => change({ zone })} />
    </Sheet>
  );
}
