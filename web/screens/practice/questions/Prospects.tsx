import type { Aim, DealView, MoveAnswer } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { patternName, signed, term } from "core/text/words.ts";
import { OddsLine } from "parts/coach/Comparison.tsx";
import { ActionWords } from "parts/play/ActionWords.tsx";
import { Tile } from "parts/tiles/Tile.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";

/** Past so many kinds, tiles lose their own counts; and past so many more, they are only counted. */
const [MOST_COUNTED, MOST_DRAWN] = [10, 22];

function Supply({ label, tiles, jing }: { label: string; tiles: [string, number][]; jing: string[] }) {
  const left = tiles.reduce((sum, [, unseen]) => sum + unseen, 0), counted = tiles.length <= MOST_COUNTED;
  return (
    <p class={counted ? "supply" : "supply dense"}>
      <span class="supply-label">
        {label} <b>{t(`${left} 张`, `${left} left`)}</b>
      </span>
      <span class="supply-tiles">
        {tiles.length > MOST_DRAWN
          ? t(`${tiles.length} 种牌`, `${tiles.length} kinds`)
          : tiles.map(([tile, unseen]) => (
            <span key={tile} class="wait">
              <Tile tile={tile} jing={jing} />
              {counted && unseen}
            </span>
          ))}
      </span>
    </p>
  );
}

function AimSupply({ aim: { patterns, distance, draws }, jing }: { aim: Aim; jing: string[] }) {
  const name = patternName(patterns);
  if (distance === null) return <p class="supply">{t(`很难做${name}`, `${name} is far off`)}</p>;
  const label = distance
    ? t(`${name}差 ${distance} 张`, `${name}, ${distance} away`)
    : t(`听${name}`, `Ready for ${name}`);
  return <Supply label={label} tiles={draws} jing={jing} />;
}

/** A move, and the tiles that would then help or win, each with how many are unseen. */
export function ProspectCard(
  { label, move, aim, deal }: { label: string; move: MoveAnswer; aim?: Aim; deal: DealView },
) {
  const { then, draws, waits } = move, { jing } = deal;
  return (
    <li class={move.right ? "prospect sound" : "prospect"}>
      <p class="row wrap">
        <span class="badge">{label}</span>
        {move.verb === "pass"
          ? <b>{t(say(move.name), term("pass"))}</b>
          : <ActionWords action={move} deal={deal} terse />}
        {then && (
          <span class="action-words">
            {t("再打", "then")} <Tiles tiles={[then]} jing={jing} />
          </span>
        )}
        <span class="grow">
          <OddsLine move={move} />
        </span>
      </p>
      {draws.length > 0 && <Supply label={t("进张", "Helped by")} tiles={draws} jing={jing} />}
      {waits.map(({ tiles, gain, way }) => (
        <Supply
          key={gain + way}
          label={`${way === "discard" ? t("接炮", "On discard") : term(way)} ${signed(gain)}`}
          tiles={tiles}
          jing={jing}
        />
      ))}
      {aim && <AimSupply aim={aim} jing={jing} />}
    </li>
  );
}
