import { useLayoutEffect, useState } from "preact/hooks";
import type { HandView } from "core/generated/messages.ts";
import { oneTap } from "core/settings.ts";
import type { HandProps } from "../board/Hand.tsx";
import { playSound } from "../sound/sound.ts";
import { useOrder } from "./useOrder.ts";

interface Selection {
  /** Which moment this belongs to: it lapses when the hand or the decision changes. */
  moment: string;
  /** The id of the lifted piece. */
  chosen: string | null;
  asking: boolean;
  /** On his own turn, he has put a kong or a win aside. */
  declined: boolean;
  sent: boolean;
}

export interface Turn extends Selection {
  /** As they are shown. */
  tiles: string[];
  lifted: number | null;
  /** For the board's hand. */
  held: Pick<HandProps, "arranging" | "lifted" | "leaving" | "onTap">;
  /** Null until the player has arranged this deal's hand. */
  sort: (() => void) | null;
  /** Moves the lifted tile along the hand. */
  shift(steps: number): void;
  options: HandView["options"];
  /** The options that have buttons now. */
  calls: HandView["options"];
  mayDiscard: boolean;
  decline(declined: boolean): void;
  lift(index: number | null): void;
  tap(index: number): void;
  /** Discard, asking first if it is a jing that need not go, or if a win is on offer and not declined. */
  discard(index: number): void;
  /** `thrown` is the index of a discard. */
  act(action: string, thrown?: number | null): void;
}

interface Decision {
  hand: HandView | null;
  /** It differs from one decision to the next. */
  decision: number | string;
  jing: string[];
  /** Names this seat's part in this deal, so that the order of its tiles outlasts the page. */
  keptAs?: string;
  /** Says whether the action was taken. */
  send(action: string): Promise<boolean> | boolean;
  /** The player has nothing to decide just now, whatever his hand allows. */
  idle?: boolean;
  /** A costly discard goes without a question, which would be a hint. */
  unguarded?: boolean;
}

/** What the player is doing with the decision in front of them. */
export function useTurn({ hand, decision, jing, keptAs, send, idle, unguarded }: Decision): Turn {
  const order = useOrder(hand, jing, keptAs), { pieces } = order, tiles = pieces.map(({ tile }) => tile);
  const moment = `${decision} ${hand?.tiles} ${hand?.drawn} ${hand?.options.length}`;
  const fresh: Selection = { moment, chosen: null, asking: false, declined: false, sent: false };
  const [stored, store] = useState(fresh);
  const choice = stored.moment === moment ? stored : fresh;
  const place = pieces.findIndex(({ id }) => id === choice.chosen), lifted = place < 0 ? null : place;
  const idAt = (index: number | null) => index === null ? null : pieces[index].id;
  const options = choice.sent || idle ? [] : hand?.options ?? [];
  const mayDiscard = options.some((option) => option.verb === "discard");

  async function act(action: string, thrown: number | null = null) {
    store({ ...fresh, chosen: idAt(thrown), sent: true });
    order.noteThrown(idAt(thrown));
    if (!await send(action)) store(fresh);
  }

  function lift(index: number | null) {
    if (choice.sent) return;
    store((latest) => ({ ...latest.moment === moment ? latest : fresh, chosen: idAt(index), asking: false }));
    // Building the sound would hold up the frame that lifts the tile.
    requestAnimationFrame(() => setTimeout(() => playSound("lift"), 10));
  }

  function discard(index: number) {
    if (!mayDiscard) return lift(index);
    if (!unguarded && ((hand?.win && !choice.declined) || (jing.includes(tiles[index]) && !hand?.owes))) {
      store({ ...choice, chosen: idAt(index), asking: true });
    } else act(`discard ${tiles[index]}`, index);
  }

  function tap(index: number) {
    if (mayDiscard && (oneTap.value || index === lifted)) discard(index);
    else lift(index === lifted ? null : index);
  }

  const calls = choice.declined ? [] : options.filter(({ verb }) => verb !== "discard");
  const decline = (declined: boolean) =>
    store((latest) => latest.sent && latest.moment === moment ? latest : { ...fresh, declined });
  const held = {
    arranging: { pieces, lower: () => lift(null), move: order.move },
    lifted,
    leaving: choice.sent,
    onTap: tap,
  };
  const sort = order.arranged ? () => (lift(null), order.sort()) : null;
  const shift = (steps: number) => lifted !== null && order.move(pieces[lifted].id, Math.max(0, lifted + steps));
  return { ...choice, tiles, lifted, held, sort, shift, options, calls, mayDiscard, decline, lift, tap, discard, act };
}

/** The arrow keys pick a tile, or with Shift move it, and Enter discards it. Any other key presses the button that shows it. */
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
        const step = event.key === "ArrowLeft" ? -1 : 1;
        if (event.shiftKey) turn.shift(step);
        else turn.lift(((lifted ?? (step < 0 ? 0 : -1)) + step + length) % length);
      } else if (event.repeat) return;
      else if (event.key === "Escape") turn.lift(null);
      else if (event.key === "Enter" && lifted !== null && !onOtherButton) {
        if (turn.asking) document.querySelector<HTMLElement>(".prompt .confirm")?.click();
        else turn.discard(lifted);
      } else if (/^[a-z]$/i.test(event.key)) {
        document.querySelector<HTMLElement>(`.stage [aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
      } else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
