import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "core/refusal.ts";

const RETRY_MS = 2000;

/** Asks whenever the `question` changes, and again until it is answered. The last answer stays meanwhile. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, question: string) {
  const [answered, setAnswered] = useState<{ answer: Answer; question: string }>();
  const [trouble, setTrouble] = useState<Refusal>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>, wanted = true;
    const attempt = () =>
      ask().then((answer) => {
        if (!wanted) return;
        setAnswered({ answer, question });
        setTrouble(undefined);
      }, (refusal: Refusal) => {
        if (!wanted) return;
        setTrouble(refusal);
        if (refusal.status !== 400) timer = setTimeout(attempt, RETRY_MS);
      });
    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { answer: answered?.answer, trouble, stale: answered?.question !== question };
}
