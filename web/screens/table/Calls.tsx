import type { HandView, OfferedAction, WinView } from "../../core/generated/deal.ts";
import { t } from "../../core/text/language.ts";
import { patternName, signed, term } from "../../core/text/words.ts";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { useArmed } from "../../parts/ui/hooks.ts";
import type { Turn } from "./turn.ts";

const KEYS: Record<string, string> = { chow: "CVB", pung: "P", kong: "GFDS", win: "H", pass: "X" };

function winName({ way, patterns }: WinView): string {
  if (way === "discard" || way === "self_draw") return patternName(patterns);
  // An opening win pays the same whatever its pattern.
  return way === "kong_draw" || way === "robbed_kong" ? `${term(way)} ${patternName(patterns)}` : term(way);
}

function CallButton({ option, shortcut, hand, jing, onPress }: {
  option: OfferedAction;
  shortcut: string;
  hand: HandView;
  jing: string[];
  onPress: (() => void) | null;
}) {
  const { verb, tiles } = option;
  const win = verb === "win" ? hand.win : null;
  return (
    <button
      type="button"
      class={`call-button ${verb}`}
      aria-keyshortcuts={shortcut}
      disabled={!onPress}
      onClick={() => onPress?.()}
    >
      <span class="verb">{term(verb)}</span>
      {(verb === "chow" || verb === "kong") && <Tiles tiles={tiles} jing={jing} />}
      {win && (
        <span class="worth">
          <span>{winName(win)}</span>
          <b>{signed(win.gain)}</b>
        </span>
      )}
      <kbd class="keyboard-only" aria-hidden="true">{shortcut}</kbd>
    </button>
  );
}

/** 吃 碰 杠 胡 过; or, before a costly discard, the question. */
export function Calls({ turn, hand, jing }: { turn: Turn; hand: HandView; jing: string[] }) {
  const armed = useArmed(`${turn.moment} ${turn.asking}`);
  const calls = turn.options.filter(({ verb }) => turn.asking ? verb === "win" : verb !== "discard");
  if (!calls.length && !turn.asking) return null;
  return (
    <div class={calls.length > 3 ? "calls crowded" : "calls"}>
      {calls.map((option) => (
        <CallButton
          key={option.action}
          option={option}
          shortcut={KEYS[option.verb][calls.filter((each) => each.verb === option.verb).indexOf(option)]}
          hand={hand}
          jing={jing}
          onPress={armed ? () => turn.act(option.action) : null}
        />
      ))}
      {turn.asking && (
        <>
          <button
            type="button"
            class="button confirm"
            disabled={!armed}
            onClick={() => turn.act(`discard ${turn.tiles[turn.lifted!]}`)}
          >
            {t("还是打出", "Discard it")}
          </button>
          <button type="button" class="button" disabled={!armed} onClick={() => turn.lift(null)}>
            {t("留着", "Keep it")}
          </button>
        </>
      )}
    </div>
  );
}
