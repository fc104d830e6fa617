import { useEffect, useState } from "preact/hooks";

/** False while the page is hidden, as when the phone is locked. */
export function useInSight(): boolean {
  const [inSight, setInSight] = useState(!document.hidden);
  useEffect(() => {
    const follow = () => setInSight(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return inSight;
}
