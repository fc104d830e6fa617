import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";

/** The switch for large mode, until the hand is arranged. Then 理牌 stays all deal, so a repeated tap is harmless. */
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
