/** What has become of the latest knocks in this browser, so that none is heard twice. */

import { remembered } from "core/storage.ts";

type Fate = "heard" | "done";

export interface KnockName {
  table: string;
  until: number;
}

const MOST_KEPT = 40;

const fates = remembered<[knock: string, fate: Fate][]>("knocks", []);
const keyOf = ({ table, until }: KnockName) => `${table} ${until}`;

export function fateOf(knock: KnockName): Fate | undefined {
  return fates.value.find(([key]) => key === keyOf(knock))?.[1];
}

export function setFate(knock: KnockName, fate: Fate) {
  const others = fates.peek().filter(([key]) => key !== keyOf(knock));
  fates.value = [[keyOf(knock), fate] as [string, Fate], ...others].slice(0, MOST_KEPT);
}
