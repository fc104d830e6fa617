import type { ComponentChildren } from "preact";
import type { Difference, RerunTerms, Settlement } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { Lintel } from "parts/art/Lintel.tsx";
import { OddsLine, Sentence } from "parts/coach/Comparison.tsx";
import { Portrait } from "parts/people/Portrait.tsx";
import { ActionWords } from "parts/play/ActionWords.tsx";
import { Explained } from "parts/settlement/SettlementView.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Points } from "parts/ui/Points.tsx";
import { HeldTiles } from "../HeldTiles.tsx";
import { leave } from "../Loading.tsx";
import type { Contender } from "./people.ts";

/** One of the ways that the deal went. */
export interface Attempt extends Contender {
  settlement: Settlement;
  packed: string;
  difference: Difference | null;
}

function Outcome(
  { line: { name, spoken, face, settlement, packed }, seat, move }: { line: Attempt; seat: number; move: number },
) {
  const names = playerNames(settlement.players, seat).map((each, at) => at === seat ? spoken : each);
  return (
    <li>
      <p class="row">
        {face && <Portrait face={face} />}
        <bdi class="one-line">{name}</bdi>
        <Points value={settlement.points[seat]} />
        <span class="grow" />
        <a class="button small" href={addressOf(`/replay?seat=${seat}&move=${move}#record=${packed}`)}>
          {t("回放", "Replay")}
        </a>
      </p>
      <Explained settlement={settlement} seat={seat} names={names} />
    </li>
  );
}

function Parting(
  { difference: { deal, hand, turn, now, then }, names, seat }: {
    difference: Difference;
    names: string[];
    seat: number;
  },
) {
  return (
    <section class="felt rimmed stack parting">
      <h2>{t(`第一处不同：第 ${turn} 巡`, `The first difference: turn ${turn}`)}</h2>
      <HeldTiles
        tiles={hand.drawn ? [...hand.tiles, hand.drawn] : hand.tiles}
        melds={deal.seats[seat].melds}
        jing={deal.jing}
      />
      {[now, then].map((choice, at) => (
        <p key={at} class="row wrap">
          <bdi class="one-line">{names[at]}</bdi>
          <ActionWords action={choice} deal={deal} />
          <span class="grow" />
          <span class="note">
            <OddsLine move={choice} />
          </span>
        </p>
      ))}
      <p class="card paper">
        <Sentence move={now} />
      </p>
    </section>
  );
}

export function ComparisonPage({ title, headline, sombre, terms: { seat, move }, lines, again, foot }: {
  title: string;
  headline: string;
  sombre?: boolean;
  terms: RerunTerms;
  lines: [now: Attempt, then: Attempt];
  /** A later try at a challenge. */
  again?: Attempt;
  foot?: ComponentChildren;
}) {
  const latest = again ?? lines[0], { difference } = latest;
  return (
    <Page wide footOnTop title={title} onBack={leave} foot={foot}>
      <div class="columns">
        <section class="card paper compared">
          <Lintel sombre={sombre}>
            <h2>{headline}</h2>
          </Lintel>
          <ul>
            {[...lines, ...again ? [again] : []].map((line, at) => (
              <Outcome key={at} line={line} seat={seat} move={line.difference?.move ?? move} />
            ))}
          </ul>
        </section>
        {difference
          ? <Parting difference={difference} names={[latest.name, lines[1].name]} seat={seat} />
          : (
            <p class="card centred parting">
              {again
                ? t("这次每一步都和当时一样。", "This time every move was as in the original deal.")
                : t("每一步都打得一样。", "Every move was the same.")}
            </p>
          )}
      </div>
    </Page>
  );
}
