import { useEffect, useRef, useState } from "preact/hooks";
import { secret } from "core/connection/identity.ts";
import { SocketLine } from "core/connection/socket_line.ts";
import type { CircleKnock, Knocks } from "core/generated/messages.ts";
import { KnockCard, type Knocking } from "./KnockCard.tsx";
import { useInSight } from "./useInSight.ts";

function knocking({ phase, own_name, ...knock }: CircleKnock): Knocking {
  return { ...knock, path: `/t/${knock.table}`, absent: [], afterDeal: phase === "playing", ownName: own_name };
}

/** The knocks of all his circles, over one socket to the host. */
export function CircleKnocks() {
  const [knocks, setKnocks] = useState<CircleKnock[]>([]), clockOffset = useRef(0), inSight = useInSight();
  useEffect(() => {
    if (!inSight) return;
    const line = new SocketLine<Knocks>("/knocks", {
      lose: () => setKnocks([]),
      receive(message) {
        if ("now" in message) clockOffset.current = message.now - performance.now() / 1000;
        if (message.type === "knocks") setKnocks(message.knocks);
        // Asking on would only use up his address's allowance.
        else if (message.type === "refused" && message.kind !== "not_saved") line.close();
      },
    });
    return () => {
      line.close();
      setKnocks([]);
    };
  }, [inSight, secret.value]);
  return <KnockCard knocks={knocks.map(knocking)} now={() => clockOffset.current + performance.now() / 1000} />;
}
