import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";

export function LargeButton() {
  const label = t("大字大牌", "Large mode");
  return (
    <button
      type="button"
      class="icon-button large-button"
      aria-label={label}
      title={label}
      aria-pressed={large.value}
      onClick={() => large.value = !large.value}
    >
      {t("大", "A+")}
    </button>
  );
}
