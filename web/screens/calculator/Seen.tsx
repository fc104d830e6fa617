import { useState } from "preact/hooks";
import type { DraftHand } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { TilePicker } from "parts/tiles/TilePicker.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { fits, type TablePieces, withSeen } from "./draft.ts";
import { MeldPicker } from "./MeldPicker.tsx";

interface Props {
  hand: DraftHand;
  pieces: TablePieces;
  jing: readonly string[];
}

function placesOf({ places = [] }: TablePieces): string[] {
  return [t("我", "Me"), ...places.map((place) => say(place))];
}

function Row({ hand, seat, jing }: Omit<Props, "pieces"> & { seat: number }) {
  const groups = hand.seen.filter(([by]) => by === seat).map(([, tiles]) => tiles);
  return (
    <span class="calc-seen-tiles grow">
      {groups.map((tiles, at) => (
        <span key={at} class={tiles.length > 1 ? "laid" : undefined}>
          <Tiles tiles={tiles} jing={jing} />
        </span>
      ))}
    </span>
  );
}

/** What each seat has thrown and laid. */
export function SeenSoFar({ hand, pieces, jing }: Props) {
  return (
    <>
      {placesOf(pieces).map((place, seat) =>
        hand.seen.some(([by]) => by === seat) && (
          <p key={seat} class="row calc-seen">
            <b>{place}</b>
            <Row hand={hand} seat={seat} jing={jing} />
          </p>
        )
      )}
    </>
  );
}

/** The open table is entered a seat at a time. */
export function SeenPicker({ hand, pieces, jing, onChange }: Props & { onChange: (hand: DraftHand) => void }) {
  const places = placesOf(pieces), [chosen, setSeat] = useState(1), [laying, setLaying] = useState(false);
  const seat = Math.min(chosen, places.length - 1), last = hand.seen.map(([by]) => by).lastIndexOf(seat);
  const adding = (tiles: string[]) => withSeen(hand, seat, tiles);
  const mayAdd = (tiles: string[]) => fits(adding(tiles), tiles, pieces);
  return (
    <>
      <Choice
        label={t("哪一家", "Whose")}
        value={seat}
        options={places.map((place, at) => [at, place])}
        onChange={setSeat}
      />
      <div class="row calc-seen entered">
        {last < 0
          ? <span class="note grow">{t("按顺序点这一家打出的牌", "Tap this seat's discards in order")}</span>
          : <Row hand={hand} seat={seat} jing={jing} />}
        {seat > 0 && (
          <Button class="small" aria-pressed={laying} onClick={() => setLaying(!laying)}>
            {laying ? t("不加了", "Cancel") : t("加吃碰", "Meld")}
          </Button>
        )}
        <Button
          class="small"
          disabled={last < 0}
          onClick={() => onChange({ ...hand, seen: hand.seen.filter((_, at) => at !== last) })}
        >
          {t("撤销", "Undo")}
        </Button>
      </div>
      {laying && seat > 0
        ? (
          <MeldPicker
            pieces={pieces}
            jing={jing}
            allows={mayAdd}
            onPick={(meld) => {
              setLaying(false);
              onChange(adding(meld));
            }}
          />
        )
        : <TilePicker jing={jing} disabled={(tile) => !mayAdd([tile])} onPick={(tile) => onChange(adding([tile]))} />}
    </>
  );
}
