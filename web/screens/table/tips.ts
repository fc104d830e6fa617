import { useEffect, useState } from "preact/hooks";
import type { HandView } from "../../core/generated/deal.ts";
import type { Settlement } from "../../core/generated/socket.ts";
import { tipsOn } from "../../core/settings.ts";
import { remembered } from "../../core/storage.ts";
import { say, type Text } from "../../core/text/language.ts";

const READ_AFTER_MS = 2500;

const TIPS = {
  jing: ["金色的牌是精：能当任何牌用，留着还得分", "Gold tiles are jing: wild, and worth points"],
  honour_runs: ["任意三种风，或者中发白，也算顺子", "Any three winds, or the dragons, make a run"],
  scattered: ["十三烂：同花色至少差 3（如一四七），字牌不重复", "Scattered: numbers 3 apart, no honour twice"],
  passed_win: ["弃先胡后：这次不胡，摸牌前只能胡更大的", "Pass, and until you draw only a bigger win counts"],
  breakthrough: ["冲关：精满 5 分起加倍，5 分算 10，6 分算 18", "Breakthrough: 5 jing points count as 10, 6 as 18"],
} satisfies Record<string, Text>;

type Tip = keyof typeof TIPS;

const read = remembered<Tip[]>("tipsRead", []);

export function tipsInPlay(hand: HandView | null, jing: string[]): Tip[] {
  if (!hand) return [];
  const tips: (Tip | false)[] = [
    Boolean(hand.win) && hand.options.some(({ verb }) => verb === "pass") && "passed_win",
    hand.options.some(({ verb, tiles }) => verb === "chow" && tiles[0].length === 1) && "honour_runs",
    [...hand.tiles, hand.drawn].some((tile) => tile && jing.includes(tile)) && "jing",
    hand.near_scattered && "scattered",
  ];
  return tips.filter((tip): tip is Tip => tip !== false);
}

export function tipsInSettlement({ accounts, win }: Settlement): Tip[] {
  const factors = accounts.flatMap(({ lines }) => lines.flatMap((line) => line.factors.map(([name]) => name)));
  const honourRun = win?.patterns[0] === "plain" &&
    win.groups.some(([[, first], [, second]]) => first.length === 1 && first !== second);
  const tips = [...factors, ...win?.patterns ?? [], honourRun ? "honour_runs" : ""];
  return tips.filter((tip): tip is Tip => tip in TIPS);
}

/** The first of these tips that is new to the player. It counts as read once it has been in sight for a while. */
export function useTip(candidates: Tip[], moment: unknown): string | null {
  const [kept, keep] = useState<{ tip: Tip; moment: unknown } | null>(null);
  const unread = candidates.find((tip) => !read.value.includes(tip));
  const tip = !tipsOn.value
    ? null
    : kept && kept.moment === moment && candidates.includes(kept.tip)
    ? kept.tip
    : unread;
  useEffect(() => {
    if (!tip) return;
    keep({ tip, moment });
    const timer = setTimeout(() => read.value = [...new Set([...read.value, tip])], READ_AFTER_MS);
    return () => clearTimeout(timer);
  }, [tip]);
  return tip ? say(TIPS[tip]) : null;
}
