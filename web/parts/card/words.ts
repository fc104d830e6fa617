import type { CardHand, Text, Title } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";

const TITLES: Record<Title, Text> = {
  big_winner: ["大赢家", "Big winner"],
  self_draw_king: ["自摸王", "Self-draw king"],
  jing_king: ["精王", "Jing king"],
  top_feeder: ["最佳炮手", "Top feeder"],
};

/** A newer host may know more titles than this page. */
export function titleName(title: Title): string {
  return title in TITLES ? say(TITLES[title]) : title;
}

/** What stands over the highest total. */
export function headline(total: number, hasBigWinner: boolean): string {
  return hasBigWinner ? titleName("big_winner") : total ? t("总成绩", "Top total") : t("打平", "All square");
}

export function inheritedNote(points: number): string {
  return t(`含接手的 ${signed(points)}`, `${signed(points)} taken over`);
}

/** Such as 坐庄自摸. Any rarer way is part of the win's own name. */
export function mannerOf({ as_dealer, way }: Pick<CardHand, "as_dealer" | "way">): string {
  const deed = way === "self_draw" ? t("自摸", "self-drawn") : t("胡牌", "won");
  return as_dealer ? t(`坐庄${deed}`, `${deed} as dealer`) : deed;
}
