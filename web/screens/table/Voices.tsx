import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Face } from "core/faces.ts";
import { muted } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { CALLS, clipFor } from "core/voice/words.ts";
import { lendVoices, useSpeakingFaces } from "parts/sound/announce.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { Switch } from "parts/ui/Choice.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { type Clip, loadClip, previewClip } from "parts/voice/clips.ts";
import { isMuted, setMuted, voicesOn } from "parts/voice/listening.ts";
import { VoiceSheet } from "parts/voice/VoiceSheet.tsx";
import type { Table } from "./context.ts";
import { recordingsOf, useHostsVoices, useOwnVoice } from "./seat_voices.ts";

const sheetOpen = signal(false);

/** Lets each seat speak with its player's own voice, for as long as the table is open. */
export function Voices({ table }: { table: Table }) {
  const playing = voicesOn.value && !muted.value;
  useSpeakingFaces(table.faces);
  useOwnVoice(table);
  useHostsVoices(table, playing || sheetOpen.value, sheetOpen.value);
  const heard = table.room.seats.map(({ speaker }, seat) =>
    playing && (seat === table.you.seat || !isMuted(speaker)) ? recordingsOf(table, seat) : {}
  );
  useLayoutEffect(() =>
    lendVoices((word, seat) => {
      const clip = clipFor(heard[seat] ?? {}, word);
      return clip ? loadClip(clip) : null;
    })
  );
  // Calls are fetched ahead. Tiles wait until they are thrown: four whole voices are more than a hundred requests.
  const calls = heard.flatMap((clips) => CALLS.flatMap((word) => clips[word] ?? [])).filter((clip) => "id" in clip);
  useEffect(() => calls.forEach(loadClip), [JSON.stringify(calls)]);
  return null;
}

function Person({ name, face, speaker, sample }: { name: string; face: Face; speaker: string; sample: Clip }) {
  return (
    <div class="voice-person row">
      <button type="button" aria-label={t(`试听${name}`, `Listen to ${name}`)} onClick={() => previewClip(sample)}>
        <Portrait face={face} />
        <Icon name="play" />
      </button>
      <Switch label={name} value={!isMuted(speaker)} onChange={(on) => setMuted(speaker, !on)} />
    </div>
  );
}

/** The player's own voice, and a switch for each other person here who has one. */
export function VoicesSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const { names, faces, room, you, withFriends } = table;
  useEffect(() => {
    sheetOpen.value = true;
    return () => sheetOpen.value = false;
  }, []);
  const caution = withFriends && you.seat !== null && room.phase === "playing"
    ? t("牌局还在继续，最好打完这局再录。", "Play goes on, so record between deals.")
    : undefined;
  const people = room.seats.flatMap(({ speaker }, seat) => {
    const clips = seat === you.seat ? {} : recordingsOf(table, seat), sample = clips.pung ?? Object.values(clips)[0];
    return speaker && sample ? [{ name: names[seat], face: faces[seat], speaker, sample }] : [];
  });
  return (
    <VoiceSheet onClose={onClose} caution={caution}>
      {voicesOn.value && muted.value && (
        <p class="warning">
          {t("菜单里的“声音”关着，打牌时听不到录音。", "Sound is off in the menu, so no voice plays at the table.")}
        </p>
      )}
      {voicesOn.value && people.map((person) => <Person key={person.speaker} {...person} />)}
    </VoiceSheet>
  );
}
