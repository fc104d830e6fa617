import { useState } from "preact/hooks";
import type { WaitsQuestion } from "core/generated/messages.ts";
import { TILE_NAMES } from "core/generated/terms.ts";
import { t } from "core/text/language.ts";
import { signed, term, tileName, winName } from "core/text/words.ts";
import { Tile } from "parts/tiles/Tile.tsx";
import { TilePicker } from "parts/tiles/TilePicker.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { WinningHand } from "parts/tiles/WinningHand.tsx";
import { Button } from "parts/ui/controls.tsx";
import { HeldTiles } from "../HeldTiles.tsx";
import { type Asking, QuestionPage } from "./QuestionPage.tsx";
import { Verdict } from "./Verdict.tsx";

const MOST_NAMED = 5;

function named(tiles: string[]): string {
  const names = tiles.slice(0, MOST_NAMED).map(tileName).join(t("、", ", "));
  return tiles.length > MOST_NAMED
    ? t(`${names}等 ${tiles.length} 种`, `${names} and ${tiles.length - MOST_NAMED} more`)
    : names;
}

/** Each wait with its count, and the hand as it would be laid out with the one that is tapped. */
function WaitsAnswer(
  { question: { waits, melds, jing, jing_wait }, picked }: { question: WaitsQuestion; picked: string[] },
) {
  const missed = waits.filter(({ win }) => !picked.includes(win.tile));
  const extra = picked.filter((tile) => !waits.some(({ win }) => win.tile === tile));
  const [{ win }, show] = useState(missed[0] ?? waits[0]);
  const left = waits.reduce((sum, each) => sum + each.left, 0);
  const words = [
    jing_wait
      ? t("这是精吊：留一张精，别的都齐了，摸什么都胡", "A jing wait: all else is complete, so any draw wins")
      : t(`听 ${waits.length} 种，共 ${left} 张`, `It waits on ${left} tiles`),
    missed.length > 0 && !jing_wait && t("漏了", "You missed ") + named(missed.map((each) => each.win.tile)),
    extra.length > 0 && named(extra) + t("胡不了", " would not win"),
  ];
  return (
    <section class="card paper stack">
      <Verdict right={!missed.length && !extra.length}>
        <span class="why">{words.filter(Boolean).join(t("。", ". "))}{t("。", ".")}</span>
      </Verdict>
      <div class="shown-waits" role="group" aria-label={t("点一张，看怎么胡", "Tap one to see how it wins")}>
        {waits.map((each) => (
          <button
            type="button"
            key={each.win.tile}
            aria-pressed={each.win === win}
            onClick={() => show(each)}
          >
            <Tile tile={each.win.tile} lit={each.win === win} />
            {t(`${each.left}张`, `×${each.left}`)}
          </button>
        ))}
      </div>
      <div class="felt rimmed laid-out">
        <p>
          {tileName(win.tile)}
          {t("：", ": ")}
          {winName(win)} · {term(win.way)} <b class="gain">{signed(win.gain)}</b>
        </p>
        <WinningHand win={win} melds={melds} jing={jing} />
      </div>
    </section>
  );
}

export function WaitsQuestionView({ question, title, standing, next, onAnswer }: Asking & { question: WaitsQuestion }) {
  const { tiles, melds, jing, waits } = question;
  const [picked, setPicked] = useState<string[]>([]), [answered, setAnswered] = useState(false);
  function answer(given: string[]) {
    setPicked(given);
    setAnswered(true);
    onAnswer(given.length === waits.length && waits.every(({ win }) => given.includes(win.tile)));
  }
  const everything = Object.keys(TILE_NAMES).filter((tile) => !jing.includes(tile));
  const foot = (
    <>
      <Button onClick={() => answer(question.jing_wait ? waits.map(({ win }) => win.tile) : everything)}>
        {t("摸什么都胡", "Any tile wins")}
      </Button>
      <Button class="primary" disabled={!picked.length} onClick={() => answer(picked)}>{t("选好了", "Done")}</Button>
    </>
  );
  return (
    <QuestionPage title={title} standing={standing} foot={answered ? next : foot}>
      <section class="felt rimmed stack">
        <p class="row">
          <b class="grow">
            {t("除了精，还听哪些牌？全部点出来。", "Besides a jing, which tiles win? Tap them all.")}
          </b>
          <Tiles tiles={jing} jing={jing} />
        </p>
        <HeldTiles tiles={tiles} melds={melds} jing={jing} />
        {question.thrown.length > 0 && (
          <p class="row">
            {t("已经飘过：", "Already thrown: ")}
            <Tiles tiles={question.thrown} jing={jing} />
          </p>
        )}
      </section>
      {answered ? <WaitsAnswer question={question} picked={picked} /> : (
        <TilePicker
          jing={jing}
          picked={picked}
          disabled={(tile) => jing.includes(tile)}
          onPick={(tile) =>
            setPicked(picked.includes(tile) ? picked.filter((each) => each !== tile) : [...picked, tile])}
        />
      )}
    </QuestionPage>
  );
}
