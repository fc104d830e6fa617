/** A circle as a member's page knows it, kept live by its socket. */

import { useEffect, useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import { secret } from "core/connection/identity.ts";
import { SocketLine } from "core/connection/socket_line.ts";
import type { CircleNews, CircleView, MemberView, OpenTable } from "core/generated/messages.ts";
import { Refusal } from "core/refusal.ts";
import type { Arguments, RequestName } from "core/requests.ts";
import { type Person, personOf } from "parts/people/person.ts";

export interface Circle extends Omit<CircleView, "type">, Omit<CircleNews, "type"> {
  id: string;
  /** How often the line has come back. A host that was restored meanwhile may be at the same `tally` again. */
  welcomes: number;
}

interface Heard {
  view?: CircleView;
  news?: CircleNews;
  refusal?: Refusal;
  lost?: boolean;
  welcomes: number;
}

export function useCircle(id: string, attempt: number) {
  const [heard, setHeard] = useState<Heard>({ welcomes: 0 });
  useEffect(() => {
    const update = (part: Partial<Heard>) => setHeard((before) => ({ ...before, ...part }));
    let welcomes = 0;
    setHeard({ welcomes });
    const line = new SocketLine<CircleView | CircleNews>(`/circles/${id}`, {
      lose: () => update({ lost: true }),
      receive(message) {
        if (message.type === "circle") update({ view: message });
        else if (message.type === "news") update({ news: message, lost: false, refusal: undefined });
        else if (message.type === "welcome") update({ welcomes: ++welcomes });
        else if (message.type === "refused") {
          update({ refusal: new Refusal(message.text, 0, message.kind) });
          if (message.kind !== "expelled" && message.kind !== "not_found") return;
          update({ view: undefined });
          line.close();
        }
      },
    });
    return () => line.close();
  }, [id, attempt, secret.value]);
  const { view, news, refusal, lost, welcomes } = heard;
  const circle: Circle | undefined = view && news && { ...view, ...news, id, welcomes };
  return { circle, refusal, lost };
}

/** Asked again whenever the standings change, or the circle's day does. */
export function useTallied<Name extends RequestName>(circle: Circle, name: Name, given: Arguments<Name>) {
  const edition = [circle.tally, circle.welcomes, circle.today, circle.charter.zone].join();
  return useApi(name, given, "host", edition);
}

export function memberOf({ people }: Circle, number: number | null): Person {
  return personOf(people.find((each) => each.number === number) ?? { name: "?", portrait: null });
}

/** In the last deal, a bot's seat comes too late. */
export function hasFreeSeat({ phase, seats, played, deals }: OpenTable): boolean {
  return seats.some(({ member }) => !member) && (phase !== "playing" || played + 1 < deals);
}

/** Those who are online first. */
export function present({ people, online }: Circle): MemberView[] {
  const away = ({ number }: MemberView) => Number(!online.includes(number));
  return people.filter(({ gone }) => !gone).sort((a, b) => away(a) - away(b));
}
