import "./settlement.css";
import type { ComponentChildren } from "preact";
import { type Face, facesOf, isNeighbour } from "core/faces.ts";
import type { Rules, Settlement } from "core/generated/messages.ts";
import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { botTag, playerNames } from "core/text/players.ts";
import { term } from "core/text/words.ts";
import { Pavilion } from "../art/Pavilion.tsx";
import { HandCardButton } from "../card/HandCard.tsx";
import { RuleDifferences, useRuleDifferences } from "../house_rules/HouseRules.tsx";
import { Portrait } from "../people/Portrait.tsx";
import { WinningHand } from "../tiles/WinningHand.tsx";
import { Fold } from "../ui/Fold.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Points } from "../ui/Points.tsx";
import { Accounts } from "./Accounts.tsx";
import { explanation, partsOf } from "./explanation.ts";
import { FinalHands } from "./FinalHands.tsx";

/** The winner of the hand is often not the top scorer, so the heading says when the two disagree. */
function verdict({ points, win }: Settlement, seat: number, who: string): string {
  if (points[seat] === 0) return t(`${who}不输不赢`, `${who} broke even`);
  if (points[seat] < 0) {
    return win?.seat === seat ? t(`${who}胡了却输了`, `${who} lost in all`) : t(`${who}输了`, `${who} lost`);
  }
  return win?.seat === seat ? t(`${who}赢了`, `${who} won`) : t(`${who}还是赢了`, `${who} gained`);
}

function Other(
  { settlement: { dealer, win, points }, seat, name, face }: {
    settlement: Settlement;
    seat: number;
    name: string;
    face: Face;
  },
) {
  const role = seat === win?.seat
    ? term("win")
    : seat !== win?.giver
    ? null
    : win.way === "robbed_kong"
    ? t("被抢", "robbed")
    : t("点炮", "fed");
  return (
    <li class="row">
      <span class="sitter">
        <Portrait face={face} />
        {seat === dealer && <span class="dealer brush" role="img" aria-label={t("庄家", "Dealer")}>庄</span>}
        {role ? <span class="badge red">{role}</span> : isNeighbour(face) && <span class="badge">{botTag(face)}</span>}
      </span>
      <span class="grow">
        <bdi class="one-line">{name}</bdi>
        <Points value={points[seat]} />
      </span>
    </li>
  );
}

/** `names` are as the sentence should have them. */
export function Explained({ settlement, seat, names }: { settlement: Settlement; seat: number; names: string[] }) {
  return (
    <p class="outcome-why">
      {explanation(settlement, seat, names).map((part, at) =>
        typeof part === "string" ? part : <b key={at} class={part[1]}>{part[0]}</b>
      )}
    </p>
  );
}

interface Props {
  settlement: Settlement;
  /** The reader's seat, if he played the deal. */
  me: number | null;
  /** Whose total leads. Left out, it is the reader's, or else the winner's. */
  seat?: number;
  /** Such as 第 3 局. */
  deal: string;
  rules: Rules;
  totals: number[];
  onBack: () => void;
  corner?: ComponentChildren;
  /** Goes beside the parts of the total, or in large mode after the others' scores. */
  mark?: ComponentChildren;
  foot?: ComponentChildren;
  /** News, which goes under the heading. */
  children?: ComponentChildren;
}

/** One seat's total and the sentence that explains it. All the hands and every payment are a tap away. */
export function SettlementView(
  { settlement, me, deal, rules, totals, onBack, corner, mark, foot, children, ...given }: Props,
) {
  const { players, win, points, hands, jing } = settlement;
  const seat = given.seat ?? me ?? win?.seat ?? settlement.dealer;
  const names = playerNames(players, me), faces = facesOf(players);
  const spoken = names.map((name, each) => each === me ? t("你", "you") : name);
  const unusual = useRuleDifferences(rules).length > 0;
  return (
    <div class="page settlement">
      <main class="page-body paper">
        <section class="outcome">
          <header class={points[seat] > 0 ? "outcome-head felt" : "outcome-head felt down"}>
            <svg class="ornament" viewBox="0 0 300 186" aria-hidden="true">
              <Pavilion ink="#ffd98a" wall={points[seat] > 0 ? "#a51e19" : "#1b4058"} />
            </svg>
            <nav class="row">
              <IconButton name="back" label={t("返回", "Back")} onClick={onBack} />
              <h1 class="grow one-line headline">{deal}{t("，", ": ")}{verdict(settlement, seat, spoken[seat])}</h1>
              {corner}
            </nav>
            <p class="row outcome-total">
              <Portrait face={faces[seat]} lit={points[seat] > 0} />
              <Points value={points[seat]} />
            </p>
            {win && <HandCardButton compact settlement={settlement} names={names} />}
          </header>
          {children}
          <Explained settlement={settlement} seat={seat} names={spoken} />
          <ul class={mark ? "outcome-parts at-table" : "outcome-parts"}>
            {partsOf(settlement, seat).map(([reason, part]) => (
              <li key={reason}>
                {reason === "win" ? t("胡牌", "Hand") : term(reason)} <Points value={part} />
              </li>
            ))}
            {!large.value && <li class="outcome-mark">{mark}</li>}
          </ul>
        </section>
        <section class="outcome-details">
          {win && (
            <div class="mat felt winner">
              {win.seat !== seat && (
                <p class="hand-owner plaque one-line">
                  <bdi>{names[win.seat]}</bdi>
                  {t("胡的牌", "'s hand")}
                </p>
              )}
              <WinningHand win={win} melds={hands[win.seat].melds} jing={jing} />
            </div>
          )}
          <ul class="outcome-others">
            {names.map((_, step) => (seat + step) % names.length).slice(1).reverse().map((each) => (
              <Other key={each} settlement={settlement} seat={each} name={names[each]} face={faces[each]} />
            ))}
            {large.value && <li class="outcome-mark">{mark}</li>}
          </ul>
          <Fold lazy title={t("每一分是怎么算的", "How every point was counted")}>
            <Accounts accounts={settlement.accounts} names={names} points={points} totals={totals} rules={rules} />
            {unusual && <RuleDifferences rules={rules} />}
          </Fold>
          <Fold lazy title={t("看看大家的牌", "Everybody's tiles")}>
            <FinalHands settlement={settlement} names={names} rules={rules} />
          </Fold>
        </section>
      </main>
      {foot && <footer class="page-foot">{foot}</footer>}
    </div>
  );
}
