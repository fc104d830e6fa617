import { useState } from "preact/hooks";
import type { Pieces } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { term, tileName } from "core/text/words.ts";
import { TilePicker } from "parts/tiles/TilePicker.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";

/** A tap on a tile offers the melds that hold it. */
export function MeldPicker({ pieces, jing, allows, onPick }: {
  pieces: Pieces;
  jing: readonly string[];
  allows: (meld: string[]) => boolean;
  onPick: (meld: string[]) => void;
}) {
  const [picked, setPicked] = useState<string | null>(null);
  const meldsWith = (tile: string) => pieces.melds.filter((meld) => meld.includes(tile) && allows(meld));
  return (
    <>
      <TilePicker jing={jing} disabled={(tile) => !meldsWith(tile).length} onPick={setPicked} />
      {picked && (
        <Sheet
          title={t(`带${tileName(picked)}的哪一副？`, `Which meld with ${tileName(picked)}?`)}
          onClose={() => setPicked(null)}
        >
          <div class="calc-melds">
            {meldsWith(picked).map((meld) => (
              <Button
                key={meld.join()}
                onClick={() => {
                  setPicked(null);
                  onPick(meld);
                }}
              >
                <Tiles tiles={meld} jing={jing} />
                {term(pieces.calls[pieces.melds.indexOf(meld)])}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
