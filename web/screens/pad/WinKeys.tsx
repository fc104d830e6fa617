import type { DealEntry, PadWin, Reckoning } from "../../core/generated/pads.ts";
import { say, t, type Text } from "../../core/text/language.ts";
import { patternName, term } from "../../core/text/words.ts";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { IconButton } from "../../parts/ui/Icon.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";
import type { Edit } from "./draft.ts";
import { tappedTiles } from "./HandSheet.tsx";
import { Key, Name } from "./parts.tsx";

type Way = PadWin["way"];
type Extra = DealEntry["extras"][number];

const SHAPES: DealEntry["shape"][] = ["plain", "seven_pairs", "all_pungs", "scattered", "seven_stars"];

/** How each way is entered: whether somebody gave the tile, and whether the hand's shape is asked for. */
const WAYS: Record<Way, { given?: true; opening?: true; meaning: Text }> = {
  self_draw: { meaning: ["自己摸到", "On your own draw"] },
  discard: { given: true, meaning: ["胡别人打的牌", "On another's discard"] },
  kong_draw: { meaning: ["杠了以后补的那张", "On a kong's replacement"] },
  robbed_kong: { given: true, meaning: ["抢别人补杠的那张", "On a tile added to a pung"] },
  heavenly: { opening: true, meaning: ["庄家起手就胡", "The dealer's dealt hand"] },
  earthly: { given: true, opening: true, meaning: ["胡庄家打的第一张", "On the dealer's first discard"] },
  first_draw: { opening: true, meaning: ["起手精吊，第一张就摸", "A dealt jing wait, on its first draw"] },
};

interface Props {
  names: string[];
  entry: DealEntry;
  edit: Edit;
  reckoning?: Reckoning | null;
  onTapTiles: () => void;
}

/** Under each name, whose tile won: the winner's own, or another's. */
function Sources({ names, entry, edit }: Props) {
  const { winner, way, giver } = entry;
  const ownWay = way && !WAYS[way].given ? way : "self_draw";
  const givenWay = way && WAYS[way].given ? way : "discard";
  const gave = givenWay === "robbed_kong" ? t("被抢杠", "was robbed") : t("点炮", "discarded");
  return (
    <div class="pad-keys" role="group" aria-label={t("怎么胡的", "How")}>
      {names.map((name, seat) =>
        seat === winner
          ? <Key key={seat} on={way === ownWay} onClick={() => edit({ way: ownWay, giver: null })}>{term(ownWay)}</Key>
          : (
            <Key key={seat} on={seat === giver} onClick={() => edit({ way: givenWay, giver: seat })}>
              <small>
                <Name>{name}</Name>
              </small>
              {givenWay === "earthly" && seat === giver ? term(givenWay) : gave}
            </Key>
          )
      )}
    </div>
  );
}

function Patterns({ entry, edit, reckoning, onTapTiles }: Props) {
  const { way, extras, hand } = entry;
  const scored = reckoning?.win?.patterns ?? [];
  if (hand) {
    return (
      <div class="row pad-tapped">
        <button type="button" class="pad-key grow" onClick={onTapTiles}>
          <Tiles tiles={tappedTiles(hand)} />
          {scored.length ? patternName(scored) : t("按点的牌算", "Scored from these tiles")}
        </button>
        <IconButton name="close" label={t("不按点的牌算", "Drop the tiles")} onClick={() => edit({ hand: null })} />
      </div>
    );
  }

  function toggle(extra: Extra) {
    const kept = extras.filter((each) => (each === "jing_wait") !== (extra === "jing_wait"));
    edit({ extras: extras.includes(extra) ? kept : [...kept, extra] });
  }

  const opening = Boolean(way && WAYS[way].opening);
  const extraKey = (extra: Extra, disabled: boolean) => (
    <Key
      on={!disabled && extras.includes(extra)}
      implied={scored.includes(extra)}
      disabled={disabled}
      onClick={() => toggle(extra)}
    >
      {term(extra)}
    </Key>
  );
  return (
    <>
      <div class="pad-keys pad-shapes" role="group" aria-label={t("牌型", "Shape")}>
        {SHAPES.map((shape) => (
          <Key
            key={shape}
            on={!opening && !entry.drawn && shape === entry.shape}
            disabled={opening || entry.drawn}
            onClick={() => edit({ shape })}
          >
            {shape === "seven_stars" ? t("七星", term(shape)) : term(shape)}
          </Key>
        ))}
      </div>
      <div class="pad-keys">
        {extraKey("german", opening || entry.drawn)}
        {extraKey("true_german", opening || entry.drawn)}
        {extraKey("jing_wait", way === "first_draw" || entry.drawn)}
        <Key disabled={way === null} onClick={onTapTiles}>{t("点牌算", "Tap the tiles")}</Key>
      </div>
    </>
  );
}

export function WinKeys(props: Props) {
  const { names, entry, edit } = props;
  const noWin = { way: null, giver: null, drawn: false };
  return (
    <section class="card pad-win">
      <div class="pad-keys" role="group" aria-label={t("谁胡了", "Winner")}>
        {names.map((name, seat) => (
          <Key
            key={seat}
            on={seat === entry.winner}
            onClick={() => edit({ ...noWin, winner: seat === entry.winner ? null : seat })}
          >
            <Name>{name}</Name>
            <small>{t("胡", "won")}</small>
          </Key>
        ))}
      </div>
      {entry.winner !== null ? <Sources {...props} /> : (
        <div class="pad-keys">
          <Key on={entry.drawn} onClick={() => edit({ drawn: !entry.drawn, hand: null })}>
            {t("没人胡（臭庄）", "Nobody won (drawn deal)")}
          </Key>
        </div>
      )}
      <Patterns {...props} />
    </section>
  );
}

export function WaySheet({ entry, edit, onClose }: { entry: DealEntry; edit: Edit; onClose: () => void }) {
  function choose(way: Way) {
    edit({ way, giver: way === "earthly" ? entry.dealer : WAYS[way].given ? entry.giver : null });
    onClose();
  }

  return (
    <Sheet title={t("怎么胡的？", "How was it won?")} onClose={onClose}>
      <div class="pad-ways">
        {(Object.keys(WAYS) as Way[]).map((way) => (
          <Key key={way} on={way === entry.way} onClick={() => choose(way)}>
            {term(way)}
            <small>{say(WAYS[way].meaning)}</small>
          </Key>
        ))}
      </div>
    </Sheet>
  );
}
