import "./figure.css";
import type { ComponentChildren } from "preact";
import type { Figure } from "core/generated/messages.ts";
import { say } from "core/text/language.ts";
import { Tile } from "./Tile.tsx";

/** Groups of tiles over their caption. In a winning hand, the tile that came last is lit. */
export function FigureView({ figure, children }: { figure: Figure; children?: ComponentChildren }) {
  const { groups, jing, won_on, caption } = figure;
  const holds = groups.map((group) => group.lastIndexOf(won_on ?? ""));
  const lit = holds.findIndex((place) => place >= 0);
  return (
    <figure class="figure">
      <div class="figure-groups">
        {groups.map((group, index) => (
          <span key={index} class="tiles">
            {group.map((tile, place) => (
              <Tile key={place} tile={tile} jing={jing} lit={index === lit && place === holds[lit]} />
            ))}
          </span>
        ))}
      </div>
      <figcaption class="note">{say(caption)} {children}</figcaption>
    </figure>
  );
}
