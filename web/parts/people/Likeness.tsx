import { groundOf, initialOf, type Person } from "./person.ts";
import { Portrait } from "./Portrait.tsx";

/** Somebody's portrait, or else a character of his name in the same frame. */
export function Likeness({ person }: { person: Person }) {
  if (person.face) return <Portrait face={person.face} />;
  return (
    <span
      class="portrait initial"
      data-initial={initialOf(person.name)}
      aria-hidden="true"
      style={{ background: groundOf(person) }}
    />
  );
}
