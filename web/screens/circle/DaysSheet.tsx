import { useState } from "preact/hooks";
import { t } from "core/text/language.ts";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Days } from "./period.ts";

/** Asks for the first and the last day of the standings, in either order. */
export function DaysSheet(
  { initial, onPick, onClose }: { initial: Days; onPick: (days: Days) => void; onClose: () => void },
) {
  const [days, setDays] = useState(initial);
  return (
    <Sheet title={t("自选日期", "Choose the dates")} onClose={onClose}>
      <Form
        onSubmit={() => {
          onPick([...days].sort() as Days);
          onClose();
        }}
      >
        {[t("从哪天", "From"), t("到哪天", "To")].map((label, at) => (
          <label key={label} class="circle-select">
            {label}
            <Input
              type="date"
              required
              min="2000-01-01"
              max="2999-12-31"
              value={days[at]}
              onInput={(value) => setDays(at ? [days[0], value] : [value, days[1]])}
            />
          </label>
        ))}
        <Button type="submit" class="primary">{t("看排行", "Show the standings")}</Button>
      </Form>
    </Sheet>
  );
}
