import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { NewPad } from "../../core/generated/pads.ts";
import { t } from "../../core/text/language.ts";
import { HouseRulesEditor, RuleDifferences } from "../../parts/house_rules/HouseRules.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";
import { withSeat } from "./draft.ts";
import { useRequest } from "./parts.tsx";

/** The four names and the house rules, of a new pad or of one under way. */
export function SetupSheet({ initial, underWay, onSave, onClose, children }: {
  initial: NewPad;
  underWay?: boolean;
  onSave: (setup: NewPad) => Promise<void>;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const [names, setNames] = useState(initial.names);
  const [rules, setRules] = useState(initial.rules);
  const [choosingRules, setChoosingRules] = useState(false);
  const [busy, run] = useRequest();
  const standIns = t("甲乙丙丁", "ABCD");
  const places = [
    t("先坐庄", "First dealer"),
    t("下家", "To the right"),
    t("对家", "Opposite"),
    t("上家", "To the left"),
  ];
  const save = () => run(() => onSave({ names: names.map((name, seat) => name.trim() || standIns[seat]), rules }));

  if (choosingRules) {
    const done = () => setChoosingRules(false);
    return (
      <Sheet
        key="rules"
        title={t("规矩", "House rules")}
        onClose={done}
        foot={<button type="button" class="button primary grow" onClick={done}>{t("好了", "Done")}</button>}
      >
        <HouseRulesEditor rules={rules} onChange={setRules} />
      </Sheet>
    );
  }
  return (
    <Sheet
      title={underWay ? t("名字和规矩", "Names and rules") : t("新开一本", "New pad")}
      onClose={onClose}
      foot={
        <button type="button" class="button primary grow" disabled={busy} onClick={save}>
          {underWay ? t("保存", "Save") : t("开始记分", "Start scoring")}
        </button>
      }
    >
      <div class="pad-setup">
        {names.map((name, seat) => (
          <label key={seat}>
            <span class="note">{places[seat]}</span>
            <input
              class="input"
              value={name}
              placeholder={standIns[seat]}
              autocomplete="off"
              onInput={(event) => setNames(withSeat(names, seat, event.currentTarget.value))}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <div class="grow">
          <RuleDifferences rules={rules} />
        </div>
        <button type="button" class="button small" onClick={() => setChoosingRules(true)}>
          {t("改规矩", "Change rules")}
        </button>
      </div>
      {children}
      {underWay && (
        <p class="note">
          {t("新规矩从下一局算起，记过的局不变。", "New rules apply from the next deal. Earlier deals stand.")}
        </p>
      )}
    </Sheet>
  );
}
