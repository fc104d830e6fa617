import { Refusal } from "../refusal.ts";
import { askHost, hostsFile } from "./http.ts";
import type { SpeechWay } from "./line.ts";

/** Beside the table's socket, so that no move waits behind a clip. */
export function speechAtHost(table_id: string): SpeechWay {
  return {
    hand: async (clip) => (await askHost("upload_speech", { table_id, body: new Blob([clip.slice()]) })).id,
    async fetch(clip_id) {
      try {
        return new Uint8Array(await (await hostsFile("fetch_speech", { table_id, clip_id })).arrayBuffer());
      } catch (error) {
        if (error instanceof Refusal && error.status === 404) return null;
        throw error;
      }
    },
  };
}
