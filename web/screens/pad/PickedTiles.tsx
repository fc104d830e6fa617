import "./asked.css";
import { useState } from "preact/hooks";
import type { DealEntry, JingRows } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { tileName } from "core/text/words.ts";
import { Tile } from "parts/tiles/Tile.tsx";
import { TilePicker } from "parts/tiles/TilePicker.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Edit } from "./draft.ts";
import { Key } from "./parts.tsx";

/** The tiles that decide a count of jing, where the form must be told them. */
export function PickedTiles({ count, entry, edit }: { count: JingRows; entry: DealEntry; edit: Edit }) {
  const [open, setOpen] = useState(false), { reason, title, picking, most, repeats } = count;
  if (!picking) return null;
  const [question, least, hint] = picking, tiles = (entry.picked[reason] ?? count.picked).slice(0, most);
  const change = (picked: string[]) => edit({ picked: { ...entry.picked, [reason]: picked } });

  function pick(tile: string) {
    if (!repeats && tiles.includes(tile)) return change(tiles.filter((each) => each !== tile));
    // A tile more than there is room for starts the row again.
    const picked = tiles.length < most ? [...tiles, tile] : [tile];
    change(picked);
    setOpen(picked.length < least);
  }

  return (
    <div class="pad-keys pad-picked" data-reason={reason}>
      <Key onClick={() => setOpen(true)}>
        {say(tiles.length ? title : question)}
        {tiles.map((tile, index) => <Tile key={index} tile={tile} />)}
        {tiles.length > 0 && !repeats && <small>{t("＋ 还有", "+ more")}</small>}
      </Key>
      {open && (
        <Sheet title={say(tiles.length < least ? question : title)} onClose={() => setOpen(false)}>
          {hint && <p class="note">{say(hint)}</p>}
          {most > 1 && (
            <div class="pad-picking">
              {tiles.map((tile, index) => (
                <button
                  type="button"
                  key={index}
                  aria-label={t("拿掉 ", "Remove ") + tileName(tile)}
                  onClick={() => change(tiles.filter((_, each) => each !== index))}
                >
                  <Tile tile={tile} />
                </button>
              ))}
              {Array.from({ length: least - tiles.length }, (_, index) => <Tile key={`free ${index}`} tile={null} />)}
              {tiles.length >= Math.max(least, 1) && <span class="note">{t("点一下拿掉", "Tap to remove")}</span>}
            </div>
          )}
          <TilePicker onPick={pick} picked={repeats ? undefined : tiles} />
        </Sheet>
      )}
    </div>
  );
}
