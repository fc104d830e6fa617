/** The holder's voice messages and voices: he checks each, keeps it in memory, and passes it on. */

import type { ChatLine, Snapshot, Text } from "../../generated/messages.ts";
import { isSpeech, NOT_SPEECH, type RecordedWords, type SharedVoices } from "../../speech.ts";
import { type Bytes, headAndRest } from "../bytes.ts";
import type { Holder } from "../holder.ts";
import { type Allowance, apart, changingVoices, SPEECH_KEPT_MS, UNSAID_KEPT_MS, wanting } from "../limits.ts";
import { Steps } from "../steps.ts";
import { Intake } from "./intake.ts";
import { Outbox } from "./outbox.ts";
import { idOf, type Label, type Labels, type ParcelKind, type PieceHead, sealParcel, type Wants } from "./parcels.ts";
import { packVoice, unpackVoice } from "./voices.ts";

const NO_VOICE: Text = ["这份录音用不了", "that voice cannot be used"];
const TOO_OFTEN: Text = ["录音改得太频繁，请稍等", "too many changes to voices; wait a moment"];

/** A guest whom the table has let in. */
interface Admitted extends Record<ParcelKind, Intake> {
  you: Snapshot["you"];
  lastWants: number;
}

interface KeptSpeech {
  label: Label;
  clip: Uint8Array;
  at: number;
  /** Until a line of chat names it, its label is shown to nobody. */
  said: boolean;
}

export class HeldClips {
  readonly steps = new Steps();
  readonly outbox = new Outbox();
  private holder?: Holder;
  private readonly guests = new Map<string, Admitted>();
  private readonly speech = new Map<string, KeptSpeech>();
  private readonly voices = new Map<string, { label: Label; words: RecordedWords }>();
  /** By speaker. Those with no seat share one, since anybody can come again as somebody new. */
  private readonly allowances = new Map<string, { wants: Allowance; voices: Allowance }>();
  private lines: ChatLine[] | null = null;
  private table?: Snapshot;
  private ownVoice: Bytes | null = null;
  private shown = "";

  constructor(private readonly now: () => number, private readonly showVoices: (voices: SharedVoices) => void) {}

  begin(holder: Holder) {
    this.holder = holder;
    this.guests.clear();
  }

  /** With each snapshot that a guest is sent. */
  admit(connection: string, { you }: Snapshot) {
    const known = this.guests.get(connection);
    if (known) known.you = you;
    else if (this.holder?.knows(connection)) {
      this.guests.set(connection, { you, lastWants: 0, speech: new Intake(), voice: new Intake() });
      this.holder.show(connection, { chat: this.shown });
    }
  }

  forget(connection: string) {
    this.guests.delete(connection);
  }

  /** With each of the holder's own snapshots. A voice leaves with its seat. */
  followSeats(table: Snapshot) {
    const isFirst = !this.table;
    this.table = table;
    for (const speaker of this.voices.keys()) if (!this.isSeated(speaker)) this.dropVoice(speaker);
    for (const speaker of this.allowances.keys()) {
      if (speaker && !this.isSeated(speaker)) this.allowances.delete(speaker);
    }
    if (isFirst) this.keepOwnVoice();
  }

  followChat(lines: ChatLine[]) {
    const latest = this.lines?.slice(-1)[0]?.number ?? 0;
    this.lines = lines;
    for (const { number, speech } of lines) {
      const kept = number > latest && speech && this.speech.get(speech.id);
      if (!kept || kept.said) continue;
      kept.said = true;
      if (this.guests.size) this.outbox.sendToAll(kept.label);
    }
    this.dropOldSpeech();
    this.show();
  }

  tick() {
    for (const { speech, voice } of this.guests.values()) for (const each of [speech, voice]) each.tick(this.now());
    if (this.dropOldSpeech()) this.show();
  }

  clip(id: string): Uint8Array | null {
    return this.speech.get(id)?.clip ?? null;
  }

  /** Its id, for a `speak` to name. */
  keepSpeech(clip: Uint8Array): Promise<string> {
    return this.steps.answer(async () => {
      const id = await idOf(clip), { label, sealed } = await sealParcel(id, clip), known = this.speech.get(id);
      if (!known) this.outbox.add("speech", label, sealed);
      this.speech.set(id, { ...known ?? { label, clip, said: false }, at: this.now() });
      return id;
    });
  }

  shareVoice(words: RecordedWords) {
    this.ownVoice = packVoice(words);
    this.keepOwnVoice();
  }

  readAside(connection: string, content: Bytes) {
    const guest = this.guests.get(connection), [head, piece] = headAndRest<PieceHead | Wants>(content);
    if (!guest) return;
    if (!("wants" in head)) {
      if (mayUpload(guest, head.kind)) guest[head.kind].add(head, piece, this.now());
    } else if (head.number > guest.lastWants) {
      guest.lastWants = head.number;
      for (const each of head.wants) this.outbox.want(each, connection, this.allowancesOf(guest).wants, this.now());
    }
  }

  /** `say` passes his wish to the table, which also words the refusal of one who may not speak. */
  takeSpeech(connection: string, ask: number, upload: number, say: (id?: string) => void) {
    const guest = this.guests.get(connection);
    if (!guest || !mayUpload(guest, "speech")) return say();
    this.whenWhole(connection, ask, guest.speech, upload, async (clip) => {
      if (isSpeech(clip)) say(await this.keepSpeech(clip));
      else this.answer(connection, ask, refusal(NOT_SPEECH));
    });
  }

  /** With no upload, he withdraws it. */
  takeVoice(connection: string, ask: number, upload: number | null) {
    const guest = this.guests.get(connection);
    if (!guest || !mayUpload(guest, "voice")) return this.answer(connection, ask, refusal(NO_VOICE));
    const keep = async (parcel: Bytes | null) => {
      if (parcel && !this.allowancesOf(guest).voices.take(this.now())) return refusal(TOO_OFTEN);
      return await this.keepVoice(guest.you.speaker, parcel) ? { type: "done" } : refusal(NO_VOICE);
    };
    const finish = async (parcel: Bytes | null) => this.answer(connection, ask, await keep(parcel));
    if (upload === null) finish(null);
    else this.whenWhole(connection, ask, guest.voice, upload, finish);
  }

  private whenWhole(connection: string, ask: number, intake: Intake, upload: number, then: (parcel: Bytes) => void) {
    intake.expect(upload, this.now(), (got) => "arrived" in got ? this.answer(connection, ask, got) : then(got));
  }

  private answer(connection: string, ask: number, answer: object) {
    this.holder?.answer(connection, ask, JSON.stringify(answer), { aside: true });
    this.holder?.tick();
  }

  private allowancesOf({ you: { seat, speaker } }: Admitted) {
    const key = seat === null ? "" : speaker;
    if (!this.allowances.has(key)) this.allowances.set(key, { wants: wanting(), voices: changingVoices() });
    return this.allowances.get(key)!;
  }

  private isSeated(speaker: string): boolean {
    return !!this.table?.room.seats.some((seat) => seat.speaker === speaker);
  }

  private keepOwnVoice() {
    if (this.table) this.keepVoice(this.table.you.speaker, this.ownVoice);
  }

  /** False if it is malformed. */
  private keepVoice(speaker: string, parcel: Bytes | null): Promise<boolean> {
    return this.steps.answer(async () => {
      const words = parcel && unpackVoice(parcel);
      if (!words) {
        if (!parcel) this.dropVoice(speaker);
        return !parcel;
      }
      const { label, sealed } = await sealParcel(await idOf(parcel), parcel), before = this.voices.get(speaker);
      if (before?.label.id === label.id || !this.isSeated(speaker)) return true;
      if (before) this.outbox.remove(before.label);
      this.outbox.add("voice", label, sealed);
      this.voices.set(speaker, { label, words });
      this.tellOfVoices();
      return true;
    });
  }

  private dropVoice(speaker: string) {
    const kept = this.voices.get(speaker);
    if (!kept) return;
    this.outbox.remove(kept.label);
    this.voices.delete(speaker);
    this.tellOfVoices();
  }

  private tellOfVoices() {
    this.show();
    this.showVoices(Object.fromEntries([...this.voices].map(([speaker, { words }]) => [speaker, words])));
  }

  /** Whether there was any. */
  private dropOldSpeech(): boolean {
    const before = this.speech.size;
    for (const [id, { label, at, said }] of this.speech) {
      const isNamed = said && this.lines!.some(({ speech }) => speech?.id === id);
      if (apart(this.now(), at) < (isNamed ? SPEECH_KEPT_MS : UNSAID_KEPT_MS)) continue;
      this.outbox.remove(label);
      this.speech.delete(id);
    }
    return this.speech.size < before;
  }

  private show() {
    if (!this.lines) return;
    const named = new Set(this.lines.map(({ speech }) => speech?.id));
    const labels: Labels = {
      speech: [...this.speech].flatMap(([id, { label, said }]) => said && named.has(id) ? [label] : []),
      voices: Object.fromEntries([...this.voices].map(([speaker, { label }]) => [speaker, label])),
    };
    const chat = JSON.stringify({ lines: this.lines, ...labels });
    if (chat === this.shown) return;
    this.shown = chat;
    for (const connection of this.guests.keys()) this.holder!.show(connection, { chat });
  }
}

const refusal = (text: Text) => ({ type: "refused", kind: "refused", text });

function mayUpload({ you }: Admitted, kind: ParcelKind): boolean {
  return kind === "voice" ? you.seat !== null : kind === "speech" && !you.silenced && !you.removed;
}
