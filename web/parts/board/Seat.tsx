import { COLOURS, isNeighbour } from "core/faces.ts";
import { Plate } from "./Plate.tsx";
import { Rack } from "./Rack.tsx";
import type { SeatProps } from "./sitter.ts";
import { useLayout } from "./Stage.tsx";
import { Tray } from "./Tray.tsx";

export function Seat(props: SeatProps) {
  const { deal, sitters, seat, position, active } = props, { mat } = useLayout().places[position];
  return (
    <section
      class={`seat position-${position}${active ? " active" : ""}`}
      style={{ "--seat": COLOURS[sitters[seat].face] }}
      data-seat={seat}
      aria-label={sitters[seat].name}
      aria-current={active}
    >
      {/* The large plate has no room to say that a neighbour is a bot. */}
      {mat && (
        <div class="region seat-mat" style={{ ...mat }}>{isNeighbour(sitters[seat].face) && sitters[seat].level}</div>
      )}
      <Rack {...props} />
      <Tray {...props} />
      <Plate sitter={sitters[seat]} position={position} active={active} dealer={seat === deal.dealer} />
    </section>
  );
}
