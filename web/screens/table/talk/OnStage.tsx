/** Talking during play: the talk button, the portraits that open the props, and their tray. */

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "core/text/language.ts";
import { box, CONTROL, type Layout } from "parts/board/layout/boxes.ts";
import { positionOf } from "parts/board/layout/index.ts";
import { useLayout } from "parts/board/Stage.tsx";
import type { Turn } from "parts/play/turn.ts";
import { useTimeout } from "parts/ui/hooks.ts";
import { Icon } from "parts/ui/Icon.tsx";
import { isMuted } from "parts/voice/listening.ts";
import type { Table } from "../context.ts";
import { openPanel } from "../panels.tsx";
import { hasCompany } from "./lines.ts";
import { MuteButton, Props } from "./PersonSheet.tsx";
import { TalkButton } from "./TalkButton.tsx";
import { chatButtons, unreadLines } from "./unread.ts";

const TRAY_MS = 8000;
const [TALK_WIDTH, TALK_HEIGHT, GAP] = [72, 58, 4];
/** More between the talk button and 过, so that a thumb cannot take one for the other. */
const CLAIM_GAP = { ample: 20, tight: 12 };
/** About what each group of a ready hand's waits needs. */
const WAIT_WIDTH = 125;
const TRAY_WIDTH = { least: 5 * CONTROL + 6, most: 340 };

export interface PropChoice {
  /** Whom the props are for, while it is open. */
  seat: number | null;
  open(seat: number | null): void;
}

/** A claim, a hint or a lifted tile takes the tray's place at once. Left alone, it closes by itself. */
export function useTray(displaced: boolean, turn: Turn): PropChoice {
  const [opened, setOpened] = useState<{ seat: number } | null>(null);
  useLayoutEffect(() => void ((displaced || turn.lifted !== null) && setOpened(null)), [displaced, turn.lifted]);
  useTimeout(() => setOpened(null), opened && TRAY_MS, [opened]);
  return {
    seat: displaced ? null : opened?.seat ?? null,
    open: (seat) => setOpened(seat === null ? null : { seat }),
  };
}

/**
 * It is small beside a claim, or where the rest of its row is narrower than `wanted`. A claim with too many buttons even
 * for that sends it to the player's own portrait, clear of the name.
 */
function talkBox({ prompt, shape, large, places: [{ plate }] }: Layout, turn: Turn, wanted: number) {
  const [right, bottom] = [prompt.left + prompt.width, prompt.top + prompt.height - 3];
  if (shape === "roomy") return box(right + GAP, bottom - TALK_HEIGHT, TALK_WIDTH + 12, TALK_HEIGHT);
  const { calls } = turn,
    wide = calls.filter(({ verb }) => verb === "win" || verb === "chow" || verb === "kong" && turn.mayDiscard);
  if (calls.length > 3 || wide.length > 1) {
    return large
      ? box(plate.left, plate.top, CONTROL, CONTROL)
      : box(plate.left + 2, plate.top - GAP, CONTROL + 8, CONTROL);
  }
  const narrow = prompt.width - TALK_WIDTH - GAP < wanted;
  const [width, height] = calls.length || turn.asking || narrow ? [CONTROL, CONTROL] : [TALK_WIDTH, TALK_HEIGHT];
  return box(right - width, bottom - height, width, height);
}

/** Where the talk button stands, if anywhere, and how much of the prompt's last row that takes. */
export function useTalkPlace(table: Table, turn: Turn, trayOpen: boolean, hinting: boolean) {
  const { hand } = table.you, waits = turn.lifted === null ? hand?.waits : hand?.waits_after[turn.tiles[turn.lifted]];
  const wanted = trayOpen ? TRAY_WIDTH.least : WAIT_WIDTH * (waits?.length ?? 0);
  const layout = useLayout(), place = talkBox(layout, turn, layout.large ? 0 : wanted), { prompt } = layout;
  if (!hasCompany(table) || (hinting && layout.shape !== "roomy")) return { place: null, taken: 0 };
  const inPrompt = place.left > prompt.left + prompt.width / 2 && place.left < prompt.left + prompt.width;
  const gap = turn.calls.length > 2 || turn.asking ? CLAIM_GAP.tight : turn.calls.length ? CLAIM_GAP.ample : GAP;
  return { place, taken: inPrompt ? place.width + gap : 0 };
}

function PortraitButtons({ table, tray, disabled }: { table: Table; tray: PropChoice; disabled: boolean }) {
  const { places } = useLayout(), { you, names, room } = table;
  const quiet = chatButtons.value > 0 || !unreadLines(table).length;
  return (
    <>
      {names.map((name, seat) => {
        const { plate } = places[positionOf(seat, you.seat ?? 0, names.length)], own = seat === you.seat;
        if (own && !hasCompany(table)) return null;
        const mark = own ? "chat" : isMuted(room.seats[seat].speaker) && "muted";
        return (
          <button
            type="button"
            key={seat}
            class={own && quiet ? "region plate-button quiet-mark" : "region plate-button"}
            style={{ ...plate }}
            aria-label={own ? t("聊天", "Chat") : t(`给${name}送道具`, `Props for ${name}`)}
            aria-expanded={own ? undefined : tray.seat === seat}
            disabled={disabled && !own}
            onClick={() => own ? openPanel.value = "chat" : tray.open(tray.seat === seat ? null : seat)}
          >
            {mark && <Icon name={mark} />}
          </button>
        );
      })}
    </>
  );
}

function PropTray(
  { table, seat, tray, taken, myTurn }: {
    table: Table;
    seat: number;
    tray: PropChoice;
    taken: number;
    myTurn: boolean;
  },
) {
  const { prompt } = useLayout(), { speaker } = table.room.seats[seat], name = table.names[seat];
  const width = Math.min(prompt.width - taken, TRAY_WIDTH.most),
    left = prompt.left + (prompt.width - taken - width) / 2;
  return (
    <div class="region prop-tray" style={{ ...prompt, left, width }}>
      <div class="row" style={{ marginRight: -taken }}>
        <p class="grow">
          {myTurn && <b class="one-line">{t("轮到你出牌", "Your turn")}</b>}
          <bdi class="one-line">{t(`送给${name}`, `For ${name}`)}</bdi>
        </p>
        {speaker && <MuteButton speaker={speaker} />}
      </div>
      <Props table={table} seat={seat} onToss={() => tray.open(seat)} />
    </div>
  );
}

export function OnStage(
  { table, turn, tray, hinting }: { table: Table; turn: Turn; tray: PropChoice; hinting: boolean },
) {
  const { place, taken } = useTalkPlace(table, turn, tray.seat !== null, hinting);
  return (
    <>
      <PortraitButtons table={table} tray={tray} disabled={hinting || turn.asking || turn.calls.length > 0} />
      {tray.seat !== null && (
        <PropTray table={table} seat={tray.seat} tray={tray} taken={taken} myTurn={turn.mayDiscard} />
      )}
      {place && <TalkButton table={table} compact={place.width < TALK_WIDTH} style={{ ...place }} />}
    </>
  );
}
