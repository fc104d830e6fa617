/** What stands for each shape and feat on the shelf, and how it is earned. */

import type { Prize, Text } from "core/generated/messages.ts";
import { say } from "core/text/language.ts";
import { term } from "core/text/words.ts";

/** The 正精 and 副精 of the emblems. */
export const JING = ["5p", "6p"];

interface Place {
  emblem: string;
  how: Text;
  /** Where the rules have no term or no entry of the prize's own id. */
  name?: Text;
  topic?: string;
}

export const PRIZES: Record<Prize, Place> = {
  plain: { emblem: "2s 3s 4s", how: ["四副牌加一对，最常见的胡法。", "Four sets and a pair: the commonest win."] },
  seven_pairs: { emblem: "C C", how: ["不吃不碰，凑齐七个对子。", "Seven pairs, with nothing claimed."] },
  all_pungs: { emblem: "F F F", how: ["四副刻子或杠，加一对。", "Four pungs or kongs, and a pair."] },
  scattered: { emblem: "1m 4m 7m", how: ["十四张牌，谁也不挨着谁。", "Fourteen tiles, with no two close together."] },
  seven_stars: {
    emblem: "N C F P",
    how: ["十三烂，而且东南西北中发白都在。", "Scattered, with all seven honours."],
    name: ["七星", "Seven stars"],
  },
  german: {
    emblem: "7p 8p 9p",
    how: ["胡牌时，没有把精当别的牌用。", "A win in which no jing stands for another tile."],
  },
  true_german: {
    emblem: "E S W",
    how: ["胡德国，而且别家一张精也没有。", "A German win while nobody else owns a jing."],
  },
  jing_wait: { emblem: "5p", how: ["手里单吊一张精，摸什么都胡。", "Only a spare jing is left, so any draw wins."] },
  self_draw: { emblem: "9s", how: ["自己摸到胡的那一张。", "Draw the winning tile yourself."] },
  kong_draw: {
    emblem: "8s 8s 8s 8s",
    how: ["杠完补的那一张，正好胡了。", "Win on the tile that you draw after a kong."],
  },
  robbed_kong: {
    emblem: "9m 9m 9m 9m",
    how: ["别人补杠的那一张，正好是你胡的。", "Win on a tile that another adds to his pung."],
  },
  opening: {
    emblem: "E 1s",
    how: ["起手就胡，或者第一张牌就胡。", "Win on the dealt hand, or on the very first tile."],
    name: ["天胡地胡", "Opening win"],
    topic: "heavenly",
  },
  breakthrough: {
    emblem: "5p 5p 6p",
    how: ["精凑满 5 分，不胡也算。", "Own five points of jing. No win is needed."],
    name: ["冲关", "Break\u00adthrough"],
  },
  overlord: {
    emblem: "5p 6p",
    how: ["全桌只有你有精，不胡也算。", "Be the only one with any jing. No win is needed."],
  },
  jing_kong: {
    emblem: "6p 6p 6p 6p",
    how: ["四张精开杠，不胡也算。", "Make a kong of jing. No win is needed."],
    topic: "kong",
  },
  upstairs: {
    emblem: "1p 2p 3p",
    how: ["带爬楼的桌上，在二楼或更高胡牌。", "At a table with the ladder, win at level 2 or higher."],
    name: ["爬楼", "Upstairs"],
    topic: "level",
  },
};

export function prizeName(prize: Prize): string {
  const { name } = PRIZES[prize];
  return name ? say(name) : term(prize);
}
