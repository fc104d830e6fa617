import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const NEVER = Symbol();

/**
 * `start` sets timers, as an effect, and they are cleared as soon as `keys` change. An effect's own clean-up would wait
 * for the next paint, and on a busy phone a timer of the past would fire first.
 */
export function useTimers(start: () => ReturnType<typeof setTimeout>[], keys?: unknown[]) {
  const timers = useRef<ReturnType<typeof start>>([]);
  useEffect(() => void (timers.current = start()), keys);
  useLayoutEffect(() => () => timers.current.forEach(clearTimeout), keys);
}

/** Runs `action` after `milliseconds`, or never with null. As for any effect, `keys` say when it begins again. */
export function useTimeout(action: () => void, milliseconds: number | null, keys?: unknown[]) {
  useTimers(() => milliseconds === null ? [] : [setTimeout(action, milliseconds)], keys);
}

/** False until `milliseconds` have passed since the component appeared, or since `key` last changed. */
export function useElapsed(milliseconds: number, key?: unknown): boolean {
  const [elapsedFor, setElapsedFor] = useState<unknown>(NEVER);
  useEffect(() => setElapsedFor(NEVER), [key]);
  useTimeout(() => setElapsedFor(key), milliseconds, [key]);
  return elapsedFor === key;
}

/** False for a moment after a control appears by itself, where a finger may be on its way to something else. */
export function useArmed(key?: unknown): boolean {
  return useElapsed(DOUBLE_TAP_MS, key);
}
