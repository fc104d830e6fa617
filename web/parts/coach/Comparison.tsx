import "./coach.css";
import type { ComponentChildren } from "preact";
import type { Advised } from "core/generated/messages.ts";
import { large } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { term, tileName } from "core/text/words.ts";
import { Tiles } from "../tiles/Tiles.tsx";

const DANGERS: NonNullable<Advised["danger"]>[] = ["very_low", "low", "high", "very_high"];

function dangerOf({ danger }: Advised): number {
  return danger ? DANGERS.indexOf(danger) : -1;
}

function dangerWord(move: Advised): string {
  const words = [t("没有", "None"), t("很低", "Tiny"), t("较低", "Low"), t("偏高", "High"), t("很高", "Grave")];
  return words[dangerOf(move) + 1];
}

/** The sentence that compares a move, with its upshot picked out. */
export function Sentence({ move }: { move: Advised }) {
  const sentence = say(move.sentence), upshot = say(move.upshot), at = sentence.lastIndexOf(upshot);
  // Its full stop must not start a line.
  const rest = sentence.slice(at + upshot.length), stop = rest.slice(0, 1);
  return (
    <span class="coach-sentence">
      {sentence.slice(0, at)}
      <b>{upshot}{stop}</b>
      {rest.slice(stop.length)}
    </span>
  );
}

/** A move's three figures, where a card has no room. */
export function OddsLine({ move }: { move: Advised }) {
  const { verb, win, pays, danger } = move;
  if (verb === "win") return <span class="odds-line">{t(`稳得 ${pays} 分`, `a sure ${pays}`)}</span>;
  return (
    <span class="odds-line">
      <span>{t(`${win}% 能胡 · 约 ${pays} 分`, `${win}% to win about ${pays}`)}</span>
      {danger && <span>{t(`放炮风险${dangerWord(move)}`, `${dangerWord(move).toLowerCase()} risk`)}</span>}
    </span>
  );
}

interface Table {
  jing: readonly string[];
  /** The tile that a win or a pass is about. */
  about?: string | null;
}

function MoveCard({ move, rival, label, first, jing, about }: Table & {
  move: Advised;
  rival?: Advised;
  label?: string;
  first?: boolean;
}) {
  const { verb, tiles, then, win, pays } = move, shown = tiles.length || !about ? tiles : [about];
  const name = verb === "discard"
    ? t(say(move.name), "Discard")
    : verb === "pass"
    ? t(say(move.name), term(verb))
    : term(verb);
  const figure = (title: string, ahead: unknown, value: ComponentChildren) => (
    <div>
      <dt>{title}</dt>
      <dd class={rival && ahead ? "ahead" : undefined}>{value}</dd>
    </div>
  );
  return (
    <li class={first ? "move-card first" : "move-card"} data-action={move.action}>
      <p class={shown.length > 1 ? "move-made run" : "move-made"}>
        <Tiles tiles={shown} jing={jing} />
        <b>{label && (verb === "discard" || verb === "chow") ? label : [label, name].filter(Boolean).join(" ")}</b>
        {then && !label && <small>{t(`再打${tileName(then)}`, `then ${tileName(then)}`)}</small>}
      </p>
      {large.value ? <OddsLine move={move} /> : (
        <dl>
          {figure(
            t("胡牌机会", "Wins"),
            rival && win > rival.win,
            verb === "win" ? <span>{t("稳胡", "Sure")}</span> : (
              <>
                {win}
                <small>%</small>
              </>
            ),
          )}
          {figure(
            t("胡了能得", "Pays"),
            rival && pays > rival.pays,
            <>
              {pays}
              <small>{t("分", "")}</small>
            </>,
          )}
          {figure(t("放炮风险", "Risk"), rival && dangerOf(move) < dangerOf(rival), <span>{dangerWord(move)}</span>)}
        </dl>
      )}
    </li>
  );
}

/** The best move beside another. Green marks the better of each pair of figures. */
export function MoveCards(
  { best, other, labels, ...table }: Table & { best: Advised; other?: Advised; labels?: [string, string] },
) {
  return (
    <ul class="move-cards">
      <MoveCard {...table} move={best} rival={other} label={labels?.[0]} first />
      {other && <MoveCard {...table} move={other} rival={best} label={labels?.[1]} />}
    </ul>
  );
}
