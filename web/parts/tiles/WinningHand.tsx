import "./winning-hand.css";
import type { WinSummary } from "core/generated/messages.ts";
import { language, t } from "core/text/language.ts";
import { term, tileName } from "core/text/words.ts";
import { Tile } from "./Tile.tsx";

/** Which of the groups' tiles to ring. */
export function winningPlace(win: WinSummary): [string, string] | undefined {
  const copies = win.groups.flat().filter(([tile]) => tile === win.tile);
  return copies.filter(([tile, role]) => tile === role).pop() ?? copies.pop();
}

/** A tile, over what it stands for if that is another. */
export function PlacedTile(
  { placed: [tile, role], jing, winning }: { placed: [string, string]; jing: string[]; winning?: boolean },
) {
  return (
    <span class="placed">
      <Tile tile={tile} jing={jing} lit={winning} />
      {tile !== role
        ? (
          <span class="stands-for" title={t(`当${tileName(role)}`, `as ${tileName(role)}`)}>
            <span>{t("当", "as ")}</span>
            {language.value === "zh" ? tileName(role) : role}
          </span>
        )
        : winning && <span class="winning-mark">{term("win")}</span>}
    </span>
  );
}

/** The winner's sets, then his melds. The winning tile is ringed, and under each wild is what it stood for. */
export function WinningHand({ win, melds, jing }: { win: WinSummary; melds: string[][]; jing: string[] }) {
  const winning = winningPlace(win);
  return (
    <span class="winning-hand">
      {win.groups.map((group, index) => (
        <span key={index} class="set">
          {group.map((placed, at) => <PlacedTile key={at} placed={placed} jing={jing} winning={placed === winning} />)}
        </span>
      ))}
      {melds.map((meld, index) => (
        <span key={`meld${index}`} class="set laid">
          {meld.map((tile, at) => <Tile key={at} tile={tile} jing={jing} />)}
        </span>
      ))}
    </span>
  );
}
