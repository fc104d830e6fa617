import "./person.css";
import type { ComponentChildren } from "preact";
import type { Face } from "core/faces.ts";
import { Icon } from "../ui/Icon.tsx";
import { Portrait } from "./Portrait.tsx";

/** A portrait over its name, or with no face an empty chair. One's `own` wears a pen, since a tap changes it. */
export function Person(
  { face, name, own, children }: { face: Face | null; name: string; own?: boolean; children?: ComponentChildren },
) {
  return (
    <span class="person">
      <span class="person-face">
        {face ? <Portrait face={face} lit={own} /> : <Icon name="plus" />}
        {own && (
          <span class="portrait-mark">
            <Icon name="pen" />
          </span>
        )}
      </span>
      <span class="person-name plaque">
        {face ? <bdi class="one-line">{name}</bdi> : name}
        {children}
      </span>
    </span>
  );
}
