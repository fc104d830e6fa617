import "./board.css";
import "./seat.css";
import type { ComponentChildren } from "preact";
import type { DealView } from "../../core/generated/deal.ts";
import { term } from "../../core/text/words.ts";
import { Centre, JingPanel } from "./Centre.tsx";
import { Hand, type HandProps } from "./Hand.tsx";
import { positionOf } from "./layout.ts";
import { type Call, usePlayEffects } from "./motion.ts";
import { Seat, type Sitter } from "./Seat.tsx";
import { Fitted, Stage, useLayout } from "./Stage.tsx";

interface BoardProps {
  deal: DealView;
  /** The seat at the bottom of the screen. */
  near: number;
  sitters: Sitter[];
  /** The near seat's tiles; left out, they lie face down. */
  hand?: HandProps;
  /** A few words under the count of tiles, such as 第 3/8 局. */
  title: string;
  /** Up to three icon buttons. */
  corner: ComponentChildren;
  /** What lies just above the hand. It shrinks to fit. */
  prompt: ComponentChildren;
  /** A panel over the far side of the table. */
  overlay?: ComponentChildren;
  /** Anything else on the stage. */
  children?: ComponentChildren;
}

function CallSign({ call, near, players }: { call: Call; near: number; players: number }) {
  const { places, centre, width } = useLayout();
  const box = call.seat === null ? centre : places[positionOf(call.seat, near, players)].plate;
  const left = Math.min(Math.max(box.left + box.width / 2, 92), width - 92);
  return <p class="call" style={{ left, top: Math.max(36, box.top + box.height / 2) }} role="status">{term(call.id)}
  </p>;
}

function Felt({ deal, near, sitters, hand, title, corner, prompt, overlay, children }: BoardProps) {
  const layout = useLayout(), players = deal.seats.length;
  const call = usePlayEffects(deal, near, layout.scale);
  const lit = hand?.lifted == null ? null : [...hand.tiles, hand.drawn][hand.lifted];
  return (
    <>
      <JingPanel deal={deal} lit={lit} />
      <nav class="region corner" style={{ ...layout.corner }}>{corner}</nav>
      {sitters.map((sitter, seat) => (
        <Seat key={seat} deal={deal} seat={seat} position={positionOf(seat, near, players)} sitter={sitter} lit={lit} />
      ))}
      <Centre deal={deal} near={near} title={title} />
      <Hand jing={deal.jing} {...hand ?? { tiles: Array(deal.seats[near].concealed).fill(null), drawn: null }} />
      <Fitted box={layout.prompt} class="prompt">{prompt}</Fitted>
      {call && <CallSign key={`${deal.finished}${call.id}${call.seat}`} call={call} near={near} players={players} />}
      {overlay && <div class="region overlay" style={{ ...layout.overlay }}>{overlay}</div>}
      {children}
    </>
  );
}

/** The table, for live play and for replays alike. It draws what it is given and knows no rule. */
export function Board(props: BoardProps) {
  return (
    <Stage ownMelds={props.deal.seats[props.near].melds.length} players={props.deal.seats.length}>
      <Felt {...props} />
    </Stage>
  );
}
