import "./hints.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Advised, DealView, Hint } from "core/generated/messages.ts";
import { report } from "core/refusal.ts";
import { say, t } from "core/text/language.ts";
import { term, tileName } from "core/text/words.ts";
import { useLayout } from "parts/board/Stage.tsx";
import { MoveCards, Sentence } from "parts/coach/Comparison.tsx";
import { useCallsFillPrompt } from "parts/play/Calls.tsx";
import type { Turn } from "parts/play/turn.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import type { Table } from "../context.ts";

/** The comparison hides some of the table, so a tap folds it to one line, and it stays as it was left. */
const folded = signal(false);

export interface Advice {
  asked: boolean;
  /** Null while the master thinks. */
  hint: Hint | null;
  /** The tile that the player has lifted instead of the best, or else the runner-up. */
  other?: Advised;
  /** Whether the comparison is open. */
  comparing: boolean;
  toggle(): void;
}

/** The master's advice on the present decision. A tile that it names is lifted. */
export function useAdvice({ line }: Table, turn: Turn): Advice {
  const [stored, store] = useState<{ moment: string; hint: Hint | null } | null>(null);
  const { moment } = turn, current = stored?.moment === moment && turn.options.length ? stored : null;

  function show(hint: Hint) {
    store((waiting) => waiting?.moment === moment ? { moment, hint } : waiting);
    const best = turn.tiles.lastIndexOf(hint.moves[0].action.replace("discard ", ""));
    if (best >= 0) turn.lift(best);
    else turn.decline(false);
  }

  function ask() {
    store({ moment, hint: null });
    line.ask({ type: "hint" }).then(({ hint }) => show(hint!), (refusal) => {
      store(null);
      if (refusal.kind !== "stale") report(refusal);
    });
  }

  const hint = current?.hint ?? null, others = hint?.moves.slice(1) ?? [];
  const lifted = others.find(({ action }) => turn.lifted !== null && action === `discard ${turn.tiles[turn.lifted]}`);
  return {
    asked: current !== null,
    hint,
    other: lifted ?? others.find(({ action }) => action === hint?.runner_up),
    comparing: !!hint && !folded.value && !turn.asking,
    toggle: () => current ? store(null) : ask(),
  };
}

/** The two discards that are compared, for the hand to ring. */
export function ringsOf({ hint, other, comparing }: Advice): (string | undefined)[] {
  return comparing ? [hint!.moves[0], other].map((move) => move?.verb === "discard" ? move.tiles[0] : undefined) : [];
}

function leadOf({ verb, tiles }: Advised): string {
  return verb === "discard" ? t(`打${tileName(tiles[0])}`, "Discard this") : term(verb);
}

/** One line: what to do, where it leads, and the tiles to hope for. Above buttons it is `terse`. */
export function HintLine({ advice: { hint }, jing, terse }: { advice: Advice; jing: string[]; terse: boolean }) {
  const { shape } = useLayout();
  if (!hint) {
    return <p class="hint-line paper thinking row" role="status">{t("高手正在想…", "The master is thinking…")}</p>;
  }
  const most = shape === "roomy" ? 9 : terse ? 3 : 5;
  const kinds = hint.tiles.map(([tile]) => tile), left = hint.tiles.reduce((sum, [, unseen]) => sum + unseen, 0);
  return (
    <button
      type="button"
      class={terse ? "hint-line paper terse row" : "hint-line paper row"}
      aria-expanded={false}
      title={t("看原因", "Why")}
      onClick={() => folded.value = false}
    >
      <span class="hint-words">
        <b>{leadOf(hint.moves[0])}</b> {say(hint.gist)}
      </span>
      {left > 0 && (
        <span class="hint-tiles">
          <span>
            <Tiles tiles={kinds.slice(0, kinds.length > most ? most - 1 : most)} jing={jing} />
            {kinds.length > most && "…"}
          </span>
          <span>{hint.ready ? t(`还剩 ${left} 张`, `${left} left`) : t(`进张 ${left} 张`, `${left} would help`)}</span>
        </span>
      )}
      <Icon name="next" />
    </button>
  );
}

function Comparison(
  { hint, other, jing, about }: { hint: Hint; other?: Advised; jing: string[]; about?: string | null },
) {
  const [best] = hint.moves;
  return (
    <section class="hints paper" aria-label={t("提示", "Hint")} onClick={() => folded.value = true}>
      <button type="button" class="row" aria-expanded title={t("收起，看牌桌", "Fold, to see the table")}>
        <span class="grow" role="status">
          <Sentence move={other ?? best} />
        </span>
        <Icon name="down" />
      </button>
      <MoveCards best={best} other={other} jing={jing} about={about} />
    </section>
  );
}

/** What lies over the table, clear of the buttons: the comparison, or the line if the buttons have left it no room. */
export function HintOverlay(
  { advice, turn, deal, drawn }: { advice: Advice; turn: Turn; deal: DealView; drawn?: string | null },
) {
  const { reasons, coach } = useLayout(), crowdedOut = useCallsFillPrompt(turn) && advice.asked && !turn.asking;
  const shown = advice.comparing
    ? <Comparison hint={advice.hint!} other={advice.other} jing={deal.jing} about={deal.offer?.tile ?? drawn} />
    : crowdedOut && <HintLine advice={advice} jing={deal.jing} terse />;
  return shown ? <div class="region overlay" style={{ ...turn.calls.length ? reasons : coach }}>{shown}</div> : null;
}
