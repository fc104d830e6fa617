import type { Rules, Settlement } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { windName } from "core/text/words.ts";
import { Tiles } from "../tiles/Tiles.tsx";
import { TermLink } from "./Accounts.tsx";
import { windfallsOf } from "./explanation.ts";

function FinalHand(
  { settlement, seat, name, rules }: { settlement: Settlement; seat: number; name: string; rules: Rules },
) {
  const { win, jing, dealer, hands } = settlement;
  const { tiles, melds, counted_discards: counted } = hands[seat];
  const terms = [
    ...win?.seat === seat ? [win.way, ...win.patterns] : [],
    ...windfallsOf(settlement.accounts.filter(({ reason }) => reason === "upper_jing"), seat),
  ];
  return (
    <li class="final-hand">
      <div class="final-who">
        <span class="note">{windName(seat, dealer, hands.length)}</span>
        <bdi class="one-line">{name}</bdi>
        {terms.map((id) => (
          <span key={id} class="gain">
            <TermLink id={id} rules={rules} words={id === "discard" ? t("接炮", "On a discard") : undefined} />
          </span>
        ))}
        {counted.length > 0 && (
          <span class="note discarded-jing">
            {t("打出的精也算", "discards that count")} <Tiles tiles={counted} jing={jing} />
          </span>
        )}
      </div>
      <div class="final-tiles">
        <Tiles tiles={tiles} jing={jing} />
        {melds.map((meld, index) => (
          <span key={index} class="final-meld">
            <Tiles tiles={meld} jing={jing} />
          </span>
        ))}
      </div>
    </li>
  );
}

/** Every hand as the deal ended, from the winner's round the table. */
export function FinalHands({ settlement, names, rules }: { settlement: Settlement; names: string[]; rules: Rules }) {
  const first = settlement.win?.seat ?? settlement.dealer;
  return (
    <ol class="mat felt final-hands">
      {names.map((_, offset) => (first + offset) % names.length).map((seat) => (
        <FinalHand key={seat} settlement={settlement} seat={seat} name={names[seat]} rules={rules} />
      ))}
    </ol>
  );
}
