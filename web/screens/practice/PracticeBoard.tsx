import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { facesOf } from "core/faces.ts";
import type { OwnFrame, Player } from "core/generated/messages.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { botTag, playerNames } from "core/text/players.ts";
import { Board } from "parts/board/Board.tsx";
import type { HandProps } from "parts/board/Hand.tsx";
import { HandButton } from "parts/board/HandButton.tsx";
import { ownPortrait } from "parts/people/Portrait.tsx";
import { beforeTurning, DealEnd } from "parts/play/DealEnd.tsx";
import type { Turn } from "parts/play/turn.ts";
import { useTimeout } from "parts/ui/hooks.ts";
import { IconButton } from "parts/ui/Icon.tsx";
import { leave } from "./Loading.tsx";

const PAUSE_MS = { slow: 1600, normal: 900, fast: 350 };

/** Counts up to `target` at the table's pace, and starts from `first` again for another `run`. */
export function usePaced(run: unknown, first: number, target: number): number {
  const [stored, store] = useState({ run, at: first });
  const at = Math.min(target, stored.run === run ? stored.at : first);
  const pause = at === target ? null : PAUSE_MS[tableSettings.peek().pace];
  useTimeout(() => store({ run, at: at + 1 }), pause, [run, at, target]);
  return at;
}

/** The engine knows nothing of who is practising. */
export function withMyPortrait(players: Player[]): Player[] {
  return players.map((each) => each.bot ? each : { ...each, portrait: ownPortrait() });
}

/** The real table, for one player and no clock. */
export function PracticeBoard({ frame: { deal, hand }, seat, players, levels, turn, overlay, scene, onEnd, ...given }: {
  frame: OwnFrame;
  seat: number;
  players: Player[];
  /** Whether the bots wear their levels. */
  levels?: boolean;
  turn: Turn;
  /** Where the hand differs from that of plain play. */
  hand?: Partial<HandProps>;
  overlay?: ComponentChildren;
  scene?: string;
  /** Called when a finished deal has had its moment. */
  onEnd?: () => void;
  /** What lies above the hand. */
  children?: ComponentChildren;
}) {
  const names = playerNames(players, seat), faces = facesOf(withMyPortrait(players));
  const sitters = players.map(({ bot }, each) => ({
    name: names[each],
    face: faces[each],
    score: deal.points[each],
    level: levels && bot ? botTag(bot) : undefined,
  }));
  return (
    <Board
      deal={onEnd ? beforeTurning(deal) : deal}
      near={seat}
      sitters={sitters}
      active={hand.options.length ? seat : undefined}
      hand={{ ...hand, ...turn.held, ...given.hand }}
      // With no buttons beside it, the prompt always has the room of a busy table.
      scene={deal.win ? "ended won" : deal.finished ? "ended" : `busy ${scene ?? ""}`}
      corner={
        <>
          <HandButton sort={turn.sort} />
          <IconButton name="close" label={t("退出", "Leave")} onClick={leave} />
        </>
      }
      prompt={!deal.finished && <div class="prompting">{given.children}</div>}
      overlay={overlay}
    >
      {deal.finished && onEnd && <DealEnd sitters={sitters} me={seat} deal={deal} onEnd={onEnd} />}
    </Board>
  );
}
