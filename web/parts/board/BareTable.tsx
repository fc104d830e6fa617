import "./board.css";
import "./seat.css";
import type { ComponentChildren } from "preact";
import { COLOURS, facesOf } from "core/faces.ts";
import type { Player } from "core/generated/messages.ts";
import { botTag, playerNames } from "core/text/players.ts";
import { positionOf } from "./layout/index.ts";
import { Plate } from "./Plate.tsx";
import { Stage } from "./Stage.tsx";
import { TableTop } from "./TableTop.tsx";

/** The table and its people, for as long as the engine has yet to say what lies on it. */
export function BareTable(
  { players, near, children }: { players: Player[]; near: number; children?: ComponentChildren },
) {
  const names = playerNames(players, near), faces = facesOf(players);
  return (
    <Stage racks={[0]} players={players.length} scene="bare">
      <TableTop />
      {players.map(({ bot }, seat) => {
        const position = positionOf(seat, near, players.length);
        const sitter = { name: names[seat], face: faces[seat], score: null, level: bot ? botTag(bot) : undefined };
        return (
          <div key={seat} class={`seat position-${position}`} style={{ "--seat": COLOURS[sitter.face] }}>
            <Plate sitter={sitter} position={position} />
          </div>
        );
      })}
      {children}
    </Stage>
  );
}
