import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";

/** 理牌 while the hand can be sorted, and otherwise the switch for large mode. */
export function HandButton({ sort }: { sort: (() => void) | null }) {
  if (sort) {
    return (
      <button type="button" key="sort" class="icon-button sort-button" aria-keyshortcuts="L" onClick={sort}>
        {t("理牌", "Sort")}
      </button>
    );
  }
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
