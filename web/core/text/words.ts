import type { WinView } from "../generated/messages.ts";
import { TERMS, TILE_NAMES } from "../generated/terms.ts";
import { say, t } from "./language.ts";

export function tileName(tile: string): string {
  return say(TILE_NAMES[tile]);
}

/** The players' word for an id of the rules. */
export function term(id: string): string {
  return id in TERMS ? say(TERMS[id]) : id;
}

/** A shape and its extras as players say them: 德国小七对, but plain 德国 and not 德国平胡. */
export function patternName([shape, ...extras]: readonly string[]): string {
  return (shape === "plain" && extras.length ? extras : [...extras, shape]).map(term).join(t("", " · "));
}

/** What a win is called. An opening win pays the same whatever its pattern. */
export function winName({ way, patterns }: Pick<WinView, "way" | "patterns">): string {
  if (way === "discard" || way === "self_draw") return patternName(patterns);
  if (way !== "kong_draw" && way !== "robbed_kong") return term(way);
  return String(patterns) === "plain" ? term(way) : term(way) + t("", " · ") + patternName(patterns);
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}

export function dealName(number: number): string {
  return t(`第 ${number} 局`, `Deal ${number}`);
}

export function dealOf(number: number, deals: number): string {
  return t(`第 ${number}/${deals} 局`, `Deal ${number}/${deals}`);
}

/** The level of 爬楼. */
export function levelName(level: number): string {
  return t(`${level} 楼`, `Level ${level}`);
}

/** Such as 三缺一, or 二缺一 at a table of three. */
export function shortage(seats: number, wanted: number): string {
  if (!wanted) return t("人齐了", "All seated");
  if (wanted === seats) return t("等人来", "Seats free");
  return t(
    `${"一二三"[seats - wanted - 1]}缺${"一二三"[wanted - 1]}`,
    `Need ${["one", "two", "three"][wanted - 1]}`,
  );
}

export function dealCount(deals: number): string {
  return t(`${deals} 局`, deals === 1 ? "1 deal" : `${deals} deals`);
}

export const CLOCK: Intl.DateTimeFormatOptions = {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
};

/** A day and a time, with the year only if it is not this one. */
export function dayAndTime(seconds: number): string {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(t("zh-CN", "en-GB"), { year, ...CLOCK });
}

/** A date, or a date and a time, as it is written: the phone's own zone does not move it. */
export function dateWords(date: string, parts: Intl.DateTimeFormatOptions): string {
  const moment = new Date(date.includes("T") ? `${date}Z` : date);
  return moment.toLocaleString(t("zh-CN", "en-GB"), { ...parts, timeZone: "UTC" });
}

export function windName(seat: number, dealer: number, players: number): string {
  return t("东南西北", "ESWN")[(seat - dealer + players) % players];
}
