/** Going back from a table to its circle's page, or to the road. */

import { navigate } from "core/router.ts";
import type { Table } from "./context.ts";

export function goOut(room: Table["room"]) {
  navigate(room.circle ? `/circle/${room.circle}` : room.stop ? "/road" : "/");
}
