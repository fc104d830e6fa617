import type { Text } from "core/generated/messages.ts";

/** A phrase travels in Chinese, and each reader sees it in his own language. scripts/make_voices.py speaks them. */
export const PHRASES: Text[] = [
  ["大家好！", "Hello, everybody!"],
  ["快点吧，等你呢", "Your turn!"],
  ["等我一下", "One moment"],
  ["莫急，慢慢想", "Take your time"],
  ["打得好！", "Well played!"],
  ["太厉害了！", "Brilliant!"],
  ["手气真好", "Lucky you"],
  ["一个精都没有", "Not a single jing"],
  ["不好意思", "Sorry about that"],
  ["谢谢！", "Thank you!"],
  ["再来一场", "One more match"],
  ["打完这局就吃饭", "Dinner after this deal"],
];
