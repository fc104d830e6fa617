import "./board.css";
import "./rack.css";
import "./seat.css";
import "./signs.css";
import "./large.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DealView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { useShippedVoices } from "../sound/announce.ts";
import { Coins } from "./Coins.tsx";
import { type Clock, Compass } from "./Compass.tsx";
import { Hand, type HandProps, piecesShown } from "./Hand.tsx";
import { JingPanel } from "./JingPanel.tsx";
import { FED_MELD } from "./layout/boxes.ts";
import { positionOf } from "./layout/index.ts";
import { usePlayEffects } from "./motion.ts";
import { WholeTable } from "./WholeTable.tsx";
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

function Felt(props: BoardProps & { onOverview: () => void }) {
  const { deal, near, sitters, hand, overlay, active = deal.finished && !deal.win ? null : deal.turn } = props;
  const layout = useLayout(), players = deal.seats.length;
  useShippedVoices(sitters.map(({ face }) => face));
  const call = usePlayEffects(deal, near, layout.scale), feat = useFeat(deal, call !== null), sign = call ?? feat;
  const lit = hand?.lifted == null ? null : piecesShown(hand)[hand.lifted]?.tile;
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
          onOverview={layout.overview && props.onOverview}
        />
      ))}
      <JingPanel deal={deal} round={props.round} lit={lit} />
      {layout.overview && (
        <button
          type="button"
          class="region overview-button plaque"
          style={{ ...layout.overview }}
          onClick={props.onOverview}
        >
          {t("全桌", "All")}
        </button>
      )}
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
  const { deal: { seats }, sitters, near, scene } = props;
  const [overview, setOverview] = useState(false), racks = [0, 0, 0, 0];
  seats.forEach(({ melds }, seat) => {
    const open = seat === near ? 0 : sitters[seat].tiles?.length ?? 0;
    racks[positionOf(seat, near, seats.length)] = melds.length + open / FED_MELD;
  });
  return (
    <>
      <Stage racks={racks} players={seats.length} scene={scene}>
        <Felt {...props} onOverview={() => setOverview(true)} />
      </Stage>
      {overview && <WholeTable {...props} onClose={() => setOverview(false)} />}
    </>
  );
}
