/** The master's verdicts on the player's latest deals. Each deal is judged once, and the figures are kept here. */

import { useEffect, useState } from "preact/hooks";
import { api, type Place } from "core/connection/api.ts";
import { useEverywhere } from "core/connection/everywhere.ts";
import type { Assessment, OwnDeal } from "core/generated/messages.ts";
import { addMistakes } from "core/practice.ts";
import type { Refusal } from "core/refusal.ts";
import { remembered } from "core/storage.ts";

/** Few, since a phone's engine answers nothing else meanwhile. */
const AT_ONCE = 5;

export type Assessed = Omit<Assessment, "slips" | "packed">;

const assessed = remembered<Record<Place, Assessed[]>>("assessed", { phone: [], host: [] });

function keep(place: Place, listed: OwnDeal[], fresh: Assessment[]) {
  const earlier = assessed.peek()[place].filter(({ id }) => !fresh.some((each) => each.id === id));
  const all = [...earlier, ...fresh.map(({ slips: _, packed: __, ...figures }) => figures)];
  assessed.value = { ...assessed.peek(), [place]: all.filter(({ id }) => listed.some((deal) => deal.id === id)) };
  addMistakes(
    fresh.flatMap(({ id, slips, packed }) =>
      slips.map((slip) => ({ ...slip, key: `${id}/${slip.move}`, packed: packed!, right: 0 }))
    ),
  );
}

function useAssessing(place: Place, listed: OwnDeal[] | undefined): { left: number; refusal?: Refusal } {
  const [refusal, setRefusal] = useState<Refusal>();
  const left = listed?.filter(({ id }) => !assessed.value[place].some((each) => each.id === id)) ?? [];
  useEffect(() => {
    if (!listed) return;
    if (!left.length) return keep(place, listed, []);
    api("assess_deals", { body: { deals: left.slice(0, AT_ONCE) } }, place)
      .then((fresh) => keep(place, listed, fresh), setRefusal);
  }, [listed, left.length]);
  return { left: left.length, refusal };
}

export interface Assessments {
  /** Oldest first. */
  deals: Assessed[];
  /** How many are still to be judged. */
  left: number;
  refusal?: Refusal;
}

export function useAssessments(): Assessments {
  const lists = useEverywhere("latest_deals", {});
  const phone = useAssessing("phone", lists.phone.answer), host = useAssessing("host", lists.host.answer);
  const deals = [...assessed.value.phone, ...assessed.value.host].filter(({ decisions }) => decisions);
  return {
    deals: deals.sort((a, b) => a.finished - b.finished),
    left: phone.left + host.left,
    refusal: phone.refusal ?? host.refusal,
  };
}
