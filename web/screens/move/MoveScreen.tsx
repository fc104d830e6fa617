import { useEffect, useState } from "preact/hooks";
import { route } from "../../core/router.ts";
import { follow, incomplete } from "../../parts/people/PrivateLink.tsx";
import { DeadEnd } from "../../parts/ui/Page.tsx";

export function MoveScreen() {
  const [whole, setWhole] = useState(true);
  useEffect(() => setWhole(follow(`#${route.value.hash}`)), [route.value.hash]);
  return whole ? null : <DeadEnd message={incomplete()} />;
}
