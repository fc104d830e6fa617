import "./fold.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

/** What most readers can do without, behind a line that opens it. */
export function Fold({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <details
      class="folded"
      onToggle={({ currentTarget: fold }) => fold.open && fold.scrollIntoView({ block: "nearest" })}
    >
      <summary>
        <span class="folded-line">
          <span class="row wrap grow">{title}</span>
          <Icon name="down" />
        </span>
      </summary>
      {children}
    </details>
  );
}
