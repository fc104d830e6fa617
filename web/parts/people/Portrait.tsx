import "./portrait.css";
import { signal } from "@preact/signals";
import { nickname } from "core/connection/identity.ts";
import { COLOURS, type Face, isNeighbour, PEOPLE, PORTRAIT_NAMES } from "core/faces.ts";
import type { Mood, Portrait as Picked } from "core/generated/messages.ts";
import { pickedPortrait, portrait, setPickedPortrait } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { wantArt } from "../art/later_art.ts";
import { Icon } from "../ui/Icon.tsx";
import { byName, freePortrait } from "./person.ts";

/** The face that a neighbour is making, wherever he is pictured. */
export const expression = signal<{ face: Face; mood: Mood } | null>(null);

/** As wide as the CSS variable --face. It needs an ArtSprite on the page, and a name beside it. */
export function Portrait({ face, lit }: { face: Face; lit?: boolean }) {
  if (isNeighbour(face)) wantArt("neighbours");
  const mood = isNeighbour(face) && expression.value?.face === face ? `-${expression.value.mood}` : "";
  return (
    <span class={lit ? "portrait lit" : "portrait"} data-face={face} style={{ background: COLOURS[face] }}>
      <svg viewBox="5 4 90 90" aria-hidden="true">
        <use href={`#portrait-${face}${mood}`} />
      </svg>
    </span>
  );
}

/** Until he picks one, a player has the portrait that his name suggests, or one like it if that is `taken`. */
export function ownPortrait(name = nickname.value, taken: Picked[] = []): Picked {
  return pickedPortrait() ?? (byName(name).face ? freePortrait(name, taken) : portrait.value);
}

export interface PortraitChoice {
  /** The portraits that others at the table have. */
  taken?: Picked[];
  /** The player's own at that table, which may only have been lent to him. */
  worn?: Picked | null;
  onPick?: (picked: Picked) => void;
}

export function PortraitPicker({ taken = [], worn, onPick, name }: PortraitChoice & { name?: string }) {
  const chosen = [worn, ownPortrait(name, taken), ...PEOPLE].find((each) => each && !taken.includes(each));
  return (
    <div class="portraits" role="radiogroup" aria-label={t("头像", "Portrait")}>
      {PEOPLE.map((each) => (
        <button
          type="button"
          key={each}
          role="radio"
          aria-label={say(PORTRAIT_NAMES[each])}
          aria-checked={each === chosen}
          disabled={taken.includes(each)}
          onClick={() => {
            setPickedPortrait(each);
            onPick?.(each);
          }}
        >
          <Portrait face={each} lit={each === chosen} />
          {each === chosen && (
            <span class="portrait-mark">
              <Icon name="check" />
            </span>
          )}
          {taken.includes(each) && <span class="portrait-taken plaque">{t("有人用", "Taken")}</span>}
        </button>
      ))}
    </div>
  );
}
