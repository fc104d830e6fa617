/** The phone's history and the host's, as one. */

import type { BestHand, Figures, History, PastMatches } from "core/generated/messages.ts";
import { localTime } from "core/text/clock.ts";

export function allFigures([first, ...others]: History[]): Figures {
  const sums = { ...first.figures };
  for (const { figures } of others) {
    for (const name of Object.keys(sums) as (keyof Figures)[]) sums[name] += figures[name];
  }
  return sums;
}

export function bestOf(histories: History[]): History["best"] {
  const gain = ({ settlement }: BestHand) => settlement.win!.gain;
  return histories.flatMap(({ best }) => best ?? []).sort((a, b) => gain(b) - gain(a))[0] ?? null;
}

/** Latest first, and only as far back as every list has been read, so that no match turns up later in between. */
export function allMatches(lists: PastMatches[]): PastMatches {
  const read = lists.filter(({ more }) => more).map(({ matches }) => matches[matches.length - 1].finished);
  const matches = lists.flatMap((list) => list.matches).filter(({ finished }) => read.every((to) => finished >= to));
  return { matches: matches.sort((a, b) => b.finished - a.finished), more: read.length > 0 };
}

const TIME_LENGTH = "2026-01-31 20:00:00".length;

function inLocalTime(line: string): string {
  const utc = Date.parse(`${line.slice(0, TIME_LENGTH).replace(" ", "T")}Z`) / 1000;
  return localTime(utc).replace("T", " ") + line.slice(TIME_LENGTH);
}

/** Of CSV files whose lines begin with a time in UTC. Reading one as text drops the byte order mark that Excel needs. */
export function allDeals(files: string[]): string {
  const lines = files.map((text) => text.split("\r\n").filter(Boolean));
  const time = (line: string) => line.slice(0, TIME_LENGTH);
  const deals = lines.flatMap((each) => each.slice(1));
  deals.sort((a, b) => Number(time(a) > time(b)) - Number(time(a) < time(b)));
  return `\ufeff${[lines[0][0], ...deals.map(inLocalTime)].join("\r\n")}\r\n`;
}
