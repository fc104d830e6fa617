import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Player, Replay } from "core/generated/messages.ts";
import { navigate, route } from "core/router.ts";
import { remembered } from "core/storage.ts";
import { useTimeout } from "parts/ui/hooks.ts";

const CALL_PAUSE = 1.8;
const ANSWER_PAUSE = 0.6;
// Safari throws if the address changes a hundred times in half a minute.
const ADDRESS_MS = 400;

export const moveSeconds = remembered("replaySeconds", 1);

/** A deal and its place in its match, whether it is stored or from a file. */
export interface Showing extends Replay {
  players: Player[];
  /** Where the viewer sat, if he played the deal. */
  me: number | null;
  scores: number[];
  number: number;
  deals: number;
  address: (number: number) => string;
  /** Whether others can open its address. Any other deal is shared by a link that carries its record. */
  onHost: boolean;
}

/** All that a link says about a deal. */
interface ReplayPlace {
  seat: number;
  move: number;
  open: boolean;
}

export function linkTo(address: string, { seat, move, open }: ReplayPlace): string {
  const query = `seat=${seat}${move ? `&move=${move}` : ""}${open ? "" : "&hands=closed"}`;
  const [path, fragment] = address.split("#");
  return path + (path.includes("?") ? "&" : "?") + query + (fragment ? `#${fragment}` : "");
}

function within(value: number, most: number): number {
  return Math.max(0, Math.min(most, value));
}

function linkedPlace(last: number, players: number): ReplayPlace {
  const { query } = route.peek();
  const whole = (name: string) => parseInt(query.get(name) ?? "") || 0;
  return {
    seat: within(whole("seat"), players - 1),
    move: within(whole("move"), last),
    open: query.get("hands") !== "closed",
  };
}

/** The moves that made a meld or ended the deal. */
function callsIn(frames: Frame[]): number[] {
  return frames.flatMap(({ deal }, move) => {
    const called = move > 0 && deal.plays > frames[move - 1].deal.plays && deal.last_play!.verb !== "discard";
    return called || deal.finished ? [move] : [];
  });
}

export type Playback = ReturnType<typeof usePlayback>;

/** Where the viewer is in the deal. `onEnd` is called on going past the last move. */
export function usePlayback(showing: Showing, onEnd: () => void) {
  const { frames, address, number } = showing;
  const last = Math.max(0, frames.length - 1);
  const [place, setPlace] = useState(() => linkedPlace(last, showing.players.length));
  const [playing, setPlaying] = useState(false);
  const { move } = place;
  const calls = callsIn(frames);
  const link = linkTo(address(number), place);
  const change = (part: Partial<ReplayPlace>) => setPlace((before) => ({ ...before, ...part }));

  function goTo(target: number) {
    setPlaying(false);
    if (target > last) onEnd();
    change({ move: within(target, last) });
  }

  const pause = calls.includes(move) ? CALL_PAUSE : frames[move + 1]?.answer ? ANSWER_PAUSE : 1;
  const advance = () => move < last ? change({ move: move + 1 }) : goTo(last + 1);
  useTimeout(advance, playing ? 1000 * moveSeconds.peek() * pause : null, [playing, move]);

  // The address is replaced and never added to, so that going back leaves the replay in one step.
  useTimeout(() => navigate(link, { replace: true }), ADDRESS_MS, [link]);

  return {
    ...place,
    last,
    calls,
    playing,
    link,
    change,
    goTo,
    pause: () => setPlaying(false),
    playOrPause() {
      if (!playing) change({ move: move < last ? move + 1 : 0 });
      setPlaying(!playing);
    },
    nextCall: () => goTo(calls.find((call) => call > move) ?? Math.max(last, move + 1)),
    previousCall: () => goTo(calls.filter((call) => call < move).pop() ?? 0),
    openDeal: (other: number) => navigate(linkTo(address(other), { ...place, move: 0 }), { replace: true }),
  };
}

export function useKeys(keys: Record<string, () => void> | null) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const act = keys?.[event.key.toLowerCase()];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // Firefox would press the focused button as the space bar comes up.
      if (event.key === " ") (event.target as HTMLElement).blur();
      act();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
