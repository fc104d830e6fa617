import { useLayoutEffect, useState } from "preact/hooks";
import type { HandView } from "core/generated/messages.ts";
import { oneTap } from "core/settings.ts";
import { playSound } from "../sound/sound.ts";

interface Selection {
  /** Which moment this belongs to: it lapses when the hand or the decision changes. */
  moment: string;
  lifted: number | null;
  asking: boolean;
  /** On his own turn, he has put a kong or a win aside. */
  declined: boolean;
  sent: boolean;
}

export interface Turn extends Selection {
  tiles: string[];
  options: HandView["options"];
  /** The options that have buttons now. */
  calls: HandView["options"];
  mayDiscard: boolean;
  decline(declined: boolean): void;
  lift(index: number | null): void;
  tap(index: number): void;
  /** Discard, asking first if it is a jing or if a win is on offer and not declined. */
  discard(index: number): void;
  /** `lifted` is the tile that a discard throws. */
  act(action: string, lifted?: number | null): void;
}

interface Decision {
  hand: HandView | null;
  /** It differs from one decision to the next. */
  decision: number | string;
  jing: string[];
  /** Says whether the action was taken. */
  send(action: string): Promise<boolean> | boolean;
  /** The player has nothing to decide just now, whatever his hand allows. */
  idle?: boolean;
  /** A costly discard goes without a question, which would be a hint. */
  unguarded?: boolean;
}

/** What the player is doing with the decision in front of them. */
export function useTurn({ hand, decision, jing, send, idle, unguarded }: Decision): Turn {
  const tiles = hand ? hand.drawn ? [...hand.tiles, hand.drawn] : hand.tiles : [];
  const moment = `${decision} ${tiles} ${hand?.options.length}`;
  const fresh: Selection = { moment, lifted: null, asking: false, declined: false, sent: false };
  const [stored, store] = useState(fresh);
  const choice = stored.moment === moment ? stored : fresh;
  const options = choice.sent || idle ? [] : hand?.options ?? [];
  const mayDiscard = options.some((option) => option.verb === "discard");

  async function act(action: string, lifted: number | null = null) {
    store({ ...fresh, lifted, sent: true });
    if (!await send(action)) store(fresh);
  }

  function lift(index: number | null) {
    if (choice.sent) return;
    store((latest) => ({ ...latest.moment === moment ? latest : fresh, lifted: index, asking: false }));
    // Building the sound would hold up the frame that lifts the tile.
    requestAnimationFrame(() => setTimeout(() => playSound("lift"), 10));
  }

  function discard(index: number) {
    if (!mayDiscard) return lift(index);
    if (!unguarded && ((hand?.win && !choice.declined) || jing.includes(tiles[index]))) {
      store({ ...choice, lifted: index, asking: true });
    } else act(`discard ${tiles[index]}`, index);
  }

  function tap(index: number) {
    if (mayDiscard && (oneTap.value || index === choice.lifted)) discard(index);
    else lift(index === choice.lifted ? null : index);
  }

  const calls = choice.declined ? [] : options.filter(({ verb }) => verb !== "discard");
  const decline = (declined: boolean) =>
    store((latest) => latest.sent && latest.moment === moment ? latest : { ...fresh, declined });
  return { ...choice, tiles, options, calls, mayDiscard, decline, lift, tap, discard, act };
}

/** The arrow keys pick a tile and Enter discards it. Any other key presses the button that shows it. */
export function useKeyboard(turn: Turn) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || !turn.tiles.length || document.querySelector(".veil")) {
        return;
      }
      const { lifted, tiles: { length } } = turn;
      const onOtherButton = (event.target as Element).closest("button:not(.held)");
      if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
        (document.activeElement as HTMLElement | null)?.blur();
        turn.lift(event.key === "ArrowLeft" ? ((lifted ?? 0) + length - 1) % length : ((lifted ?? -1) + 1) % length);
      } else if (event.repeat) return;
      else if (event.key === "Escape") turn.lift(null);
      else if (event.key === "Enter" && lifted !== null && !onOtherButton) {
        if (turn.asking) document.querySelector<HTMLElement>(".prompt .confirm")?.click();
        else turn.discard(lifted);
      } else if (/^[a-z]$/i.test(event.key)) {
        document.querySelector<HTMLElement>(`.prompt [aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
      } else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
