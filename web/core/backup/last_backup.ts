import { remembered } from "../storage.ts";

/** When this browser last saved a backup as a file, in milliseconds. A copy on the clipboard is no backup. */
export const lastBackup = remembered<number | null>("lastBackup", null);
