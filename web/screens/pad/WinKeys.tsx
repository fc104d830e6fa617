import type { DealEntry, Extra, FormChoices, Reckoning, Text, Way, WayChoice } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { patternName, term } from "core/text/words.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { IconButton } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Edit } from "./draft.ts";
import { tappedTiles } from "./HandSheet.tsx";
import { Key } from "./parts.tsx";

const MEANINGS: Record<Way, Text> = {
  self_draw: ["自己摸到", "On your own draw"],
  discard: ["胡别人打的牌", "On another's discard"],
  kong_draw: ["杠了以后补的那张", "On a kong's replacement"],
  robbed_kong: ["抢别人补杠的那张", "On a tile added to a pung"],
  heavenly: ["庄家起手就胡", "The dealer's dealt hand"],
  earthly: ["胡庄家打的第一张", "On the dealer's first discard"],
  first_draw: ["起手精吊，第一张就摸", "A dealt jing wait, on its first draw"],
};

interface Props {
  names: string[];
  entry: DealEntry;
  edit: Edit;
  choices: FormChoices;
  reckoning?: Reckoning | null;
  onTapTiles: () => void;
}

/** Under each name, whose tile won: the winner's own, or another's. */
function Sources({ names, entry, edit, choices }: Props) {
  const { winner, way, giver } = entry;
  const chosenOrFirst = (ways: WayChoice[]) => ways.find((each) => each.way === way) ?? ways[0];
  const ownWay = chosenOrFirst(choices.ways.filter((each) => each.giver === "nobody")).way;
  const givenWay = chosenOrFirst(choices.ways.filter((each) => each.giver !== "nobody")).way;
  const gave = givenWay === "robbed_kong" ? t("被抢杠", "was robbed") : t("点炮", "discarded");
  return (
    <div class="pad-keys" role="group" aria-label={t("怎么胡的", "How")}>
      {names.map((name, seat) =>
        seat === winner
          ? <Key key={seat} on={way === ownWay} onClick={() => edit({ way: ownWay, giver: null })}>{term(ownWay)}</Key>
          : (
            <Key key={seat} on={seat === giver} onClick={() => edit({ way: givenWay, giver: seat })}>
              <small>
                <ColumnName>{name}</ColumnName>
              </small>
              {givenWay === "earthly" && seat === giver ? term(givenWay) : gave}
            </Key>
          )
      )}
    </div>
  );
}

function Patterns({ entry, edit, choices, reckoning, onTapTiles }: Props) {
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

  function toggle(extra: Extra, rivals: Extra[]) {
    const kept = extras.filter((each) => !rivals.includes(each));
    edit({ extras: extras.includes(extra) ? kept : [...kept, extra] });
  }

  const chosen = choices.ways.find((each) => each.way === way);
  const shapes = entry.drawn ? [] : chosen?.shapes ?? choices.shapes;
  const offered = entry.drawn ? [] : chosen?.extras ?? choices.extras.flat();
  const extraKey = (extra: Extra, rivals: Extra[]) => (
    <Key
      key={extra}
      on={offered.includes(extra) && extras.includes(extra)}
      implied={scored.includes(extra)}
      disabled={!offered.includes(extra)}
      onClick={() => toggle(extra, rivals)}
    >
      {term(extra)}
    </Key>
  );
  return (
    <>
      <div class="pad-keys pad-shapes" role="group" aria-label={t("牌型", "Shape")}>
        {choices.shapes.map((shape) => (
          <Key
            key={shape}
            on={shapes.includes(shape) && shape === entry.shape}
            disabled={!shapes.includes(shape)}
            onClick={() => edit({ shape })}
          >
            {shape === "seven_stars" ? t("七星", term(shape)) : term(shape)}
          </Key>
        ))}
      </div>
      <div class="pad-keys">
        {choices.extras.flatMap((rivals) => rivals.map((extra) => extraKey(extra, rivals)))}
        <Key disabled={way === null} onClick={onTapTiles}>{t("点牌算", "Tap the tiles")}</Key>
      </div>
    </>
  );
}

export function WinKeys(props: Props) {
  const { names, entry, edit } = props;
  const noWin = { way: null, giver: null, drawn: false };
  return (
    <section class="card stack pad-win">
      <div class="pad-keys" role="group" aria-label={t("谁胡了", "Winner")}>
        {names.map((name, seat) => (
          <Key
            key={seat}
            on={seat === entry.winner}
            onClick={() => edit({ ...noWin, winner: seat === entry.winner ? null : seat })}
          >
            <ColumnName>{name}</ColumnName>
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

export function WaySheet({ ways, entry, edit, onClose }: {
  ways: WayChoice[];
  entry: DealEntry;
  edit: Edit;
  onClose: () => void;
}) {
  function choose({ way, giver }: WayChoice) {
    edit({ way, giver: { nobody: null, anybody: entry.giver, dealer: entry.dealer }[giver] });
    onClose();
  }

  return (
    <Sheet title={t("怎么胡的？", "How was it won?")} onClose={onClose}>
      <div class="pad-ways">
        {ways.map((choice) => (
          <Key key={choice.way} on={choice.way === entry.way} onClick={() => choose(choice)}>
            {term(choice.way)}
            <small>{say(MEANINGS[choice.way])}</small>
          </Key>
        ))}
      </div>
    </Sheet>
  );
}
