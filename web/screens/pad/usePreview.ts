import { useEffect, useState } from "preact/hooks";
import { api } from "../../core/connection/api.ts";
import type { DealEntry, Preview } from "../../core/generated/messages.ts";
import type { Refusal } from "../../core/refusal.ts";

const RETRY_MS = 2000;

/** The server's word on the entry. Without it the form keeps its last rows, and asks until it is answered. */
export function usePreview(names: string[], entry: DealEntry) {
  const [preview, setPreview] = useState<Preview>();
  const [trouble, setTrouble] = useState<Refusal>();
  const [answered, setAnswered] = useState("");
  const question = JSON.stringify([names, entry]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>, wanted = true;
    const ask = () =>
      api("preview_deal", { body: { names, entry } }).then((answer) => {
        if (!wanted) return;
        setPreview(answer);
        setAnswered(question);
        setTrouble(undefined);
      }, (refusal: Refusal) => {
        if (!wanted) return;
        setTrouble(refusal);
        if (refusal.status !== 400) timer = setTimeout(ask, RETRY_MS);
      });
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { preview, trouble, stale: answered !== question };
}
