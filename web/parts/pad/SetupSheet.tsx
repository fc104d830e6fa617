import "./setup.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { NewPad, PadState } from "core/generated/messages.ts";
import { playersOf } from "core/settings.ts";
import { isoDay } from "core/text/clock.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { areAlike, useCatalogue } from "../house_rules/catalogue.ts";
import { RulesSheet } from "../house_rules/Editor.tsx";
import { RuleDifferences } from "../house_rules/HouseRules.tsx";
import { PlayersField } from "../house_rules/SettingFields.tsx";
import { mayDrop } from "../ui/confirm.tsx";
import { Button, Input } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { useRequest } from "../ui/useRequest.ts";

function firstPlaces(players: number): string[] {
  const [right, across, left] = [t("下家", "To the right"), t("对家", "Opposite"), t("上家", "To the left")];
  return [
    t("先坐庄", "First dealer"),
    ...players === 4 ? [right, across, left] : players === 3 ? [right, left] : [across],
  ];
}

/** The title, the date, the names and the house rules, of a new pad or of one under way. */
export function SetupSheet({ initial, underWay, regulars = [], onSave, onClose, children }: {
  initial: Pick<NewPad, "names" | "rules"> & Partial<Pick<PadState, "title" | "played" | "started">>;
  underWay?: boolean;
  /** Names that a tap puts in the next empty place. */
  regulars?: string[];
  onSave: (setup: NewPad) => Promise<void>;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const [typed, setTyped] = useState([...initial.names, "", ""].slice(0, 4));
  const [rules, setRules] = useState(initial.rules);
  const [title, setTitle] = useState(initial.title ?? "");
  const [today] = useState(isoDay(Date.now() / 1000)), firstDay = initial.started ? isoDay(initial.started) : today;
  const [day, setDay] = useState(initial.played ?? firstDay), played = day !== firstDay ? day : null;
  const [choosingRules, setChoosingRules] = useState(false);
  const [busy, run] = useRequest();
  const standIns = t("甲乙丙丁", "ABCD");
  const names = typed.slice(0, playersOf(rules)), all = useCatalogue().answer ?? [];
  const places = underWay
    ? names.map((_, seat) => t(`${seat + 1} 号位`, `Seat ${seat + 1}`))
    : firstPlaces(names.length);
  const changed = names.some((name, seat) => name !== (initial.names[seat] ?? "")) ||
    !areAlike(all, rules, initial.rules) || title !== (initial.title ?? "") || day !== (initial.played ?? firstDay);
  const type = (seat: number, name: string) => setTyped(typed.map((each, at) => at === seat ? name : each));
  const toggle = (name: string) => names.includes(name) ? type(names.indexOf(name), "") : type(names.indexOf(""), name);
  // A date that is half typed reads as none, and must not be saved as today.
  const save = () =>
    !day
      ? toast(t("日期还没填完", "The date is not complete"))
      : run(() => onSave({ names: names.map((name, seat) => name.trim() || standIns[seat]), rules, title, played }));

  if (choosingRules) {
    return (
      <RulesSheet
        title={t("规矩", "House rules")}
        rules={rules}
        onChange={setRules}
        onClose={() => setChoosingRules(false)}
      />
    );
  }
  return (
    <Sheet
      title={underWay ? t("改这本记分", "Change this pad") : t("新开一本", "New pad")}
      onClose={async () => await mayDrop(changed) && onClose()}
      foot={
        <Button class="primary grow" disabled={busy} onClick={save}>
          {underWay ? t("保存", "Save") : t("开始记分", "Start scoring")}
        </Button>
      }
    >
      {!underWay && <PlayersField rules={rules} onChange={setRules} />}
      <div class="pad-setup">
        {names.map((name, seat) => (
          <label key={seat}>
            <span class="note">{places[seat]}</span>
            <Input value={name} placeholder={standIns[seat]} onInput={(text) => type(seat, text)} />
          </label>
        ))}
      </div>
      {regulars.length > 0 && (
        <div class="pad-regulars">
          {regulars.map((name) => (
            <Button
              key={name}
              class="small"
              aria-pressed={names.includes(name)}
              onClick={() => toggle(name)}
            >
              <bdi class="one-line">{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      <div class="pad-heading-fields">
        <label>
          <span class="note">{t("标题", "Title")}</span>
          <Input value={title} placeholder={t("可以不写", "Optional")} onInput={setTitle} />
        </label>
        <label>
          <span class="note">{t("哪天打的", "Played on")}</span>
          <Input type="date" value={day} max={today} onInput={setDay} />
        </label>
      </div>
      <div class="row">
        <div class="grow">
          <RuleDifferences rules={rules} />
        </div>
        <Button class="small" onClick={() => setChoosingRules(true)}>{t("改规矩", "Change rules")}</Button>
      </div>
      {children}
      {underWay && (
        <p class="note">
          {t(
            "新规矩从下一局算起，记过的局不变。改名字不动分数；换了人请用“换座、换人”。",
            "New rules apply from the next deal, and earlier deals stand. A new name keeps the old one's points; for a new person, use “Seats and people”.",
          )}
        </p>
      )}
    </Sheet>
  );
}
