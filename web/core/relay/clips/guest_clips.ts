/** A guest's voice messages and voices. It outlasts his sessions, so that nothing that he has is fetched again. */

import type { Snapshot } from "../../generated/messages.ts";
import { isSpeech, type RecordedWords, type SharedVoices } from "../../speech.ts";
import type { Bytes } from "../bytes.ts";
import { apart, MOST_LABELS, OFFER_AGAIN_MS } from "../limits.ts";
import { Downloads } from "./downloads.ts";
import { idOf, type Label, type Labels, MOST_PIECES, type ParcelKind } from "./parcels.ts";
import { type GuestEnd, Uploads } from "./uploads.ts";
import { packVoice, unpackVoice } from "./voices.ts";

interface KnownVoice {
  id: string;
  /** Null if it was malformed. */
  words: RecordedWords | null;
}

const fits = (kind: ParcelKind, label: Label) => label.pieces.length <= MOST_PIECES[kind];

export class GuestClips {
  readonly downloads: Downloads;
  private readonly uploads: Uploads;
  private labels: Labels = { speech: [], voices: {} };
  /** Whether the labels are those of this session. */
  private current = false;
  private you?: Snapshot["you"];
  private readonly handed = new Map<string, Uint8Array>();
  /** By speaker. One that a holder has lost by reloading is kept, but not played, until he has it again. */
  private readonly voices = new Map<string, KnownVoice>();
  private readonly fetching = new Set<string>();
  /** Missing until the page has said what it is. */
  private own?: { id?: string; parcel: Bytes | null };
  private offer: "due" | "under way" | "made" | { failedAt: number } = "due";

  constructor(
    private readonly now: () => number,
    private readonly end: () => GuestEnd | undefined,
    private readonly showVoices: (voices: SharedVoices) => void,
  ) {
    this.downloads = new Downloads(now, end);
    this.uploads = new Uploads(now, end);
  }

  seeSeat({ you }: Snapshot) {
    if (you.seat !== this.you?.seat && this.offer === "made") this.offer = "due";
    this.you = you;
  }

  /** Before the lines that came with them are shown. */
  seeLabels(given: Labels) {
    const speech = given.speech.filter((label) => fits("speech", label)).slice(-MOST_LABELS.speech);
    const spoken = Object.entries(given.voices).filter(([, label]) => fits("voice", label)).slice(-MOST_LABELS.voice);
    const before = this.labels.voices, voices = Object.fromEntries(spoken);
    for (const speaker of Object.keys(before)) if (this.current && !voices[speaker]) this.voices.delete(speaker);
    this.labels = { speech, voices };
    this.downloads.list({ speech, voice: Object.values(voices) }, this.current);
    this.current = true;
    const idsIn = (each: Labels["voices"]) => String(Object.entries(each).map(([speaker, { id }]) => speaker + id));
    if (idsIn(before) !== idsIn(voices)) this.tellOfVoices();
  }

  lose() {
    this.current = false;
    this.uploads.abandon();
    if (this.offer === "made") this.offer = "due";
  }

  close() {
    this.lose();
    this.downloads.list({ speech: [], voice: [] }, false);
  }

  /** Call it several times a second, but never for a move: a piece that left with one would show whose it was. */
  tick() {
    this.uploads.tick();
    this.downloads.tick();
    if (!this.current) return;
    this.offerVoice();
    for (const [speaker, label] of Object.entries(this.labels.voices)) this.fetchVoice(speaker, label);
  }

  /** Its id, for `speak`. */
  async hand(clip: Uint8Array): Promise<string> {
    const id = await this.downloads.steps.answer(() => idOf(clip));
    this.handed.set(id, clip);
    if (this.handed.size > MOST_LABELS.speech) this.handed.delete(this.handed.keys().next().value!);
    return id;
  }

  /** The answer's JSON, or null if it did not get through. */
  async speak(command: { id: string }): Promise<string | null> {
    const clip = this.handed.get(command.id);
    return clip && this.current ? await this.uploads.send("speech", clip, command) : null;
  }

  async hear(id: string): Promise<Uint8Array | null> {
    const label = this.labels.speech.find((each) => each.id === id);
    const clip = label && (this.handed.get(id) ?? await this.downloads.fetch(label));
    return clip && isSpeech(clip) ? clip : null;
  }

  shareVoice(words: RecordedWords) {
    const parcel = packVoice(words);
    this.downloads.steps.take(async () => {
      const id = parcel ? await idOf(parcel) : undefined;
      if (this.own && id === this.own.id) return;
      this.own = { id, parcel };
      this.uploads.abandon("voice");
      if (this.offer !== "under way") this.offer = "due";
    });
  }

  /** Once a session, so that two tabs with different voices do not take turns for ever. */
  private async offerVoice() {
    const { own, you, offer } = this, end = this.end();
    const isDue = typeof offer === "object" ? apart(this.now(), offer.failedAt) >= OFFER_AGAIN_MS : offer === "due";
    if (!isDue || !own || !end || !you || you.seat === null) return;
    if (this.labels.voices[you.speaker]?.id === own.id) return void (this.offer = "made");
    this.offer = "under way";
    const answer = await (own.parcel ? this.uploads.send("voice", own.parcel) : end.ask({ voice: null }));
    const wasTaken = JSON.parse(answer ?? "{}").type === "done";
    this.offer = own !== this.own ? "due" : wasTaken ? "made" : { failedAt: this.now() };
  }

  private async fetchVoice(speaker: string, label: Label) {
    const { id } = label;
    if (this.voices.get(speaker)?.id === id || this.fetching.has(speaker)) return;
    this.fetching.add(speaker);
    const parcel = id === this.own?.id ? this.own.parcel : await this.downloads.fetch(label);
    this.fetching.delete(speaker);
    if (!parcel || this.labels.voices[speaker]?.id !== id) return;
    this.voices.delete(speaker);
    this.voices.set(speaker, { id, words: unpackVoice(parcel) });
    if (this.voices.size > 2 * MOST_LABELS.voice) this.voices.delete(this.voices.keys().next().value!);
    this.tellOfVoices();
  }

  /** Only the very voice that the holder lists, since an earlier one may have a word that was deleted. */
  private tellOfVoices() {
    const listed = [...this.voices].filter(([speaker, { id }]) => this.labels.voices[speaker]?.id === id);
    this.showVoices(Object.fromEntries(listed.flatMap(([speaker, { words }]) => words ? [[speaker, words]] : [])));
  }
}
