/** Where the reader is in the rulebook. It goes by the text, and not by pixels, so it fits a turned phone too. */

import { remembered } from "core/storage.ts";

interface ReadingPlace {
  /** Which of the landmarks begins at or above the top, and how far above. */
  landmark: number;
  offset: number;
  unfolded: number[];
}

const LANDMARKS = ".book-table, .book-chapter, .book-entry, .folded";
const lastPlace = remembered<ReadingPlace | null>("rulebookPlace", null);

export function scrollerOf(element: Element): Element {
  return element.closest(".sheet-body, .page-body")!;
}

/** How far `place` lies below the top of its scroller. */
export function offsetOf(place: Element): number {
  return place.getBoundingClientRect().top - scrollerOf(place).getBoundingClientRect().top;
}

function placeIn(book: Element): ReadingPlace {
  const offsets = [...book.querySelectorAll(LANDMARKS)].map(offsetOf);
  const landmark = Math.max(0, offsets.filter((offset) => offset <= 0).length - 1);
  const unfolded = [...book.querySelectorAll("details")].flatMap((fold, index) => fold.open ? [index] : []);
  return { landmark, offset: offsets[landmark], unfolded };
}

/** Notes the reader's place as he leaves the page, or when the returned function is called. */
export function keepPlace(book: Element): () => void {
  const note = () => lastPlace.value = placeIn(book);
  addEventListener("pagehide", note);
  document.addEventListener("visibilitychange", note);
  return () => {
    removeEventListener("pagehide", note);
    document.removeEventListener("visibilitychange", note);
    note();
  };
}

export function returnToPlace(book: Element) {
  const place = lastPlace.peek(), landmark = place && book.querySelectorAll(LANDMARKS)[place.landmark];
  if (!place || !landmark) return;
  book.querySelectorAll("details").forEach((fold, index) => fold.open = place.unfolded.includes(index));
  scrollerOf(book).scrollTop += offsetOf(landmark) - place.offset;
}

/** Whether the reader has come back to this entry of the browser's history, whose topic he has then seen. */
export function isRevisit(): boolean {
  const seen = Boolean(history.state?.rulebookSeen);
  history.replaceState({ ...history.state, rulebookSeen: true }, "");
  return seen;
}
