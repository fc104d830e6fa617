import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const NEVER = Symbol();

/** False until `milliseconds` have passed since the component appeared, or since `key` last changed. */
export function useElapsed(milliseconds: number, key?: unknown): boolean {
  const [elapsedFor, setElapsedFor] = useState<unknown>(NEVER);
  useEffect(() => {
    setElapsedFor(NEVER);
    const timer = setTimeout(() => setElapsedFor(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return elapsedFor === key;
}

/** False for a moment after a control appears by itself, where a finger may be on its way to something else. */
export function useArmed(key?: unknown): boolean {
  return useElapsed(DOUBLE_TAP_MS, key);
}
