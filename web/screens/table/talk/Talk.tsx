import "./chat.css";
import "./talk_button.css";
import "./props.css";
import "./bubbles.css";
import "./recorder.css";
import { useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { COLOURS } from "core/faces.ts";
import type { ChatLine } from "core/generated/messages.ts";
import { useHoldUpdate } from "core/offline/index.ts";
import type { Table } from "../context.ts";
import { openPanel } from "../panels.tsx";
import { useIncoming } from "./incoming.ts";
import { Bubble } from "./Bubble.tsx";
import { ChatSheet } from "./ChatSheet.tsx";
import { Flights, onStage } from "./Flights.tsx";
import { fresh } from "./fresh.ts";
import { useTalkKey } from "./gestures.ts";
import { playing, waiting } from "./hearing.ts";
import { isShown } from "./lines.ts";
import { outbox, useOutbox } from "./outbox.ts";
import { PersonSheet, picked, sitterAt } from "./PersonSheet.tsx";
import { portraitOf, usePlacing } from "./placing.ts";
import { hold, microphoneTrouble } from "./recording.ts";
import { RemarkBubble, useRemark } from "./Remark.tsx";
import { Recorder, Unsent } from "./Sending.tsx";

/**
 * One for each person's voice and one for his words. Watchers share theirs, so a crowd cannot fill the screen.
 * Voices come first, and so get the places beside the portraits.
 */
function bubbles(): ChatLine[] {
  const lines = [
    ...playing.value ? [playing.value.message.line] : [],
    ...waiting.value.map(({ line }) => line),
    ...fresh.value.filter(({ prop }) => !prop).reverse(),
  ].filter(isShown);
  const kindOf = ({ seat, speech }: ChatLine) => `${seat} ${!speech}`;
  return lines.filter((line, at) => lines.findIndex((each) => kindOf(each) === kindOf(line)) === at)
    .sort((a, b) => +!a.speech - +!b.speech || a.number - b.number);
}

/** The portrait of whoever is being heard sends out ripples, on whichever screen it is. */
function useRipples({ faces }: Table) {
  const seat = playing.value?.sounding ? playing.value.message.line.seat : null;
  useLayoutEffect(() => {
    if (seat === null) return;
    const portrait = portraitOf(faces[seat]) as HTMLElement | null;
    portrait?.style.setProperty("--ripple", COLOURS[faces[seat]]);
    portrait?.setAttribute("data-speaking", "");
    return () => portrait?.removeAttribute("data-speaking");
  });
}

/** The settlement and the standings are also shown away from a table, so their portraits know nothing of props. */
function useResultPortraits(table: Table) {
  useEffect(() => {
    function onClick({ target }: MouseEvent) {
      const portrait = (target as Element).closest(
        ".outcome-others .portrait, .ranking li .portrait, .outcome-total .portrait",
      );
      const seat = table.faces.findIndex((face) => face === portrait?.getAttribute("data-face"));
      if (seat >= 0 && seat !== table.you.seat) picked.value = sitterAt(table, seat);
    }
    addEventListener("click", onClick);
    return () => removeEventListener("click", onClick);
  });
}

/** All that is said, over whichever screen the table is showing. */
export function Talk({ table }: { table: Table }) {
  useIncoming(table);
  useOutbox(table);
  useTalkKey(table);
  useRipples(table);
  useResultPortraits(table);
  useEffect(() => () => {
    picked.value = microphoneTrouble.value = null;
  }, [table.line]);
  useEffect(() => {
    if (microphoneTrouble.value) openPanel.value = "chat";
  }, [microphoneTrouble.value]);
  const held = useComputed(() => hold.value !== null).value, [unsent] = outbox.value, lines = bubbles();
  const remark = useRemark(table);
  useHoldUpdate(held || !!unsent);
  const layer = usePlacing(held || !!unsent || lines.length > 0 || !!remark);
  return (
    <>
      {!onStage.value && <Flights table={table} />}
      <div class="floating" ref={layer}>
        {held ? <Recorder /> : unsent && <Unsent table={table} message={unsent} />}
        {lines.map((line) => <Bubble key={line.number} table={table} line={line} />)}
        {remark && <RemarkBubble key={remark.key} table={table} remark={remark} />}
      </div>
      {openPanel.value === "chat" && <ChatSheet table={table} />}
      {picked.value && <PersonSheet table={table} who={picked.value} />}
    </>
  );
}
