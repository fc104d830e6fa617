import { useLayoutEffect, useRef } from "preact/hooks";
import type { CareerView, Stop } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { Star } from "parts/career/Star.tsx";
import { ownPortrait, Portrait } from "parts/people/Portrait.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { MAP, Scenery } from "./Scenery.tsx";

type Point = [x: number, y: number];

/** For each stop and then the week's table: its sign, its neighbours' faces, and where the player stands, in sight above the card. */
const PLACES: { sign: Point; faces?: Point; walker: Point }[] = [
  { sign: [20, 868], faces: [150, 942], walker: [4, 806] },
  { sign: [345, 836], faces: [340, 916], walker: [152, 808] },
  { sign: [175, 702], faces: [385, 612], walker: [348, 662] },
  { sign: [30, 546], faces: [290, 556], walker: [4, 484] },
  { sign: [95, 278], faces: [345, 284], walker: [384, 214] },
  { sign: [14, 64], walker: [196, 190] },
];
const DOORSTEP: Point = [196, 1052];
const SIGN_ICONS = { locked: "lock", done: "check", current: "history" } as const;

/** A thing at 10% of the map's width has 10% of its own to the left, so that no length of name leaves the map. */
function at([x, y]: Point) {
  const across = 100 * x / MAP.width;
  return { left: `${across}%`, top: `${100 * (y - MAP.top) / MAP.height}%`, transform: `translateX(${-across}%)` };
}

function Sign({ stop, index, career, chosen, onChoose }: {
  stop: Stop;
  index: number;
  career: CareerView;
  chosen: boolean;
  onChoose: () => void;
}) {
  const stars = career.stars[stop.id] ?? [];
  const state = index > career.cleared ? "locked" : stars.includes(0) ? "done" : "current";
  const news = state === "locked" ? t("还没到", "locked") : t(`${stars.length} 颗星`, `${stars.length} stars`);
  return (
    <button
      type="button"
      class={`sign ${state}`}
      style={at(PLACES[index].sign)}
      aria-label={`${say(stop.name)}${t("，", ", ")}${news}`}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <i>{state === "current" && PLACES[index].faces ? index + 1 : <Icon name={SIGN_ICONS[state]} />}</i>
      <span class="brush">{say(stop.name)}</span>
      {state !== "locked" && (
        <span class="sign-stars">{stop.goals.map((_, goal) => <Star key={goal} lit={stars.includes(goal)} />)}</span>
      )}
    </button>
  );
}

export function MapView({ stops, career, chosen, onChoose }: {
  stops: Stop[];
  career: CareerView;
  chosen: number | null;
  onChoose: (index: number | null) => void;
}) {
  const frame = useRef<HTMLDivElement>(null);
  // A landmark stands above its sign, so the sign goes low in what the card leaves of the map.
  function showChosen() {
    const view = frame.current!, sign = view.querySelector<HTMLElement>("[aria-pressed=true]");
    if (sign) view.scrollTop = sign.offsetTop - Math.min(0.62 * view.clientHeight + 30, view.clientHeight - 76);
  }
  useLayoutEffect(() => {
    showChosen();
    addEventListener("resize", showChosen);
    return () => removeEventListener("resize", showChosen);
  }, [chosen]);
  return (
    <div class="road-view" ref={frame}>
      <div class="road-map" onClick={({ target }) => (target as Element).closest(".sign") ?? onChoose(null)}>
        <Scenery cleared={career.cleared} />
        {stops.map(({ id, neighbours }, index) =>
          PLACES[index].faces && (
            <span key={id} class="road-faces" style={at(PLACES[index].faces)}>
              {neighbours.map((face) => <Portrait key={face} face={face} />)}
            </span>
          )
        )}
        <span class="sign outset" style={at(DOORSTEP)}>
          <span class="brush">{t("家门口", "Home")}</span>
        </span>
        <span class="walker" style={at(PLACES[career.cleared].walker)}>
          <Portrait face={ownPortrait()} lit />
        </span>
        {stops.map((stop, index) => (
          <Sign
            key={stop.id}
            {...{ stop, index, career }}
            chosen={index === chosen}
            onChoose={() => onChoose(index)}
          />
        ))}
      </div>
    </div>
  );
}
