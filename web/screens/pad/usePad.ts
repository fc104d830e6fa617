import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../core/connection/api.ts";
import { secret } from "../../core/connection/identity.ts";
import type { PadChanges, PadView } from "../../core/generated/messages.ts";
import { Refusal } from "../../core/refusal.ts";

const POLL_MS = 1500;

export type Pad = PadView;

type ChangeName = "change_pad_setup" | "choose_pad_start" | "enter_deal" | "undo_deal";
/** Send a change, made on the version that is in sight. */
export type Change = (name: ChangeName, body: object, entryId?: string) => Promise<void>;

/** Null if the changes do not fit, as after the server was restored from a backup. */
function withChanges(pad: Pad, { order, changed, ...state }: PadChanges): Pad | null {
  const known = new Map([...pad.deals, ...changed].map((deal) => [deal.id, deal]));
  const sent = new Set(changed.map(({ id }) => id));
  if (!order.every((id) => sent.has(id) || (known.has(id) && pad.marks[id] === state.marks[id]))) return null;
  return { ...state, deals: order.map((id) => known.get(id)!) };
}

/**
 * A pad, kept up to date while the page is visible. It is left alone while `held`, so that a change that was made
 * on another phone meanwhile is noticed on saving.
 */
export function usePad(id: string, held: boolean) {
  const [pad, setPad] = useState<Pad>();
  const [trouble, setTrouble] = useState<Refusal>();
  const latest = useRef<Pad>();
  const reader = useRef(secret.value);

  /** A slow answer can arrive after a later change. Otherwise a lower version is the host's, restored from a backup. */
  function accept(answer: Pad | null, base?: Pad) {
    const overtaken = answer && latest.current !== base && answer.version < latest.current!.version;
    if (answer && !overtaken) setPad(latest.current = answer);
    setTrouble(undefined);
  }

  async function readWhole() {
    const base = latest.current;
    accept(await api<Pad>("read_pad", { pad_id: id }), base);
  }

  /** Only what has changed since the version in sight is sent. */
  async function ask(name: ChangeName | "read_pad", given: object) {
    const base = latest.current!;
    const changes = await api<PadChanges | null>(name, { pad_id: id, since: base.version, ...given });
    const answer = changes && withChanges(base, changes);
    if (changes && !answer) await readWhole();
    else accept(answer, base);
  }

  const load = (known?: Pad) =>
    (known ? ask("read_pad", { known: known.version, updated: known.updated }) : readWhole()).catch(setTrouble);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>, wanted = true;
    async function poll(known?: Pad) {
      const shown = latest.current;
      if (!shown || !(document.hidden || (held && shown.mine))) await load(known);
      if (wanted) timer = setTimeout(() => poll(latest.current), POLL_MS);
    }
    // Who is the keeper depends on the player, so a new one reads the pad afresh.
    poll(reader.current === secret.value ? latest.current : undefined);
    reader.current = secret.value;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [held, secret.value]);

  const change: Change = async (name, body, entryId) => {
    const { version, updated } = latest.current!;
    try {
      await ask(name, { entry_id: entryId, body: { ...body, version, updated } });
    } catch (error) {
      if (error instanceof Refusal && [403, 404].includes(error.status)) await load(latest.current);
      throw error;
    }
  };

  return { pad, trouble, change };
}
