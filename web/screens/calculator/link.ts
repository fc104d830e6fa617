import type { DraftHand, Rules, WrittenHand } from "core/generated/messages.ts";
import { TILE_NAMES } from "core/generated/terms.ts";
import { readRules, writeRules } from "parts/house_rules/link.ts";

/** All that the sums depend on besides the tiles. */
export interface Setting {
  dealer: boolean;
  others_own_jing: boolean;
  /** How many 正精 and 副精 the player has discarded. */
  thrown: [number, number];
  level: number;
  /** Null for the house rules that this browser remembers. */
  rules: Rules | null;
}

/** As 123m456pEE. */
function spell(tiles: readonly string[]): string {
  return tiles.map((tile, index) => tile[1] && tile[1] === tiles[index + 1]?.[1] ? tile[0] : tile).join("");
}

export function written(hand: DraftHand): Required<WrittenHand> {
  const seen = hand.seen.map(([seat, tiles]) => `${seat}:${tiles.length > 1 ? `[${spell(tiles)}]` : tiles[0]}`);
  return {
    tiles: spell(hand.tiles),
    melds: hand.melds.map(spell).join(","),
    jing: hand.jing ?? "",
    seen: seen.join(","),
  };
}

/** As 一二三万 四五筒 东东. */
function spellInChinese(tiles: readonly string[]): string {
  return tiles.map((tile, index) => {
    const [name] = TILE_NAMES[tile];
    if (!tile[1]) return name.match(/[东南西北中发白]/)![0];
    return tile[1] === tiles[index + 1]?.[1] ? name[0] : `${name} `;
  }).join("").trim();
}

export function writtenInChinese(hand: DraftHand): WrittenHand {
  const { tiles, melds, jing } = hand;
  return {
    ...written(hand),
    tiles: spellInChinese(tiles),
    melds: melds.map(spellInChinese).join("，"),
    jing: spellInChinese(jing ? [jing] : []),
  };
}

export function linkTo(hand: DraftHand, { dealer, others_own_jing, thrown, level, rules }: Setting): string {
  const query = new URLSearchParams(Object.entries(written(hand)).filter(([, text]) => text));
  if (dealer) query.set("dealer", "1");
  if (!others_own_jing) query.set("others_own_jing", "0");
  if (thrown.some(Boolean)) query.set("thrown", thrown.join(","));
  if (level !== 1) query.set("level", String(level));
  if (rules) query.set("rules", writeRules(rules));
  return `/calculator?${query}`.replace(/%2C/g, ",").replace(/%3A/g, ":").replace(/\?$/, "");
}

export function handIn(query: URLSearchParams): WrittenHand {
  return {
    tiles: query.get("tiles") ?? "",
    melds: query.get("melds") ?? "",
    jing: query.get("jing") ?? "",
    seen: query.get("seen") ?? "",
  };
}

export function settingIn(query: URLSearchParams): Setting {
  const [main, second = 0] = (query.get("thrown") ?? "0").split(",").map(Number), rules = query.get("rules");
  return {
    dealer: query.get("dealer") === "1",
    others_own_jing: query.get("others_own_jing") !== "0",
    thrown: [main, second],
    level: Number(query.get("level") ?? 1),
    rules: rules === null ? null : readRules(rules),
  };
}
