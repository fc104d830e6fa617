import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { askHost } from "core/connection/http.ts";
import type { Face } from "core/faces.ts";
import type { Voice } from "core/generated/messages.ts";
import { muted } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { lendVoices } from "parts/sound/announce.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { Switch } from "parts/ui/Choice.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { loadClip, previewClip } from "parts/voice/clips.ts";
import { isHeard, ownChanges, setMuted, voicesOn } from "parts/voice/listening.ts";
import { VoiceSheet } from "parts/voice/VoiceSheet.tsx";
import { CALLS, clipFor } from "parts/voice/words.ts";
import type { Table } from "./context.ts";

const RETRY_MS = 10_000;

/** The open table's voices, by seat. */
const seatVoices = signal<(Voice | null)[]>([]);
const sheetOpen = signal(false);

function useSeatVoices({ line, room, you }: Table) {
  const seating = JSON.stringify([you.seat, room.seats.map(({ name, person }) => person && name)]);
  const online = room.seats.map((seat) => seat.online).join();
  const wanted = line.place === "host" && line.connected.value && (sheetOpen.value || voicesOn.value && !muted.value);
  // Nobody may speak with the voice of whoever sat there before.
  useLayoutEffect(() => () => seatVoices.value = [], [line, seating]);
  // The socket does not tell of a new recording, so the host is asked again at each deal.
  useLayoutEffect(() => {
    let current = true, retry: ReturnType<typeof setTimeout> | undefined;
    const ask = () =>
      askHost("table_voices", { table_id: line.id }).then(
        ({ seats }) => void (current && (seatVoices.value = seats)),
        () => void (current && (retry = setTimeout(ask, RETRY_MS))),
      );
    if (wanted) ask();
    return () => {
      current = false;
      clearTimeout(retry);
    };
  }, [line, wanted, seating, online, room.serial, ownChanges.value, sheetOpen.value]);
}

function clipOf(word: string, seat: number): Promise<AudioBuffer | null> | null {
  const voice = seatVoices.value[seat];
  const id = voice && isHeard(voice) && clipFor(voice, word);
  return id ? loadClip(id) : null;
}

/** Lets each seat speak with its player's own voice, for as long as the table is open. */
export function Voices({ table }: { table: Table }) {
  useSeatVoices(table);
  useLayoutEffect(() => lendVoices(clipOf), []);
  // Calls are fetched ahead. Tiles wait until they are thrown: four whole voices are more than a hundred requests.
  const calls = seatVoices.value.flatMap((voice) =>
    voice && isHeard(voice) && !muted.value ? CALLS.flatMap((word) => voice.clips[word] ?? []) : []
  );
  useEffect(() => calls.forEach(loadClip), [calls.join()]);
  return null;
}

function Person({ name, face, voice }: { name: string; face: Face; voice: Voice }) {
  const sample = voice.clips.pung ?? Object.values(voice.clips)[0];
  return (
    <div class="voice-person row">
      <button type="button" aria-label={t(`试听${name}`, `Listen to ${name}`)} onClick={() => previewClip(sample)}>
        <Portrait face={face} />
        <Icon name="play" />
      </button>
      <Switch label={name} value={isHeard(voice)} onChange={(on) => setMuted(voice.speaker, !on)} />
    </div>
  );
}

/** The player's own voice, and a switch for each person here who has one. */
export function VoicesSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const { line, names, faces, room, you, withFriends } = table;
  useEffect(() => {
    sheetOpen.value = true;
    return () => sheetOpen.value = false;
  }, []);
  const caution = withFriends && you.seat !== null && room.phase === "playing"
    ? t("牌局还在继续，最好打完这局再录。", "Play goes on, so record between deals.")
    : undefined;
  return (
    <VoiceSheet onClose={onClose} caution={caution}>
      {line.place === "phone" && (
        <p class="warning">
          {t(
            "这一桌是在手机上单机打的，不放录音。录音存在服务器上，和朋友打牌时才用。",
            "This table runs on the phone alone, so it plays no voices. They are kept on the server, for tables with friends.",
          )}
        </p>
      )}
      {voicesOn.value && muted.value && (
        <p class="warning">
          {t("菜单里的“声音”关着，打牌时听不到录音。", "Sound is off in the menu, so no voice plays at the table.")}
        </p>
      )}
      {voicesOn.value &&
        seatVoices.value.map((voice, seat) =>
          voice && <Person key={voice.speaker} name={names[seat]} face={faces[seat]} voice={voice} />
        )}
    </VoiceSheet>
  );
}
