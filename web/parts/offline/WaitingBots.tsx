import "./offline.css";
import { MOST_PLAYERS } from "core/settings.ts";
import { atTable } from "../people/person.ts";
import { Person } from "../people/Person.tsx";

const BOTS = Array.from({ length: MOST_PLAYERS }, () => ({ name: "", portrait: null, bot: "greedy" as const }));

/** The company that a download brings. */
export function WaitingBots() {
  return (
    <div class="offline-bots rimmed" aria-hidden="true">
      {atTable(BOTS, null).map((bot) => <Person key={bot.face} {...bot} />)}
    </div>
  );
}
