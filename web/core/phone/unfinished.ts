import type { UnfinishedTable } from "../generated/tables.ts";
import { remembered } from "../storage.ts";

/** The engine's last list of the phone's matches, so that home can offer them in the seconds before it has started. */
export const lastUnfinished = remembered<UnfinishedTable[]>("phoneTables", []);
