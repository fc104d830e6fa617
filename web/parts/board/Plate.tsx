import { t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { Portrait } from "../people/Portrait.tsx";
import { widthOf } from "../ui/ColumnName.tsx";
import { Points } from "../ui/Points.tsx";
import type { Sitter } from "./sitter.ts";
import { useLayout } from "./Stage.tsx";

/** Who sits at a position, and his score. */
export function Plate({ sitter: { name, face, score, level, tag, change }, position, active, dealer }: {
  sitter: Sitter;
  position: number;
  active?: boolean;
  dealer?: boolean;
}) {
  const { places, portrait, large } = useLayout(), { plate } = places[position];
  return (
    <div
      class={plate.width > plate.height ? "region plate beside" : "region plate"}
      style={{ ...plate, "--face": `${Math.min(portrait, plate.height)}px` }}
    >
      <span class="sitter">
        <Portrait face={face} lit={active} />
        {dealer && <span class="dealer brush" role="img" aria-label={t("庄家", "Dealer")}>庄</span>}
        {!large && (level ?? tag) && <span class="tag">{level ?? tag}</span>}
        {!!change && <b key={score} class={change > 0 ? "change up" : "change"}>{signed(change)}</b>}
      </span>
      <span class="plate-words" title={name}>
        <bdi class="one-line" style={{ "--length": String(widthOf(name)) }}>{name}</bdi>
        {/* In large type it would hide the face. */}
        {large && tag
          ? <span class="tag">{tag}</span>
          : score === null
          ? <span class="points">&nbsp;</span>
          : <Points value={score} />}
      </span>
    </div>
  );
}
