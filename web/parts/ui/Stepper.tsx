import { t } from "core/text/language.ts";
import { IconButton } from "./Icon.tsx";

/** A small whole number with its label, changed one at a time. */
export function Stepper({ label, value, least, most = Infinity, onChange }: {
  label: string;
  value: number;
  least: number;
  most?: number;
  onChange: (value: number) => void;
}) {
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      <span class="stepper">
        <IconButton
          name="minus"
          label={t("减一", "Less")}
          disabled={value <= least}
          onClick={() => onChange(value - 1)}
        />
        <b aria-live="polite">{value}</b>
        <IconButton
          name="plus"
          label={t("加一", "More")}
          disabled={value >= most}
          onClick={() => onChange(value + 1)}
        />
      </span>
    </div>
  );
}
