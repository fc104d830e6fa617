import type { Face } from "../../../core/faces.ts";
import type { Comparison, Difference, Rerun, Settlement, Turning } from "../../../core/generated/practice.ts";
import { addressOf } from "../../../core/router.ts";
import { portrait } from "../../../core/settings.ts";
import { t } from "../../../core/text/language.ts";
import { playerNames } from "../../../core/text/players.ts";
import { estimate } from "../../../core/text/words.ts";
import { Lintel } from "../../../parts/art/Lintel.tsx";
import { Portrait } from "../../../parts/people/Portrait.tsx";
import { ActionWords } from "../../../parts/play/ActionWords.tsx";
import { Explained } from "../../../parts/settlement/SettlementView.tsx";
import { Page } from "../../../parts/ui/Page.tsx";
import { Points } from "../../../parts/ui/Points.tsx";
import { HeldTiles } from "../HeldTiles.tsx";
import { leave } from "../Loading.tsx";
import { senderOf } from "./Invitation.tsx";

/** One of the two ways that the deal went. */
interface Line {
  name: string;
  /** What a sentence calls its player. */
  spoken: string;
  face?: Face;
  settlement: Settlement;
  packed: string;
  choice?: Turning;
}

function headline(lead: number, challenge: boolean): string {
  const by = Math.abs(lead);
  if (!lead) return challenge ? t("打平了", "A tie") : t("结果一样", "The same result");
  if (challenge) return lead > 0 ? t(`你多得 ${by} 分`, `You win by ${by}`) : t(`你少得 ${by} 分`, `You lose by ${by}`);
  return lead > 0
    ? t(`比当时多 ${by} 分`, `${by} better than before`)
    : t(`比当时少 ${by} 分`, `${by} worse than before`);
}

function Outcome(
  { line: { name, spoken, face, settlement, packed }, seat, move }: { line: Line; seat: number; move: number },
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
  { difference: { deal, hand, turn }, lines, seat }: { difference: Difference; lines: Line[]; seat: number },
) {
  return (
    <section class="felt rimmed stack parting">
      <h2>{t(`第一处不同：第 ${turn} 巡`, `Where you first differed: turn ${turn}`)}</h2>
      <HeldTiles
        tiles={hand.drawn ? [...hand.tiles, hand.drawn] : hand.tiles}
        melds={deal.seats[seat].melds}
        jing={deal.jing}
      />
      {lines.map(({ name, choice }, at) => (
        <p key={at} class="row">
          <bdi class="one-line">{name}</bdi>
          <ActionWords action={choice!} deal={deal} />
          <span class="grow" />
          <span class="note">{t("高手预计", "worth")}</span>
          <b class="points">{estimate(choice!.value)}</b>
        </p>
      ))}
    </section>
  );
}

export function ComparisonPage({ title, packed, challenge, rerun, comparison, onAgain }: {
  title: string;
  packed: string;
  challenge: boolean;
  rerun: Rerun;
  comparison: Comparison;
  onAgain: () => void;
}) {
  const { now, then, difference } = comparison,
    { seat, move } = rerun.terms,
    lead = now.points[seat] - then.points[seat];
  const mine = { spoken: t("你", "you"), settlement: now, packed: comparison.packed, choice: difference?.now };
  const theirs = { settlement: then, packed, choice: difference?.then }, sender = senderOf(rerun);
  const lines: Line[] = challenge
    ? [
      { ...mine, name: t("我", "You"), face: portrait.value },
      { ...theirs, name: sender, spoken: sender, face: rerun.terms.portrait ?? "lad" },
    ]
    : [{ ...mine, name: t("这次", "This time") }, {
      ...theirs,
      name: t("当时", "Before"),
      spoken: t("这一家", "this seat"),
    }];
  return (
    <Page
      wide
      footOnTop
      title={title}
      onBack={leave}
      foot={<button type="button" class="button primary" onClick={onAgain}>{t("再打一遍", "Play it again")}</button>}
    >
      <div class="columns">
        <section class="card paper compared">
          <Lintel sombre={lead < 0}>
            <h2>{headline(lead, challenge)}</h2>
          </Lintel>
          <ul>
            {lines.map((line, at) => <Outcome key={at} line={line} seat={seat} move={difference?.move ?? move} />)}
          </ul>
        </section>
        {difference
          ? <Parting difference={difference} lines={lines} seat={seat} />
          : <p class="card centred parting">{t("每一步都打得一样。", "Every move was the same.")}</p>}
      </div>
    </Page>
  );
}
