import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const NEVER = Symbol();

/** Runs `action` after `milliseconds`, or never with null. As for any effect, `keys` say when it begins again. */
export function useTimeout(action: () => void, milliseconds: number | null, keys?: unknown[]) {
  useEffect(() => {
    if (milliseconds === null) return;
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  }, keys);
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
