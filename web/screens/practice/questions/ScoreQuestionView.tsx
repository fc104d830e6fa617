import { useState } from "preact/hooks";
import type { Rules, ScoreQuestion } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { signed, term, winName } from "core/text/words.ts";
import { RuleDifferences, useRuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { Accounts } from "parts/settlement/Accounts.tsx";
import { copiesOf, Tiles } from "parts/tiles/Tiles.tsx";
import { WinningHand } from "parts/tiles/WinningHand.tsx";
import { Button } from "parts/ui/controls.tsx";
import { type Asking, QuestionPage } from "./QuestionPage.tsx";
import { Verdict } from "./Verdict.tsx";

/** All that the sum depends on. */
function Facts(
  { question: { asked, settlement, thrown, given }, names }: { question: ScoreQuestion; names: string[] },
) {
  const { hands, jing, dealer, accounts } = settlement, win = settlement.win!;
  const { holdings } = accounts.find(({ reason }) => reason === "upper_jing")!;
  const giver = win.giver === null ? null : names[win.giver];
  const how = [
    t(`${names[win.seat]}胡牌：${winName(win)}`, `${names[win.seat]}: ${winName(win)}`),
    giver
      ? giver + (win.way === "robbed_kong" ? t("被抢杠", " robbed") : t("点炮", " fed it"))
      : win.way === "self_draw" && term(win.way),
    t(`庄家是${names[dealer]}`, `dealer: ${names[dealer]}`),
  ];
  return (
    <section class="felt rimmed stack">
      {asked !== "upper_jing" && (
        <>
          <b>{how.filter(Boolean).join(" · ")}</b>
          <WinningHand win={win} melds={hands[win.seat].melds} jing={jing} />
          {thrown.length > 0 && (
            <p>
              {t("胡牌前打掉的精：", "Jing thrown before the win: ")}
              <Tiles tiles={thrown} jing={jing} />
            </p>
          )}
        </>
      )}
      {asked !== "win" && (
        <ul class="jing-owned" aria-label={t("各家的精", "Each player's jing")}>
          {holdings!.map((counts, seat) => (
            <li key={seat} class="row">
              <span>{names[seat]}</span>
              <Tiles tiles={copiesOf(jing, counts)} jing={jing} />
              {!counts[0] && !counts[1] && <span class="note">{t("没有精", "no jing")}</span>}
            </li>
          ))}
        </ul>
      )}
      {asked === "deal" && (
        <p>
          {t("下精、杠等别的账，我合计 ", "Lower jing, kongs and the rest came to ")}
          <b>{signed(given)}</b>
        </p>
      )}
    </section>
  );
}

function wordsOf({ asked }: ScoreQuestion): string {
  if (asked === "win") return t("只算胡牌，我一共收几分？", "For the win alone, what do you collect?");
  return asked === "deal"
    ? t("这一局我一共输赢几分？", "What is your total for the deal?")
    : t("只算精，我输赢几分？", "On jing alone, what do you gain or lose?");
}

export function ScoreQuestionView(
  { question, rules, title, standing, next, onAnswer }: Asking & { question: ScoreQuestion; rules: Rules },
) {
  const { asked, settlement, seat, choices, answer } = question, names = playerNames(settlement.players, seat);
  const [chosen, setChosen] = useState<number | null>(null);
  const accounts = settlement.accounts.filter(({ reason }) => asked === "deal" || reason === asked);
  const unusual = useRuleDifferences(rules).length > 0;
  function choose(points: number) {
    setChosen(points);
    onAnswer(points === answer);
  }
  return (
    <QuestionPage title={title} standing={standing} foot={chosen !== null && next}>
      <Facts question={question} names={names} />
      <section class="card paper stack">
        {chosen === null
          ? (
            <>
              <h2>{wordsOf(question)}</h2>
              <div class="score-choices">
                {choices.map((points) => (
                  <Button key={points} onClick={() => choose(points)}>
                    {signed(points)}
                  </Button>
                ))}
              </div>
            </>
          )
          : (
            <>
              <Verdict right={chosen === answer}>
                <span class="why">
                  {t("是 ", "It is ")}
                  <b>{signed(answer)}</b>
                  {chosen !== answer && t(`，不是 ${signed(chosen)}`, `, not ${signed(chosen)}`)}
                </span>
              </Verdict>
              <Accounts
                accounts={accounts}
                names={names}
                points={names.map((_, each) => accounts.reduce((sum, { points }) => sum + points[each], 0))}
                rules={rules}
                unfolded={accounts.length === 1}
              />
            </>
          )}
        {unusual && <RuleDifferences rules={rules} />}
      </section>
    </QuestionPage>
  );
}
