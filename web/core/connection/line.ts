import type { Ask, ServerMessage } from "../generated/messages.ts";
import type { RelayEnd } from "../relay/state.ts";
import type { RecordedWords, SharedVoices } from "../speech.ts";

/** The way to one table: on a host, on this phone, or on another. All speak the socket's messages. */
export interface Line {
  /** If it goes through relays. */
  readonly end?: RelayEnd;
  /** A host's socket has none: its clips go by HTTP. */
  readonly speech?: SpeechWay;
  send(message: Ask): void;
  /** Have the table's time told again. */
  checkTime(): void;
  shareVoice?(words: RecordedWords): void;
  renewLink?(): Promise<void>;
  close(): void;
}

/** How the clips of voice messages come and go. */
export interface SpeechWay {
  /** To whoever runs the table. It gives the id for a `speak` to name. */
  hand(clip: Uint8Array): Promise<string>;
  fetch(id: string): Promise<Uint8Array | null>;
}

export interface Listener<Message = ServerMessage> {
  receive(message: Message): void;
  /** Whatever was asked and not answered may or may not have happened. */
  lose(): void;
  showVoices?(voices: SharedVoices): void;
}
