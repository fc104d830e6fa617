import "./preferences.css";
import type { Language } from "core/generated/messages.ts";
import { large, muted, oneTap, remarksOn, tipsOn } from "core/settings.ts";
import { chosenLanguage, language, t } from "core/text/language.ts";
import { Field, Switch } from "../ui/Choice.tsx";

/** The two that an older player needs most. */
export function SoundAndSize() {
  return (
    <>
      <Switch label={t("声音", "Sound")} value={!muted.value} onChange={(on) => muted.value = !on} />
      <Switch label={t("大字大牌", "Large mode")} value={large.value} onChange={(on) => large.value = on} />
    </>
  );
}

/** The choices that belong to this browser, not to a table. The language comes first, for whoever cannot read the rest. */
export function Preferences() {
  return (
    <div class="stack preferences">
      <Field<Language>
        label={t("语言", "Language")}
        value={language.value}
        options={[["zh", "中文"], ["en", "English"]]}
        onChange={(chosen) => chosenLanguage.value = chosen}
      />
      <SoundAndSize />
      <Switch label={t("点一下就出牌", "One-tap discard")} value={oneTap.value} onChange={(on) => oneTap.value = on} />
      <Switch label={t("新手小贴士", "Tips")} value={tipsOn.value} onChange={(on) => tipsOn.value = on} />
      <Switch
        label={t("街坊说话", "Neighbours talk")}
        value={remarksOn.value}
        onChange={(on) => remarksOn.value = on}
      />
    </div>
  );
}
