import { useLayoutEffect, useState } from "preact/hooks";
import type { Adjustment, DealEntry, PadDeal, PadView } from "core/generated/messages.ts";
import { numberOf, sameSeating } from "./people.ts";
import { type Draft, drafts, keep, type Typed } from "./stored_drafts.ts";

export type Edit = (change: Partial<DealEntry>) => void;

/** What the form is for: the next deal, one to `edit`, or a forgotten one that was played `before` another. */
export interface Purpose {
  edit?: PadDeal;
  before?: PadDeal;
}

/** A draft's key is its pad's id, and then a deal's id, or one of these. */
const nextKey = (pad: PadView) => `${pad.id}/next/${numberOf(pad)}`;
const beforeKey = (pad: PadView, deal: PadDeal) => `${pad.id}/before/${deal.id}`;
const adjustmentKey = (pad: PadView) => `${pad.id}/adjustment`;

/** The keys of the drafts whose forms are open. */
const inUse = new Set<string>();

function draftsOf(padId: string): [string, Draft][] {
  return Object.entries(drafts.peek()).filter(([key]) => key.startsWith(`${padId}/`));
}

function lastRow({ deals }: PadView): string {
  return deals[deals.length - 1]?.id ?? "";
}

function differs(entry: DealEntry, changes: Partial<DealEntry>): boolean {
  return JSON.stringify({ ...entry, ...changes }) !== JSON.stringify(entry);
}

/**
 * Bring the drafts into line with the pad, and give the ids of those that have reached it. Whatever was changed in
 * one since becomes an edit of its deal.
 */
export function settleDrafts(pad: PadView): string[] {
  return draftsOf(pad.id).filter(([key]) => !inUse.has(key)).flatMap(([key, draft]) => {
    const deal = pad.deals.find(({ id }) => id === draft.id), ownKey = `${pad.id}/${draft.id}`;
    if (!deal) {
      followPad(pad, key, draft);
      return [];
    }
    const edited = differs(deal.entry, draft.changes);
    if (edited && key === ownKey) return [];
    keep(key);
    if (edited) keep(ownKey, draft);
    return [deal.id];
  });
}

/** The next deal's draft takes its new number when an earlier deal has been put in or taken out. */
function followPad(pad: PadView, key: string, draft: Draft) {
  const after = lastRow(pad), wanted = nextKey(pad);
  // The first release kept a pad's one draft with no number.
  const isNext = key === wanted || draft.after === after || key === `${pad.id}/new`;
  if (!isNext || (key === wanted ? draft.after === after : drafts.peek()[wanted]?.after === after)) return;
  keep(key);
  keep(wanted, { ...draft, after });
}

/** A half-entered new row, unless it reached the pad after all. */
function unsaved(pad: PadView, key: string): Draft | undefined {
  const draft = drafts.value[key];
  const fits = draft && sameSeating(draft.seating ?? pad.seating, pad.seating);
  return fits && !pad.deals.some(({ id }) => id === draft.id) ? draft : undefined;
}

export function unsavedDraft(pad: PadView): Draft | undefined {
  return unsaved(pad, nextKey(pad));
}

/** The corrections that were left half made. One with no purpose is a new adjustment. */
export function halfMade(pad: PadView): Purpose[] {
  const left = (key: string) => key in drafts.value && !inUse.has(key);
  return [
    ...pad.deals.filter(({ id }) => left(`${pad.id}/${id}`)).map((edit) => ({ edit })),
    ...pad.deals.filter((deal) => left(beforeKey(pad, deal))).map((before) => ({ before })),
    ...left(adjustmentKey(pad)) && unsaved(pad, adjustmentKey(pad)) ? [{}] : [],
  ];
}

export function forgetDrafts(padId: string) {
  for (const [key] of draftsOf(padId)) keep(key);
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

/** A form's draft. Unless it is to `outlast` the form, closing that forgets it; a reload never does. */
function useStoredDraft(key: string, first: () => Draft, outlast: boolean): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(first);
  useLayoutEffect(() => {
    inUse.add(key);
    return () => {
      inUse.delete(key);
      if (!outlast) keep(key);
    };
  }, []);
  return [draft, (changed) => {
    setDraft(changed);
    keep(key, Object.keys(changed.changes).length ? changed : undefined);
  }];
}

/** What is typed for a new adjustment, or for one to edit. */
export function useAdjustmentDraft(pad: PadView, deal?: PadDeal) {
  const key = deal ? `${pad.id}/${deal.id}` : adjustmentKey(pad);
  const first = () => (deal ? drafts.peek()[key] : unsaved(pad, key)) ?? { id: deal?.id ?? newId(), changes: {} };
  const [{ id, typed }, store] = useStoredDraft(key, first, false);
  return {
    id,
    typed,
    type: (typed: Typed, adjustment: Adjustment) => store({ id, typed, changes: { adjustment }, seating: pad.seating }),
  };
}

/** The entry in the form, which for a new deal begins as `blank`. The next deal's outlasts leaving the form. */
export function useDraft(pad: PadView, { edit: deal, before }: Purpose, blank: DealEntry) {
  const isNext = !deal && !before;
  const [key] = useState(deal ? `${pad.id}/${deal.id}` : before ? beforeKey(pad, before) : nextKey(pad));
  const first = () => (isNext ? unsavedDraft(pad) : drafts.peek()[key]) ?? { id: deal?.id ?? newId(), changes: {} };
  const [draft, store] = useStoredDraft(key, first, isNext);
  // A new deal whose save went unanswered may be in the pad already.
  const start = pad.deals.find(({ id }) => id === draft.id)?.entry ?? blank;
  const replace = (changes: Partial<DealEntry>) =>
    store({ id: draft.id, changes, seating: pad.seating, after: isNext ? lastRow(pad) : undefined });

  const edit: Edit = (change) => replace({ ...draft.changes, ...change });
  const entry = { ...start, ...draft.changes };
  return {
    id: draft.id,
    entry,
    touched: differs(start, draft.changes),
    edit,
    replace,
    /** Let the dealer and the level follow the pad again. */
    unpinStart(change: Partial<DealEntry>) {
      const { dealer: _, level: __, ...others } = draft.changes;
      replace({ ...others, ...change });
    },
    forget: () => keep(key),
  };
}

export function withSeat<Value>(values: readonly Value[], seat: number, value: Value): Value[] {
  return values.map((each, index) => index === seat ? value : each);
}
