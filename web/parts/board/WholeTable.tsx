import type { DealView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { windName } from "core/text/words.ts";
import { Portrait } from "../people/Portrait.tsx";
import { Tiles } from "../tiles/Tiles.tsx";
import { Points } from "../ui/Points.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Meld } from "./Meld.tsx";
import type { Sitter } from "./sitter.ts";

/** All that large mode has no room for: whole names, winds, the size of each hand, and every discard. */
export function WholeTable({ deal, sitters, near, round, onClose }: {
  deal: DealView;
  sitters: Sitter[];
  near: number;
  round?: string;
  onClose: () => void;
}) {
  const players = sitters.length;
  return (
    <Sheet
      title={t("全桌的牌", "The whole table") + (round ? t(` · ${round}局`, ` · Deal ${round}`) : "")}
      onClose={onClose}
    >
      {sitters.map((_, step) => {
        const seat = (near + players - 1 - step) % players, { name, face, score, level, tag, tiles } = sitters[seat];
        const { melds, discards, concealed } = deal.seats[seat];
        const facts = [
          windName(seat, deal.dealer, players),
          seat === deal.dealer && t("庄家", "dealer"),
          level ?? tag,
          t(`${concealed} 张手牌`, `${concealed} in hand`),
        ];
        return (
          <section key={seat} class="whole-seat stack" aria-label={name}>
            <header class="row">
              <Portrait face={face} />
              <span class="grow">
                <bdi>{name}</bdi>
                <p class="note">{facts.filter(Boolean).join(" · ")}</p>
              </span>
              {score !== null && <Points value={score} />}
            </header>
            {tiles && seat !== near && <Tiles tiles={tiles} jing={deal.jing} />}
            {melds.length > 0 && (
              <div class="row wrap">
                {melds.map((_, index) => <Meld key={index} {...{ deal, sitters, seat, index }} tagged />)}
              </div>
            )}
            {discards.length > 0 && (
              <div class="whole-discards" role="group" aria-label={t("打出的牌", "Discards")}>
                <Tiles tiles={discards} jing={deal.jing} />
              </div>
            )}
          </section>
        );
      })}
    </Sheet>
  );
}
