import { useEffect, useRef, useState } from "preact/hooks";
import { api, Refusal } from "../connection/api.ts";
import { secret } from "../connection/identity.ts";
import type { PadView } from "../generated/pads.ts";

const POLL_MS = 1500;

/** Send a change to `/pads/{id}{path}`, made on the version that is in sight. */
export type Change = (method: "PUT" | "DELETE", path: string, body?: object) => Promise<void>;

/**
 * A pad, kept up to date while the page is visible. It is left alone while `held`, so that a change that was made
 * on another phone meanwhile is noticed on saving.
 */
export function usePad(id: string, held: boolean) {
  const [pad, setPad] = useState<PadView>();
  const [trouble, setTrouble] = useState<Refusal>();
  const latest = useRef<PadView>();

  function accept(answer: PadView | null) {
    // A slow poll can arrive after a later change.
    if (answer && answer.version >= (latest.current?.version ?? 0)) setPad(latest.current = answer);
    setTrouble(undefined);
  }

  const load = (known?: number) =>
    api<PadView | null>(`/pads/${id}${known ? `?known=${known}` : ""}`).then(accept, setTrouble);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>, wanted = true;
    async function poll(known?: number) {
      const shown = latest.current;
      if (!shown || !(document.hidden || (held && shown.mine))) await load(known);
      if (wanted) timer = setTimeout(() => poll(latest.current?.version), POLL_MS);
    }
    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [held, secret.value]);

  const change: Change = async (method, path, body) => {
    try {
      accept(await api<PadView>(`/pads/${id}${path}`, { ...body, version: latest.current!.version }, method));
    } catch (error) {
      if (error instanceof Refusal && [403, 404].includes(error.status)) await load();
      throw error;
    }
  };

  return { pad, trouble, change };
}
