/** Where something that floats over a screen can stand. It measures the page, so it serves every layout and screen. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Face } from "core/faces.ts";

interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Obstacle = [area: Rectangle, cost: number];

/** What covering each costs, for a square pixel. Standing a pixel further from the speaker costs 1. */
const OBSTACLES: [selector: string, cost: number][] = [
  [".held, .bubble, .river .latest, .call-button, .talk-button", 1000],
  [".your-turn, .prop-tray p > b, .standstill > .toast, .win-paid", 100],
  [".plate, .dial, .jing-panel, .waits, .props, .prop-tray p > *, .mute, .win-winner, .win-source", 2],
  [".page-foot > *, nav button, .overview-button, .prompt button", 2],
  [".caption, .page-head > *, .person, .lobby-middle, .outcome-total > *, .headline, .ranking .portrait", 0.3],
  [".winner .tile, .outcome-others .sitter, .outcome-others bdi, .outcome-others .points", 0.3],
  [".ranking .points, .finisher, .page-body .button, .share-hand", 0.3],
  [".river .tile, .meld, .hand-owner", 0.06],
  [".outcome-why, .outcome-parts > li", 0.02],
];
const ANOTHER_BUBBLE = 5;
/** A prop is soon gone, so it may lie on whatever costs less. */
const LEAST_FOR_A_PROP = 0.3;
/** A bubble without a tail costs this much more, and has a face and a name that reach so far above it. */
const [TAILLESS, NAME_PEEKS] = [30, 20];
const PORTRAITS = [".sitter", ".person-face", ".outcome-total", ".ranking li"];
const [STEP, GAP, MARGIN, CLEARANCE] = [4, 8, 4, 3];
/** A bubble stays where it is unless another place is this much better. */
const INERTIA = 40;
/** Screens also change without the table's doing, as when they scroll. */
const LOOK_EVERY_MS = 200;

/** The portrait with this face, if the screen shows it. */
export function portraitOf(face: Face | undefined): Element | null {
  return document.querySelector(PORTRAITS.map((place) => `${place} > [data-face="${face}"]`).join());
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left) + CLEARANCE;
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) + CLEARANCE;
  return across > 0 && down > 0 ? across * down : 0;
}

function gapBetween(a: Rectangle, b: Rectangle): [x: number, y: number] {
  return [Math.max(a.left - b.right, b.left - a.right, 0), Math.max(a.top - b.bottom, b.top - a.bottom, 0)];
}

/** Where a thing of this length can start, those that centre it on `aim` first. */
function startsNear(aim: number, length: number, room: number): number[] {
  const count = Math.max(1, Math.floor((room - length - 2 * MARGIN) / STEP) + 1), centred = aim - length / 2;
  return Array.from({ length: count }, (_, at) => MARGIN + STEP * at)
    .sort((a, b) => Math.abs(a - centred) - Math.abs(b - centred));
}

function isBeside(place: Rectangle, anchor: Rectangle): boolean {
  const [across, down] = gapBetween(place, anchor);
  return Math.max(across, down) <= 24 && Math.min(across, down) === 0;
}

function withName({ left, top, right, bottom }: Rectangle): Rectangle {
  return { left, top: top - NAME_PEEKS, right, bottom };
}

function bestPlace(now: DOMRect, settled: boolean, anchor: Rectangle, obstacles: Obstacle[]): Rectangle {
  const { width, height } = now, [x, y] = [(anchor.left + anchor.right) / 2, (anchor.top + anchor.bottom) / 2];
  const remoteness = (place: Rectangle) =>
    Math.max(GAP, Math.hypot(...gapBetween(place, anchor))) +
    (Math.abs(place.left + width / 2 - x) + Math.abs(place.top + height / 2 - y)) / 4;
  function harm(place: Rectangle, among: Obstacle[]) {
    const beside = isBeside(place, anchor), whole = beside ? place : withName(place);
    if (whole.top < 0) return Infinity;
    return among.reduce((sum, [area, cost]) => sum + overlap(whole, area) * cost, beside ? 0 : TAILLESS);
  }
  const inSight = settled && now.right <= innerWidth && now.bottom <= innerHeight;
  let best: Rectangle = now, least = inSight ? remoteness(now) + harm(now, obstacles) - INERTIA : Infinity;
  const lefts = startsNear(x, width, innerWidth);
  for (const top of startsNear(y, height, innerHeight)) {
    const bottom = top + height;
    const inRow = obstacles.filter(([area]) => overlap(withName({ left: 0, top, right: innerWidth, bottom }), area));
    for (const left of lefts) {
      const place = { left, top, right: left + width, bottom }, distance = remoteness(place);
      if (distance >= least) break;
      const cost = distance + harm(place, inRow);
      if (cost < least) [best, least] = [place, cost];
    }
  }
  return best;
}

/** The side of a bubble that has its tail, and how far along. Far from its speaker it has none, and names him. */
function tailOf(place: Rectangle, anchor: Rectangle): [side: string, along: number] {
  const [across, down] = gapBetween(place, anchor);
  const along = (start: number, end: number, aim: number) => Math.min(Math.max(aim, start + 16), end - 16) - start;
  if (!isBeside(place, anchor)) return ["none", 0];
  return across > down
    ? [place.left > anchor.left ? "left" : "right", along(place.top, place.bottom, (anchor.top + anchor.bottom) / 2)]
    : [place.top > anchor.top ? "top" : "bottom", along(place.left, place.right, (anchor.left + anchor.right) / 2)];
}

/** With no portrait in sight, things gather a little below the middle of the screen. */
function middle(): Rectangle {
  const [x, y] = [innerWidth / 2, innerHeight * 0.55];
  return { left: x, right: x, top: y, bottom: y };
}

function obstaclesOf(kinds: typeof OBSTACLES): Obstacle[] {
  return kinds.flatMap(([selector, cost]) =>
    Array.from(document.querySelectorAll(selector), (each): Obstacle => [each.getBoundingClientRect(), cost])
      .filter(([{ left, right }]) => right > left)
  );
}

/** Where a prop of this size comes to rest: by the portrait, and off every face and name. */
export function restingPlace(width: number, height: number, portrait: Element | null): Rectangle {
  const obstacles = obstaclesOf([...OBSTACLES.filter(([, cost]) => cost >= LEAST_FOR_A_PROP), [".said", 0.3]]);
  return bestPlace(new DOMRect(0, 0, width, height), false, portrait?.getBoundingClientRect() ?? middle(), obstacles);
}

/** Says what it saw. If that is what it `saw` before, nothing needs to move. */
function arrange(layer: HTMLElement, saw: string): string {
  const floats = Array.from(layer.children) as HTMLElement[];
  const obstacles = obstaclesOf(OBSTACLES);
  const anchors = floats.map(({ dataset }) => portraitOf(dataset.by as Face)?.getBoundingClientRect());
  const sizes = floats.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
  const sees = JSON.stringify([obstacles, anchors, sizes, innerWidth, innerHeight]);
  if (sees === saw && floats.every(({ dataset }) => dataset.tail)) return saw;
  floats.forEach((float, at) => {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight, dataset, style } = float, anchor = anchors[at];
    const now = new DOMRect(offsetLeft, offsetTop, offsetWidth, offsetHeight);
    const place = bestPlace(now, "tail" in dataset, anchor ?? middle(), obstacles);
    const [side, along] = anchor ? tailOf(place, anchor) : ["none", 0];
    Object.assign(style, { left: `${place.left}px`, top: `${place.top}px` });
    style.setProperty("--along", `${along}px`);
    dataset.tail = side;
    obstacles.push([side === "none" ? withName(place) : place, ANOTHER_BUBBLE]);
  });
  return sees;
}

/** Keeps each child of the element near the portrait that its `data-by` names. The earlier child chooses first. */
export function usePlacing(anything: boolean) {
  const layer = useRef<HTMLDivElement>(null), saw = useRef("");
  const look = () => void (layer.current?.firstChild && (saw.current = arrange(layer.current, saw.current)));
  useLayoutEffect(look);
  useEffect(() => {
    if (!anything) return;
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [anything]);
  return layer;
}
