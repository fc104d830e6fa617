import { COLOURS } from "../../core/faces.ts";
import { t } from "../../core/text/language.ts";
import { signed } from "../../core/text/words.ts";
import { Portrait } from "../people/Portrait.tsx";
import { widthOf } from "../ui/ColumnName.tsx";
import { Points } from "../ui/Points.tsx";
import { Rack } from "./Rack.tsx";
import type { SeatProps } from "./sitter.ts";
import { useLayout } from "./Stage.tsx";
import { Tray } from "./Tray.tsx";

function Plate({ deal, sitters, seat, position, active }: SeatProps) {
  const { places, portrait } = useLayout(), { plate } = places[position];
  const { name, face, score, tag, change } = sitters[seat];
  return (
    <div
      class={plate.width > plate.height ? "region plate beside" : "region plate"}
      style={{ ...plate, "--face": `${Math.min(portrait, plate.height)}px` }}
    >
      <span class="sitter">
        <Portrait face={face} lit={active} />
        {seat === deal.dealer && <span class="dealer brush" role="img" aria-label={t("庄家", "Dealer")}>庄</span>}
        {tag && <span class="tag">{tag}</span>}
        {!!change && <b key={score} class={change > 0 ? "change up" : "change"}>{signed(change)}</b>}
      </span>
      <span class="plate-words" title={name}>
        <bdi class="one-line" style={{ "--length": String(widthOf(name)) }}>{name}</bdi>
        <Points value={score} />
      </span>
    </div>
  );
}

export function Seat(props: SeatProps) {
  const { sitters, seat, position, active } = props;
  return (
    <section
      class={`seat position-${position}${active ? " active" : ""}`}
      style={{ "--seat": COLOURS[sitters[seat].face] }}
      data-seat={seat}
      aria-label={sitters[seat].name}
      aria-current={active}
    >
      <Rack {...props} />
      <Tray {...props} />
      <Plate {...props} />
    </section>
  );
}
