import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "core/refusal.ts";
import { wakeAudio } from "../sound/device.ts";
import { playClip } from "../sound/sound.ts";
import { recordWord } from "./microphone.ts";
import { type Take, takeFrom } from "./take.ts";

/** With sound off, no tap has woken the speaker. */
export function play({ sound }: Take): void {
  wakeAudio();
  playClip(sound, "preview");
}

/** The making of one word's take. A failure leaves the take as it was. */
export function useTake() {
  const [take, setTake] = useState<Take | null>(null);
  const [busy, setBusy] = useState(false);
  /** Null unless the microphone is open. */
  const [level, setLevel] = useState<number | null>(null);
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const stop = useRef<AbortController>();
  const gone = useRef(false);
  useEffect(() => () => {
    gone.current = true;
    stop.current?.abort();
  }, []);

  async function attempt(work: () => Promise<unknown>) {
    setBusy(true);
    setTrouble(null);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setTrouble(error);
    } finally {
      setBusy(false);
    }
  }

  async function read(file: Blob) {
    const made = await takeFrom(file);
    setTake(made);
    if (!gone.current) play(made);
  }

  return {
    take,
    busy,
    level,
    trouble,
    attempt,
    open: (file: File) => attempt(() => read(file)),
    record: () =>
      attempt(async () => {
        stop.current = new AbortController();
        await read(await recordWord(stop.current.signal, setLevel).finally(() => setLevel(null)));
      }),
    finish: () => stop.current?.abort(),
  };
}
