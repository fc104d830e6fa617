import type { Ask } from "../generated/messages.ts";
import { runJob } from "../phone/engine.ts";
import { Refusal } from "../refusal.ts";
import { HeldTable } from "../relay/held_table.ts";
import type { HeldLink } from "../relay/links.ts";
import { Station } from "../relay/station.ts";
import type { RecordedWords } from "../speech.ts";
import type { Line, Listener, SpeechWay } from "./line.ts";
import { updateIfOlder } from "./version.ts";

const RETRY_MS = 1500;

/** To a table on this phone that guests reach through relays. */
export class HolderLine implements Line {
  readonly end: Station;
  readonly speech: SpeechWay = {
    hand: (clip) => this.table.clips.keepSpeech(clip),
    fetch: (id) => Promise.resolve(this.table.clips.clip(id)),
  };
  private readonly table: HeldTable;
  private retry?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(link: HeldLink, private readonly listener: Listener) {
    this.table = new HeldTable(link.id, {
      runJob,
      now: Date.now,
      showVoices: (voices) => listener.showVoices?.(voices),
      receive: (message) => this.closed || listener.receive(message),
      failed: (error) => this.fail(error),
    });
    this.end = new Station(link, this.table, updateIfOlder);
  }

  send(message: Ask) {
    this.table.send(message);
  }

  /** Every job tells the time. */
  checkTime() {}

  shareVoice(words: RecordedWords) {
    this.table.clips.shareVoice(words);
  }

  renewLink() {
    return this.end.renew();
  }

  close() {
    this.closed = true;
    clearTimeout(this.retry);
    this.end.close();
  }

  private fail(error: unknown) {
    if (this.closed) return;
    this.retry = setTimeout(() => this.end.begin(), RETRY_MS);
    this.listener.lose();
    if (!(error instanceof Refusal)) return reportError(error);
    this.listener.receive({ type: "refused", id: null, kind: error.kind, text: [...error.text] });
  }
}
