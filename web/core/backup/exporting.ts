/** All that the phone holds, as a file or as text to copy. Neither needs the engine, so they work when nothing else does. */

import { pack } from "../carry/parcel.ts";
import { GAMES } from "../carry/text.ts";
import { secret } from "../connection/identity.ts";
import { hosted } from "../offline/release.ts";
import { readRows as read, storedKeys } from "../phone/rows.ts";
import { Refusal } from "../refusal.ts";
import { saveFile } from "../save_file.ts";
import { pickedPortrait } from "../settings.ts";
import { today } from "../text/clock.ts";
import { ENDING, writeBackup } from "./file.ts";
import { lastBackup } from "./last_backup.ts";
import { partsOf } from "./parts.ts";
import { ownSettings } from "./settings.ts";
import { withVoice } from "./voice.ts";

function written(settings: object, onShare: (share: number) => void): Promise<Blob> {
  return storedKeys().then((keys) => writeBackup(settings, withVoice(partsOf({ keys, read })), onShare)).catch(() => {
    throw new Refusal([
      "备份没能存下：读不到手机上的牌局，或者存储空间满了",
      "no backup was made: this phone's games could not be read, or its storage is full",
    ]);
  });
}

/** Whether the file is saved. In WeChat it has still to be carried to a browser. */
export async function exportBackup(onShare: (share: number) => void): Promise<boolean> {
  const name = `nanchang-backup-${today()}${ENDING}`, type = "application/octet-stream";
  const saved = await saveFile(new File([await written(ownSettings(), onShare)], name, { type }));
  if (saved) lastBackup.value = Date.now();
  return saved;
}

/** Unlike a file, which may be passed round, these texts say who the player is on a host. */
export async function packGames(): Promise<string[]> {
  const player = hosted && { host: location.origin, secret: secret.value, portrait: pickedPortrait() };
  return pack(GAMES, await written({ ...ownSettings(), ...player }, () => {}));
}
