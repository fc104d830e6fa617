import type { ComponentChildren } from "preact";
import { t } from "core/text/language.ts";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, ComponentChildren])[];
  onChange: (value: Value) => void;
}

/** One of a few values, all in sight. The label is for screen readers. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([each, name], index) => (
        <button
          type="button"
          key={index}
          role="radio"
          aria-checked={each === value}
          onClick={() => onChange(each)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** A choice with its label beside it. */
export function Field<Value>(props: ChoiceProps<Value>) {
  return (
    <div class="field">
      <span>{props.label}</span>
      <Choice {...props} />
    </div>
  );
}

export function Switch(props: Omit<ChoiceProps<boolean>, "options">) {
  return <Field {...props} options={[[true, t("开", "On")], [false, t("关", "Off")]]} />;
}
