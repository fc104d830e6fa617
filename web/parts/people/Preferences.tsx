import "./preferences.css";
import type { Language } from "core/generated/messages.ts";
import { large, muted, oneTap, tipsOn } from "core/settings.ts";
import { chosenLanguage, language, t } from "core/text/language.ts";
import { Field, Switch } from "../ui/Choice.tsx";

/** The choices that belong to this browser, not to a table. */
export function Preferences() {
  return (
    <div class="stack preferences">
      <Switch label={t("声音", "Sound")} value={!muted.value} onChange={(on) => muted.value = !on} />
      <Switch label={t("大字大牌", "Large mode")} value={large.value} onChange={(on) => large.value = on} />
      <Switch label={t("点一下就出牌", "One-tap discard")} value={oneTap.value} onChange={(on) => oneTap.value = on} />
      <Switch label={t("新手小贴士", "Tips")} value={tipsOn.value} onChange={(on) => tipsOn.value = on} />
      <Field<Language>
        label={t("语言", "Language")}
        value={language.value}
        options={[["zh", "中文"], ["en", "English"]]}
        onChange={(chosen) => chosenLanguage.value = chosen}
      />
    </div>
  );
}
