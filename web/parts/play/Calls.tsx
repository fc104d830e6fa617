import "./calls.css";
import type { HandView, OfferedAction, Verb } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { signed, term, winName } from "core/text/words.ts";
import type { Layout } from "../board/layout/boxes.ts";
import { useLayout } from "../board/Stage.tsx";
import { Tiles } from "../tiles/Tiles.tsx";
import { Button } from "../ui/controls.tsx";
import { useArmed } from "../ui/hooks.ts";
import type { Turn } from "./turn.ts";

/** A discard is made on its tile, and has no button. */
const KEYS: Record<Verb, string> = { discard: "", chow: "CVB", pung: "P", kong: "GFDS", win: "H", pass: "X" };
/** 胡 and 过 stand at opposite ends. */
const PLACES: Record<Verb, number> = { discard: 0, win: 1, chow: 2, pung: 3, kong: 4, pass: 5 };

interface CallKey extends OfferedAction {
  words: string;
  press: () => void;
}

function buttonsOf(turn: Turn): CallKey[] {
  const buttons = turn.calls.map((option): CallKey => ({
    ...option,
    // What a claim takes is in plain sight, but a chow or a kong from the hand must say which.
    tiles: option.verb === "chow" || (option.verb === "kong" && turn.mayDiscard) ? option.tiles : [],
    words: term(option.verb),
    press: () => turn.act(option.action),
  })).sort((a, b) => PLACES[a.verb] - PLACES[b.verb]);
  if (!turn.mayDiscard || !buttons.length) return buttons;
  const words = buttons[0].verb === "win" ? t("不胡", "Not now") : t("不杠", "Not now");
  return [...buttons, { action: "decline", verb: "pass", tiles: [], words, press: () => turn.decline(true) }];
}

/** On a phone, more than fit one row put those that carry tiles in a row above. */
function arrange(turn: Turn, shape: Layout["shape"]): { buttons: CallKey[]; rows: CallKey[][]; crowded: boolean } {
  const buttons = buttonsOf(turn), tiled = buttons.filter(({ tiles }) => tiles.length);
  const roomy = shape === "roomy", crowded = roomy ? buttons.length > 5 : buttons.length > 3 || tiled.length > 1;
  const rows = crowded && !roomy ? [tiled, buttons.filter((each) => !tiled.includes(each))] : [buttons];
  return { buttons, rows: rows.filter((row) => row.length), crowded };
}

/** Whether the buttons leave no room for a line above them. */
export function useCallsFillPrompt(turn: Turn): boolean {
  return arrange(turn, useLayout().shape).rows.length > 1;
}

/** Before a costly discard. */
function Question({ turn, armed }: { turn: Turn; armed: boolean }) {
  return (
    <div class="calls">
      <Button
        class="confirm"
        disabled={!armed}
        onClick={() => turn.act(`discard ${turn.tiles[turn.lifted!]}`, turn.lifted)}
      >
        {t("还是打出", "Discard it")}
      </Button>
      <Button class="primary" disabled={!armed} onClick={() => turn.lift(null)}>{t("留着", "Keep it")}</Button>
    </div>
  );
}

/** 胡 吃 碰 杠 过. */
export function Calls({ turn, hand, jing, advised }: { turn: Turn; hand: HandView; jing: string[]; advised?: string }) {
  const armed = useArmed(`${turn.moment} ${turn.asking} ${turn.declined}`), { shape } = useLayout();
  if (turn.asking) return <Question turn={turn} armed={armed} />;
  const { buttons, rows, crowded } = arrange(turn, shape);

  function draw(button: CallKey) {
    const { action, verb, tiles, words, press } = button;
    const shortcut = KEYS[verb][buttons.filter((each) => each.verb === verb).indexOf(button)];
    return (
      <button
        type="button"
        key={action}
        class={`call-button ${verb}${tiles.length ? " tiled" : ""}${action === advised ? " advised" : ""}`}
        aria-keyshortcuts={shortcut}
        disabled={!armed}
        onClick={press}
      >
        <span class={action === "decline" ? "verb declining" : "verb"}>{words}</span>
        {tiles.length > 0 && <Tiles tiles={tiles} jing={jing} />}
        {verb === "win" && hand.win && (
          <span class="worth">
            <span class="one-line">{winName(hand.win)}</span>
            <b>{signed(hand.win.gain)}</b>
          </span>
        )}
        <kbd class="keyboard-only" aria-hidden="true">{shortcut}</kbd>
      </button>
    );
  }

  return (
    <>
      {rows.map((row, at) => <div key={at} class={crowded ? "calls crowded" : "calls"}>{row.map(draw)}</div>)}
    </>
  );
}
