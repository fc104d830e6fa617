import { api } from "../../core/connection/api.ts";
import { nickname } from "../../core/connection/identity.ts";
import { report } from "../../core/connection/refusal.ts";
import type { NewTable, TableLink } from "../../core/generated/tables.ts";
import { navigate, route } from "../../core/router.ts";
import { botLevel, playersOf, tableSettings } from "../../core/settings.ts";

/** A lobby for friends is the host's. A match against bots is the phone's, once it has the engine. */
export async function openTable(name: string, bots: NewTable["bots"]): Promise<boolean> {
  const { path } = route.peek(), body: NewTable = { name, bots, settings: tableSettings.value };
  try {
    const { id } = await api<TableLink>("open_table", { body }, bots ? undefined : "host");
    // The engine can take long enough for the player to have gone elsewhere.
    if (route.peek().path === path) navigate(`/t/${id}`);
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

export function playBots(): Promise<boolean> {
  return openTable(nickname.value, Array(playersOf(tableSettings.value.rules) - 1).fill(botLevel.value));
}
