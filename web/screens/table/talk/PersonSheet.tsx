/** What one can do about one person: throw him a prop, mute him, or as the host silence a watcher. */

import { signal } from "@preact/signals";
import { nickname } from "core/connection/identity.ts";
import type { ChatLine, Prop } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { called } from "core/text/players.ts";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { isMuted, setMuted } from "parts/voice/listening.ts";
import type { Table } from "../context.ts";
import { closePanel } from "../panels.tsx";
import { Watcher } from "../Watchers.tsx";
import { PropArt, PROPS } from "./PropArt.tsx";

export type Somebody = Pick<ChatLine, "seat" | "name" | "speaker" | "watcher">;

/** Whose sheet is open. */
export const picked = signal<Somebody | null>(null);

export function sitterAt({ room, names }: Table, seat: number): Somebody {
  return { seat, name: names[seat], speaker: room.seats[seat].speaker, watcher: null };
}

export function Props({ table, seat, onToss }: { table: Table; seat: number; onToss: () => void }) {
  function toss(prop: Prop["kind"]) {
    table.line.tell({ type: "toss", name: nickname.value, prop, to: seat });
    onToss();
  }
  return (
    <div class="props paper" role="group" aria-label={t(`送给${table.names[seat]}`, `For ${table.names[seat]}`)}>
      {(Object.keys(PROPS) as Prop["kind"][]).map((kind) => (
        <button
          type="button"
          key={kind}
          aria-label={say(PROPS[kind].name)}
          onClick={() => toss(kind)}
        >
          <PropArt kind={kind} />
          <span>{say(PROPS[kind].name)}</span>
        </button>
      ))}
    </div>
  );
}

export function MuteButton({ speaker }: { speaker: string }) {
  const muted = isMuted(speaker);
  return (
    <Button class={muted ? "small mute primary" : "small mute"} onClick={() => setMuted(speaker, !muted)}>
      <Icon name="muted" />
      {muted ? t("取消屏蔽", "Unmute") : t("屏蔽", "Mute")}
    </Button>
  );
}

export function PersonActions({ table, who, onToss }: { table: Table; who: Somebody; onToss: () => void }) {
  const seat = who.speaker ? table.room.seats.findIndex(({ speaker }) => speaker === who.speaker) : who.seat ?? -1;
  const watcher = table.you.watchers.find(({ id }) => id === who.watcher);
  return (
    <>
      {seat >= 0 && <Props table={table} seat={seat} onToss={onToss} />}
      {who.speaker && (
        <div class="row">
          <p class="note grow">
            {t(
              "屏蔽以后，你收不到这个人的话、语音和道具。对方不会知道。",
              "Muting hides this person's words, voice and props from you. Nobody is told.",
            )}
          </p>
          <MuteButton speaker={who.speaker} />
        </div>
      )}
      {watcher && (
        <ul>
          <Watcher table={table} watcher={watcher} />
        </ul>
      )}
    </>
  );
}

export function PersonSheet({ table, who }: { table: Table; who: Somebody }) {
  const close = () => picked.value = null;
  return (
    <Sheet title={who.seat === null ? t(`旁观 ${who.name}`, `Watcher ${who.name}`) : called(who.name)} onClose={close}>
      <PersonActions
        table={table}
        who={who}
        onToss={() => {
          close();
          closePanel();
        }}
      />
    </Sheet>
  );
}
