import { useEffect, useState } from "preact/hooks";
import type { DealEntry, PadDeal } from "../../core/generated/pads.ts";
import { hasLadder } from "../../core/settings.ts";
import { remembered } from "../../core/storage.ts";
import { numberOf, sameSeating } from "./people.ts";
import type { Pad } from "./usePad.ts";

export const UPPER_ROWS = ["upper_jing.main", "upper_jing.second"];

export type Edit = (change: Partial<DealEntry>) => void;
export type Setting = Pick<DealEntry, "rules" | "people" | "dealer" | "level">;

/** What the form is for: the next deal, one to `edit`, or a forgotten one that was played `before` another. */
export interface Purpose {
  edit?: PadDeal;
  before?: PadDeal;
}

interface Draft {
  id: string;
  /** Only what the keeper has entered: the rest follows the pad. */
  changes: Partial<DealEntry>;
  /** Who sat where when a next deal was begun. Its figures are by seat, and would not fit anybody else. */
  seating?: number[];
}

/** By pad, and then by a deal's id, by "before" and a deal's id, or by "next" and the number that it is to have. */
const drafts = remembered<Record<string, Draft>>("padDrafts", {});

function keep(key: string, draft?: Draft) {
  const { [key]: _, ...others } = drafts.peek();
  drafts.value = draft ? { ...others, [key]: draft } : others;
}

function nextKey(pad: Pad, shift = 0): string {
  return `${pad.id}/next/${numberOf(pad) + shift}`;
}

function move(from: string, to: string) {
  const draft = drafts.peek()[from];
  if (!draft) return;
  keep(from);
  keep(to, draft);
}

/** The first release kept a pad's one draft with no number. */
export function numberOldDraft(pad: Pad) {
  move(`${pad.id}/new`, nextKey(pad));
}

/** An earlier deal has been put in or taken out of `pad`, so the half-entered one has another number. */
export function renumberDraft(pad: Pad, shift: number) {
  move(nextKey(pad), nextKey(pad, shift));
}

/** The half-entered next deal, unless it reached the pad after all. */
export function unsavedDraft(pad: Pad): Draft | undefined {
  const draft = drafts.value[nextKey(pad)];
  const fits = draft && sameSeating(draft.seating ?? pad.seating, pad.seating);
  return fits && !pad.deals.some(({ id }) => id === draft.id) ? draft : undefined;
}

export function forgetDrafts(padId: string) {
  for (const key of Object.keys(drafts.peek())) if (key.startsWith(`${padId}/`)) keep(key);
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

export function nextSetting({ rules, seating, dealer, level }: Pad): Setting {
  return { rules, people: seating, dealer, level };
}

export function settingAfter({ entry: { rules, people }, reckoning }: PadDeal): Setting {
  return { rules, people, dealer: reckoning.next_dealer, level: reckoning.next_level };
}

export function dealBefore(pad: Pad, deal: PadDeal): PadDeal | undefined {
  return pad.deals[pad.deals.indexOf(deal) - 1];
}

/** A forgotten deal follows on from the one before it, among the people of the one after it. */
function settingBefore(pad: Pad, deal: PadDeal): Setting {
  const { rules, people } = deal.entry, previous = dealBefore(pad, deal);
  if (!previous) return { rules, people, dealer: 0, level: 1 };
  const { dealer, level } = sameSeating(previous.entry.people, people) ? settingAfter(previous) : deal.entry;
  return { rules, people, dealer, level: hasLadder(rules) ? level : 1 };
}

export function blank(setting: Setting): DealEntry {
  return {
    ...setting,
    adjustment: null,
    drawn: false,
    winner: null,
    way: null,
    giver: null,
    shape: "plain",
    extras: [],
    hand: null,
    lower_tile: null,
    jing: {},
    feeders: setting.people!.map(() => null),
    kongs: {},
    follow: false,
    thrown: [0, 0],
  };
}

/** The entry in the form, which outlasts a reload. The next deal's also outlasts leaving the form. */
export function useDraft(pad: Pad, { edit: deal, before }: Purpose) {
  const isNext = !deal && !before;
  const [key] = useState(isNext ? nextKey(pad) : `${pad.id}/${deal?.id ?? `before/${before!.id}`}`);
  const [draft, setDraft] = useState<Draft>(() =>
    (isNext ? unsavedDraft(pad) : drafts.peek()[key]) ?? { id: deal?.id ?? newId(), changes: {} }
  );
  // A new deal whose save went unanswered may be in the pad already.
  const start = pad.deals.find(({ id }) => id === draft.id)?.entry ??
    blank(before ? settingBefore(pad, before) : nextSetting(pad));
  useEffect(() => () => isNext || keep(key), []);

  function replace(changes: Partial<DealEntry>) {
    setDraft({ id: draft.id, changes });
    keep(key, Object.keys(changes).length ? { id: draft.id, changes, seating: pad.seating } : undefined);
  }

  const edit: Edit = (change) => replace({ ...draft.changes, ...change });
  const entry = { ...start, ...draft.changes };
  return {
    id: draft.id,
    entry,
    touched: JSON.stringify(entry) !== JSON.stringify(start),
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
