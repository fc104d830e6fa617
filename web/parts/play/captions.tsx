/** The lines above the hand that any table needs. */

import "./play.css";
import type { ComponentChildren } from "preact";
import type { Bar, HandView } from "core/generated/messages.ts";
import { BARS } from "core/generated/terms.ts";
import { say, t } from "core/text/language.ts";
import { Button } from "../ui/controls.tsx";
import type { Turn } from "./turn.ts";

export function Caption({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return <p class={`caption ${kind}`} role="status">{children}</p>;
}

/** Before a costly discard. */
export function Misgiving({ hand }: { hand: HandView | null }) {
  return (
    <Caption kind="urgent">
      {hand?.win
        ? t("已经可以胡了，真的要打？", "You can win. Discard anyway?")
        : t("这张是精，真的要打？", "That is a jing. Discard it?")}
    </Caption>
  );
}

export function Barred({ bar }: { bar: Bar }) {
  return <Caption kind="urgent">{t("", bar === "jing_claims" ? "No claim: " : "No win: ")}{say(BARS[bar])}</Caption>;
}

/** Before it has cost a win. */
export function Owed({ bar }: { bar: Bar }) {
  return <Caption kind="tip">{t("", "Remember: ")}{say(BARS[bar])}</Caption>;
}

export function TapAgain() {
  return <Caption>{t("再点一下打出", "Tap again to discard")}</Caption>;
}

export function YourTurn({ turn, words = t("轮到你出牌", "Your turn") }: { turn: Turn; words?: string }) {
  return (
    <>
      <p class="your-turn">{words}</p>
      {turn.declined && <Button onClick={() => turn.decline(false)}>{t("反悔", "Undo")}</Button>}
    </>
  );
}
