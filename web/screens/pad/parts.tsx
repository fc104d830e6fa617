import type { ComponentChildren } from "preact";
import type { JingRow, PadDeal, Reckoning, Rules } from "core/generated/messages.ts";
import { hasLadder } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { levelName, patternName, term } from "core/text/words.ts";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Points } from "parts/ui/Points.tsx";

export const roleName = (role: JingRow["role"]) => role === "main" ? t("正精", "main") : t("副精", "second");

/** One of the form's keys. `implied` marks what follows from the rest of the entry. */
export function Key({ on, implied, disabled, onClick, children }: {
  on?: boolean;
  implied?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class={implied ? "pad-key pad-implied" : "pad-key"}
      aria-pressed={on}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** A key for each seat, of which one may be `chosen`. */
export function seatKeys(names: string[], chosen: number | null, onPick: (seat: number) => void) {
  return names.map((name, seat) => (
    <Key key={seat} on={seat === chosen} onClick={() => onPick(seat)}>
      <ColumnName>{name}</ColumnName>
    </Key>
  ));
}

/** A line that says what is unusual, with the button that deals with it. */
export function Notice({ words, action, onClick }: { words: string; action: string; onClick: () => void }) {
  return (
    <div class="row note">
      <span class="grow">{words}</span>
      <Button class="small pad-fixed" onClick={onClick}>{action}</Button>
    </div>
  );
}

export function DealerBadge({ rules, level }: { rules: Rules; level: number }) {
  return <span class="badge red">{t("庄", "Dealer")}{hasLadder(rules) && ` · ${levelName(level)}`}</span>;
}

/** Names, each over its points. */
export function Scores({ names, points }: { names: readonly string[]; points: readonly number[] }) {
  return (
    <span class="pad-scores">
      {names.map((name, seat) => (
        <span key={seat}>
          <ColumnName>{name}</ColumnName>
          <Points value={points[seat]} />
        </span>
      ))}
    </span>
  );
}

/** How a deal ended, in a few words. */
export function outcome({ win }: Reckoning, names: readonly string[]): string {
  if (!win) return term("draw");
  const giver = win.giver === null ? "" : names[win.giver];
  const how = win.way === "discard"
    ? t(`胡，${giver}点炮`, ` won from ${giver}`)
    : win.way === "robbed_kong"
    ? t(`抢${giver}的杠`, ` robbed the kong of ${giver}`)
    : t("", ": ") + term(win.way);
  return names[win.seat] + how + (win.patterns.length ? ` · ${patternName(win.patterns)}` : "");
}

/** A deal or an adjustment, in a few words. */
export function summaryOf({ entry: { adjustment }, reckoning }: PadDeal, names: readonly string[]): string {
  if (!adjustment) return outcome(reckoning, names);
  const { kind, points, note } = adjustment, offender = names[points.findIndex((each) => each < 0)];
  return (kind === "false_win" ? t(`${offender}诈胡`, `False win by ${offender}`) : t("调分", "Adjustment")) +
    (note && ` · ${note}`);
}
