import { useEffect, useState } from "preact/hooks";
import type { DealEntry, PadDeal, PadView } from "../../core/generated/pads.ts";
import { remembered } from "../../core/storage.ts";

export const NOBODY = [0, 0, 0, 0];
export const UPPER_ROWS = ["upper_jing.main", "upper_jing.second"];

export type Edit = (change: Partial<DealEntry>) => void;

interface Draft {
  id: string;
  /** Only what the keeper has entered: the rest follows the pad. */
  changes: Partial<DealEntry>;
}

/** By pad, and by the deal's id or "new". */
const drafts = remembered<Record<string, Draft>>("padDrafts", {});

function keep(key: string, draft?: Draft) {
  const { [key]: _, ...others } = drafts.peek();
  drafts.value = draft ? { ...others, [key]: draft } : others;
}

function blank(pad: PadView): DealEntry {
  return {
    rules: pad.rules,
    dealer: pad.dealer,
    drawn: false,
    winner: null,
    way: null,
    giver: null,
    shape: "plain",
    extras: [],
    hand: null,
    lower_tile: null,
    jing: {},
    feeders: [null, null, null, null],
    kongs: {},
    follow: false,
  };
}

/** The half-entered next deal, unless it reached the pad after all. */
export function unsavedDraft(pad: PadView): Draft | undefined {
  const draft = drafts.value[`${pad.id}/new`];
  return draft && !pad.deals.some(({ id }) => id === draft.id) ? draft : undefined;
}

export function forgetDraft(padId: string) {
  keep(`${padId}/new`);
}

/** The entry in the form, which outlasts a reload. A new deal's also outlasts leaving the form. */
export function useDraft(pad: PadView, deal?: PadDeal) {
  const key = `${pad.id}/${deal?.id ?? "new"}`;
  const [draft, setDraft] = useState<Draft>(() =>
    (deal ? drafts.peek()[key] : unsavedDraft(pad)) ??
      { id: deal?.id ?? crypto.getRandomValues(new Uint32Array(2)).join(""), changes: {} }
  );
  // A new deal whose save went unanswered may be in the pad already.
  const start = pad.deals.find(({ id }) => id === draft.id)?.entry ?? blank(pad);
  useEffect(() => () => deal && keep(key), []);

  function replace(changes: Partial<DealEntry>) {
    setDraft({ id: draft.id, changes });
    keep(key, Object.keys(changes).length ? { id: draft.id, changes } : undefined);
  }

  const edit: Edit = (change) => replace({ ...draft.changes, ...change });
  return {
    id: draft.id,
    entry: { ...start, ...draft.changes },
    touched: Object.keys(draft.changes).length > 0,
    edit,
    reset: () => replace({}),
    forget: () => keep(key),
  };
}

export function withSeat<Value>(values: readonly Value[], seat: number, value: Value): Value[] {
  return values.map((each, index) => index === seat ? value : each);
}
