import "./board.css";
import "./rack.css";
import "./seat.css";
import "./signs.css";
import type { ComponentChildren } from "preact";
import type { DealView } from "core/generated/messages.ts";
import { Coins } from "./Coins.tsx";
import { type Clock, Compass } from "./Compass.tsx";
import { Hand, type HandProps } from "./Hand.tsx";
import { JingPanel } from "./JingPanel.tsx";
import { positionOf } from "./layout/index.ts";
import { usePlayEffects } from "./motion.ts";
import { Seat } from "./Seat.tsx";
import { Sign, useFeat } from "./Signs.tsx";
import type { Sitter } from "./sitter.ts";
import { Stage, useLayout } from "./Stage.tsx";
import { TableTop } from "./TableTop.tsx";

interface BoardProps {
  deal: DealView;
  /** The seat at the bottom of the screen. */
  near: number;
  sitters: Sitter[];
  /** The seat that is lit. Left out, it is the one whose turn it is, or who has won. */
  active?: number | null;
  clock?: Clock;
  /** The near seat's tiles; left out, they lie face down. */
  hand?: HandProps;
  /** Which deal of a match it is, such as 3/8 or 第3. */
  round?: string;
  /** Up to two round buttons each. */
  corner: ComponentChildren;
  aside?: ComponentChildren;
  /** What lies just above the hand. */
  prompt: ComponentChildren;
  /** A panel over the far side of the table. */
  overlay?: ComponentChildren;
  /** Names a moment that has the table to itself, for the styles. */
  scene?: string;
  /** Anything else on the stage. */
  children?: ComponentChildren;
}

function Felt(props: BoardProps) {
  const { deal, near, sitters, hand, overlay, active = deal.finished && !deal.win ? null : deal.turn } = props;
  const layout = useLayout(), players = deal.seats.length;
  const call = usePlayEffects(deal, near, layout.scale), feat = useFeat(deal, call !== null), sign = call ?? feat;
  const lit = hand?.lifted == null ? null : [...hand.tiles, hand.drawn][hand.lifted];
  const changes = sitters.map(({ change }) => change ?? 0);
  return (
    <>
      <TableTop />
      <Compass deal={deal} near={near} lit={active} clock={props.clock} />
      {sitters.map((_, seat) => (
        <Seat
          key={seat}
          deal={deal}
          sitters={sitters}
          seat={seat}
          position={positionOf(seat, near, players)}
          active={seat === active}
          lit={lit}
        />
      ))}
      <JingPanel deal={deal} round={props.round} lit={lit} />
      <nav class="region corner" style={{ ...layout.corner }}>{props.corner}</nav>
      <nav class="region aside" style={{ ...layout.aside }}>{props.aside}</nav>
      <Hand
        jing={deal.jing}
        melds={deal.seats[near].melds.length}
        {...hand ?? { tiles: Array(deal.seats[near].concealed).fill(null), drawn: null }}
      />
      <div class="region prompt" style={{ ...layout.prompt }}>{props.prompt}</div>
      {sign && <Sign key={`${sign.id} ${sign.seat} ${sign.of}`} call={sign} near={near} players={players} />}
      {changes.some(Boolean) && <Coins key={String(changes)} points={changes} near={near} />}
      {overlay && <div class="region overlay" style={{ ...layout.overlay }}>{overlay}</div>}
      {props.children}
    </>
  );
}

/** The table, for live play and for replays alike. It draws what it is given and knows no rule. */
export function Board(props: BoardProps) {
  const { deal: { seats }, near, scene } = props;
  return (
    <Stage ownMelds={seats[near].melds.length} players={seats.length} scene={scene}>
      <Felt {...props} />
    </Stage>
  );
}
