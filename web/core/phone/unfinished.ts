import type { UnfinishedTable } from "../generated/messages.ts";
import { remembered } from "../storage.ts";

type Recent = "updated" | "seats" | "seat" | "held" | "stop";
/** A list that an earlier release stored lacks the time and the seats. */
export type RememberedTable = Omit<UnfinishedTable, Recent> & Partial<Pick<UnfinishedTable, Recent>>;

/** The engine's last list of the phone's matches, so that home can offer them in the seconds before it has started. */
export const lastUnfinished = remembered<RememberedTable[]>("phoneTables", []);
