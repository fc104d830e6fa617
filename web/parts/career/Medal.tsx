import "./career.css";

/** The number of a rank, in a rosette. */
export function Medal({ level }: { level: number }) {
  return <span class="medal" aria-hidden="true">{level}</span>;
}
