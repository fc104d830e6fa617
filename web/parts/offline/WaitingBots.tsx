import "./offline.css";
import { facesOf } from "../../core/faces.ts";
import { MOST_PLAYERS } from "../../core/settings.ts";
import { playerNames } from "../../core/text/players.ts";
import { Person } from "../people/Person.tsx";

const BOTS = Array.from({ length: MOST_PLAYERS }, () => ({ name: "", portrait: null, bot: "greedy" as const }));

/** The company that a download brings. */
export function WaitingBots() {
  const names = playerNames(BOTS, null);
  return (
    <div class="offline-bots rimmed" aria-hidden="true">
      {facesOf(BOTS).map((face, seat) => <Person key={face} face={face} name={names[seat]} />)}
    </div>
  );
}
