/** Props on their way from one portrait to another. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { called } from "core/text/players.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { playSound } from "parts/sound/sound.ts";
import type { Table } from "../context.ts";
import { fresh } from "./fresh.ts";
import { isShown } from "./lines.ts";
import { portraitOf, restingPlace } from "./placing.ts";
import { PropArt, PROPS } from "./PropArt.tsx";

const FLIGHT_MS = 800;
export const PROP_MS = FLIGHT_MS + 2000;
const STEPS = 12, SPARKS = 8;
const SHAKE = [0, -16, 13, -9, 5, 0].map((turn) => ({ transform: `rotate(${turn}deg)` }));
const BEAM = [1, 1.16, 0.97, 1].map((size) => ({ transform: `scale(${size})` }));

/** In the layer's own pixels, which the stage scales. Somebody who is out of sight is at the layer's foot. */
function spotIn(layer: HTMLElement, portrait: Element | null): [x: number, y: number] {
  if (!portrait) return [layer.offsetWidth / 2, layer.offsetHeight * 0.6];
  const frame = layer.getBoundingClientRect(), { left, top, width, height } = portrait.getBoundingClientRect();
  const scale = frame.width / layer.offsetWidth;
  return [(left + width / 2 - frame.left) / scale, (top + height / 2 - frame.top) / scale];
}

/** The middle of the prop once it has landed, with its caption below it. */
function restIn(layer: HTMLElement, prop: HTMLElement, portrait: Element | null): [x: number, y: number] {
  const frame = layer.getBoundingClientRect(), scale = frame.width / layer.offsetWidth;
  const caption = prop.querySelector("p")!, width = Math.max(prop.offsetWidth, caption.offsetWidth);
  const { left, top } = restingPlace(width * scale, (caption.offsetTop + caption.offsetHeight) * scale, portrait);
  return [(left - frame.left) / scale + width / 2, (top - frame.top) / scale + prop.offsetHeight / 2];
}

function Flight({ table: { faces, names }, line }: { table: Table; line: ChatLine }) {
  const { kind, to } = line.prop!, giver = line.seat === null ? undefined : faces[line.seat];
  const element = useRef<HTMLDivElement>(null), [landed, setLanded] = useState(false);
  useLayoutEffect(() => {
    const prop = element.current!, layer = prop.parentElement!, target = portraitOf(faces[to]);
    const [[fromX, fromY], [toX, toY]] = [spotIn(layer, portraitOf(giver)), restIn(layer, prop, target)];
    Object.assign(prop.style, { left: `${toX}px`, top: `${toY}px` });
    function land() {
      setLanded(true);
      playSound(kind);
    }
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return land();
    const bow = [(layer.offsetWidth - fromX - toX) / 4, -Math.min(Math.abs(toX - fromX) / 4, fromY, toY)];
    const path = Array.from({ length: STEPS + 1 }, (_, step) => {
      const rest = 1 - step / STEPS, arc = 4 * rest * (1 - rest);
      const [across, down] = [(fromX - toX) * rest + bow[0] * arc, (fromY - toY) * rest + bow[1] * arc];
      const turn = kind === "slipper" ? -900 * rest : 18 * arc;
      return { transform: `translate(${across}px, ${down}px) rotate(${turn}deg) scale(${1 + arc / 2 - rest / 3})` };
    });
    playSound("toss");
    const flight = prop.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out" });
    flight.onfinish = () => {
      land();
      target?.animate(kind === "slipper" ? SHAKE : BEAM, 500);
    };
    return () => flight.onfinish = null;
  }, []);
  const [who, what] = [called(line.name), say(PROPS[kind].name)];
  return (
    <div
      class={`flight ${kind}${landed ? " landed" : ""}`}
      role="img"
      aria-label={t(`${who}给${names[to]}：${what}`, `${what} from ${who} to ${names[to]}`)}
      ref={element}
    >
      {landed && Array.from({ length: SPARKS }, (_, at) => <i key={at} style={{ "--turn": `${at / SPARKS}turn` }} />)}
      <PropArt kind={kind} />
      <p>
        {giver && <Portrait face={giver} />}
        <bdi class="one-line">{t(`${kind === "slipper" ? "扔" : "送"}给${names[to]}`, `For ${names[to]}`)}</bdi>
      </p>
    </div>
  );
}

/** During play they fly on the stage, beneath the tile on offer. */
export const onStage = signal(false);

export function StageFlights({ table }: { table: Table }) {
  useLayoutEffect(() => {
    onStage.value = true;
    return () => onStage.value = false;
  }, []);
  return <Flights table={table} />;
}

export function Flights({ table }: { table: Table }) {
  // Those of the screen before do not fly again.
  const [earlier] = useState(fresh.peek());
  const lines = fresh.value.filter((line) => line.prop && isShown(line) && !earlier.includes(line));
  return <div class="flights">{lines.map((line) => <Flight key={line.number} table={table} line={line} />)}</div>;
}
