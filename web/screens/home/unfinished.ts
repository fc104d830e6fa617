import { useEffect, useState } from "preact/hooks";
import { api, type Place } from "core/connection/api.ts";
import { askAgain, useEverywhere } from "core/connection/everywhere.ts";
import { engineReady } from "core/offline/index.ts";
import { lastUnfinished, type RememberedTable } from "core/phone/unfinished.ts";
import { useWarmEngine } from "core/phone/warming.ts";

export interface OwnTable extends RememberedTable {
  place: Place;
  dismissed: boolean;
}

export type Unfinished = ReturnType<typeof useUnfinished>;

/** The latest table first. One that was dismissed just now keeps its place, so that a slip can be undone. */
export function useUnfinished() {
  // The phone's part is drawn as remembered, and checked once the engine has nothing better to do.
  const asked = useEverywhere("unfinished_tables", {}, useWarmEngine());
  const { host, phone } = asked;
  const [changed, setChanged] = useState<OwnTable[]>([]);
  useEffect(() => void (lastUnfinished.value = phone.answer ?? lastUnfinished.value), [phone.answer]);

  const from = (place: Place, tables: RememberedTable[]) =>
    tables.map((each) => ({ ...each, place, dismissed: false }));
  const listed = [
    ...from("host", host.answer ?? []),
    ...from("phone", engineReady.value ? phone.answer ?? lastUnfinished.value : []),
  ];
  const tables = [...new Map([...listed, ...changed].map((each) => [each.id, each])).values()]
    .sort((one, other) => (other.updated ?? 0) - (one.updated ?? 0));

  async function setDismissed(table: OwnTable, dismissed: boolean) {
    await api("list_table", { table_id: table.id, body: { dismissed } }, table.place);
    setChanged((earlier) => [...earlier, { ...table, dismissed }]);
    // A full list may have left an older table out.
    askAgain();
  }

  return { asked, tables, setDismissed };
}
