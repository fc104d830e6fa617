import "./career.css";

export function Star({ lit }: { lit: boolean }) {
  return (
    <svg class={lit ? "star lit" : "star"} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2l3 6.4 7 .9-5.1 4.8 1.3 7L12 17.7 5.8 21.1l1.3-7L2 9.3l7-.9z" />
    </svg>
  );
}
