import type { Text } from "core/generated/messages.ts";
import type { ShuffleFault } from "core/shuffle/verdict.ts";

export const FAULTS: Record<ShuffleFault, Text> = {
  reshuffled: ["你切过牌以后，牌又被重洗了一次。", "After you had cut, the tiles were shuffled again."],
  unsealed: ["这局没有封牌就发了，牌墙可能是挑过的。", "This deal had no seal, so its wall may have been chosen."],
  seal: ["打完公开的秘密数，不是发牌前封好的那个。", "The secret that was opened is not the one that was sealed."],
  cut: [
    "你的手机在场，切的牌却没有用上。网络很差，或者两部手机同时开着你的座位，也会这样。",
    "Your phone was there, but its cut was not used. A very bad network can do this, and so can two phones on one seat.",
  ],
  other_cuts: ["有人在大家切完以后又动了切牌。", "The cuts were changed after everybody had pledged."],
  withheld: ["房主的手机扣下了自己切的牌。", "The host's phone kept its own cut back."],
  dealer: ["切完牌以后，庄家被换了。", "The dealer was changed after the cuts."],
  wall: ["这局的牌墙或骰子，不是大家切出来的。", "The wall or the dice are not those that the cuts give."],
  hand: ["发给你的牌，和牌墙里该是你的不一样。", "The tiles that you got are not yours in the wall."],
};
