import "./hints.css";
import { useState } from "preact/hooks";
import type { Hint } from "core/generated/messages.ts";
import { report } from "core/refusal.ts";
import { say, t } from "core/text/language.ts";
import { estimate, term, tileName } from "core/text/words.ts";
import { useLayout } from "parts/board/Stage.tsx";
import { useCallsFillPrompt } from "parts/play/Calls.tsx";
import type { Turn } from "parts/play/turn.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import type { Table } from "../context.ts";

export interface Advice {
  asked: boolean;
  /** Best first. Null while the master thinks. */
  hints: Hint[] | null;
  explaining: boolean;
  toggle(): void;
  explain(on: boolean): void;
}

/** The master's advice on the present decision. A tile that it names is lifted. */
export function useAdvice({ line }: Table, turn: Turn): Advice {
  const [stored, store] = useState<{ moment: string; hints: Hint[] | null; explaining: boolean } | null>(null);
  const { moment } = turn, current = stored?.moment === moment && turn.options.length ? stored : null;

  function show(hints: Hint[]) {
    store((waiting) => waiting?.moment === moment ? { ...waiting, hints } : waiting);
    const best = turn.tiles.lastIndexOf(hints[0].action.replace("discard ", ""));
    if (best >= 0) turn.lift(best);
    else turn.decline(false);
  }

  function ask() {
    store({ moment, hints: null, explaining: false });
    line.ask({ type: "hint" }).then(({ hints }) => show(hints), (refusal) => {
      store(null);
      if (refusal.kind !== "stale") report(refusal);
    });
  }

  return {
    asked: current !== null,
    hints: current?.hints ?? null,
    explaining: current?.explaining ?? false,
    toggle: () => current ? store(null) : ask(),
    explain: (explaining) => store(current && { ...current, explaining }),
  };
}

function leadOf({ action }: Hint): string {
  const [verb, tile] = action.split(" ");
  return verb === "discard" ? t(`打${tileName(tile)}`, "Discard this") : term(verb);
}

/** One line: what to do, where it leads, and the tiles to hope for. Above buttons it is `terse`. */
export function HintLine({ advice, jing, terse }: { advice: Advice; jing: string[]; terse: boolean }) {
  const { shape } = useLayout();
  if (!advice.hints) {
    return <p class="hint-line paper thinking row" role="status">{t("高手正在想…", "The master is thinking…")}</p>;
  }
  const [best] = advice.hints, most = shape === "roomy" ? 9 : terse ? 3 : 5;
  const kinds = best.tiles.map(([tile]) => tile), left = best.tiles.reduce((sum, [, unseen]) => sum + unseen, 0);
  return (
    <button
      type="button"
      class={terse ? "hint-line paper terse row" : "hint-line paper row"}
      aria-expanded={advice.explaining}
      title={t("看原因", "Why")}
      onClick={() => advice.explain(!advice.explaining)}
    >
      <span class="hint-words">
        <b>{leadOf(best)}</b> {say(best.gist)}
      </span>
      {left > 0 && (
        <span class="hint-tiles">
          <span>
            <Tiles tiles={kinds.slice(0, kinds.length > most ? most - 1 : most)} jing={jing} />
            {kinds.length > most && "…"}
          </span>
          <span>{best.ready ? t(`还剩 ${left} 张`, `${left} left`) : t(`进张 ${left} 张`, `${left} would help`)}</span>
        </span>
      )}
      <Icon name="next" />
    </button>
  );
}

/** The coach's best few actions, each with its worth in points and its reason. */
function Reasons({ hints, onClose }: { hints: Hint[]; onClose: () => void }) {
  return (
    <section class="hints paper" aria-label={t("提示", "Hint")}>
      <header class="row">
        <h2 class="grow">{t("高手会这样打", "The master's choices")}</h2>
        <span class="note">{t("预计得分", "Worth")}</span>
        <IconButton name="close" label={t("关闭", "Close")} onClick={onClose} />
      </header>
      <ol>
        {hints.map(({ action, value, reason }) => (
          <li key={action} class="row">
            <span class="grow reason">{say(reason)}</span>
            <b class="points">{estimate(value)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What lies over the table, clear of the buttons: the reasons, or the line if the buttons have left it no room. */
export function HintOverlay({ advice, turn, jing }: { advice: Advice; turn: Turn; jing: string[] }) {
  const { reasons } = useLayout(), crowdedOut = useCallsFillPrompt(turn) && advice.asked && !turn.asking;
  const shown = advice.explaining && advice.hints
    ? <Reasons hints={advice.hints} onClose={() => advice.explain(false)} />
    : crowdedOut && <HintLine advice={advice} jing={jing} terse />;
  return shown ? <div class="region overlay" style={{ ...reasons }}>{shown}</div> : null;
}
