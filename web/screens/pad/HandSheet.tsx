import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DealEntry, MeldChoice, Preview, TappedHand } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { term, tileName } from "core/text/words.ts";
import { TilePicker } from "parts/tiles/TilePicker.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Edit } from "./draft.ts";

type Mode = "hand" | MeldChoice["verb"];

const EMPTY: TappedHand = { jing: null, tiles: [], melds: [], tile: null, jing_beyond: [0, 0] };

export function tappedTiles({ melds, tiles, tile }: TappedHand): string[] {
  return [...melds.flat(), ...tiles, ...tile ? [tile] : []];
}

/** The winner's tiles, tapped one by one: the 正精, any melds, the hand, and last the winning tile. */
export function HandSheet({ entry, edit, preview: { choices, jing }, status, onClose }: {
  entry: DealEntry;
  edit: Edit;
  preview: Preview;
  status: ComponentChildren;
  onClose: () => void;
}) {
  const hand = entry.hand ?? EMPTY;
  const [mode, setMode] = useState<Mode>("hand");
  const [run, setRun] = useState<string[]>([]);
  const wanted = choices.hand_sizes[hand.melds.length] - hand.tiles.length;
  const laying = choices.melds.find(({ verb }) => verb === mode);

  const change = (part: Partial<TappedHand>) => edit({ hand: { ...hand, ...part } });

  function pick(tile: string) {
    if (!hand.jing) return change({ jing: tile });
    if (!laying) return change(wanted > 0 ? { tiles: [...hand.tiles, tile] } : { tile });
    const meld = laying.alike ? Array(laying.size).fill(tile) : [...run, tile];
    if (meld.length < laying.size) return setRun(meld);
    change({ melds: [...hand.melds, meld] });
    chooseMode("hand");
  }

  function chooseMode(chosen: Mode) {
    setMode(chosen);
    setRun([]);
  }

  const placed = (tiles: string[], onRemove: () => void, key?: number) => (
    <button
      type="button"
      key={key}
      class={tiles.length > 1 ? "pad-meld" : undefined}
      aria-label={t("拿掉 ", "Remove ") + tiles.map(tileName).join(" ")}
      onClick={onRemove}
    >
      <Tiles tiles={tiles} jing={jing} />
    </button>
  );
  const without = <Item,>(items: Item[], index: number) => items.filter((_, each) => each !== index);
  const prompt = !hand.jing
    ? t("先点这一局的正精", "First tap this deal's main jing")
    : laying && !laying.alike
    ? t(`点吃的三张，还差 ${laying.size - run.length} 张`, `Tap the chow: ${laying.size - run.length} to go`)
    : laying
    ? t(`${term(mode)}的是哪张？`, `Tap the tile of the ${term(mode).toLowerCase()}`)
    : wanted > 0
    ? t(`点手里的牌，还差 ${wanted} 张（胡的那张最后点）`, `Tap ${wanted} more from the hand, then the winning tile`)
    : !hand.tile && t("胡的是哪张？", "Tap the winning tile");

  return (
    <Sheet
      title={t("点牌算牌型", "Tap the winner's tiles")}
      onClose={onClose}
      foot={
        <>
          <div class="grow">{prompt ? <p class="pad-status" role="status">{prompt}</p> : status}</div>
          <Button class={prompt ? "" : "primary"} onClick={onClose}>{t("好了", "Done")}</Button>
        </>
      }
    >
      <div class="stack pad-tapping">
        <div class="pad-hand">
          <div class="pad-slot">
            <small>{t("正精", "Jing")}</small>
            {hand.jing && placed([hand.jing], () => change({ jing: null }))}
          </div>
          <div class="pad-held">
            {hand.melds.map((meld, index) =>
              placed(meld, () => change({ melds: without(hand.melds, index) }), -index - 1)
            )}
            {run.length > 0 && placed(run, () => setRun([]))}
            {hand.tiles.map((tile, index) =>
              placed([tile], () => change({ tiles: without(hand.tiles, index) }), index)
            )}
          </div>
          <div class="pad-slot">
            <small>{t("胡", "Won on")}</small>
            {hand.tile && placed([hand.tile], () => change({ tile: null }))}
          </div>
        </div>
        {hand.melds.length + 1 < choices.hand_sizes.length && (
          <Choice<Mode>
            label={t("点的是", "Tapping")}
            value={mode}
            options={[
              ["hand", t("手里的", "Hand")],
              ...choices.melds.map(({ verb }): [Mode, string] => [verb, term(verb)]),
            ]}
            onChange={chooseMode}
          />
        )}
      </div>
      <TilePicker onPick={pick} jing={jing} />
    </Sheet>
  );
}
