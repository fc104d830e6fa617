/** The phone's history and the host's, as one. */

import type { Figures, History, MatchPage } from "../../core/generated/history.ts";

export function allFigures([first, ...others]: History[]): Figures {
  const sums = { ...first.figures };
  for (const { figures } of others) {
    for (const name of Object.keys(sums) as (keyof Figures)[]) sums[name] += figures[name];
  }
  return sums;
}

export function bestOf(histories: History[]): History["best"] {
  return histories.flatMap(({ best }) => best ?? []).sort((a, b) => b.win.gain - a.win.gain)[0] ?? null;
}

/** Latest first, and only as far back as every list has been read, so that no match turns up later in between. */
export function allMatches(lists: MatchPage[]): MatchPage {
  const read = lists.filter(({ more }) => more).map(({ matches }) => matches[matches.length - 1].finished);
  const matches = lists.flatMap((list) => list.matches).filter(({ finished }) => read.every((to) => finished >= to));
  return { matches: matches.sort((a, b) => b.finished - a.finished), more: read.length > 0 };
}
