import { facesOf } from "core/faces.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { companyOfBots } from "parts/host/seating.ts";
import { Person } from "parts/people/Person.tsx";

/** Who will sit down at 马上开打: the player, who can be tapped, and the bots. */
export function Company({ onMe }: { onMe: () => void }) {
  const players = companyOfBots();
  const names = playerNames(players, 0), [mine, ...others] = facesOf(players);
  return (
    <div class="home-company">
      <button
        type="button"
        aria-label={t(`${names[0]}：换头像和名字`, `${names[0]}: change portrait or name`)}
        onClick={onMe}
      >
        <Person face={mine} name={names[0]} own />
      </button>
      {others.map((face, index) => <Person key={face} face={face} name={names[index + 1]} />)}
    </div>
  );
}
