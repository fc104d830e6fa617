import { useState } from "preact/hooks";
import { COLOURS } from "core/faces.ts";
import type { ChatLine } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { called } from "core/text/players.ts";
import { Portrait } from "parts/people/Portrait.tsx";
import { widthOf } from "parts/ui/ColumnName.tsx";
import type { Table } from "../context.ts";
import { fade, showFor } from "./fresh.ts";
import { wordsOf } from "./lines.ts";
import { Speaker } from "./Speaker.tsx";
import { SpeechButton } from "./SpeechButton.tsx";

/** In Chinese characters. A line is cut only where that hides more than the word 全文 would. */
const SHOWN = 20, WHOLE = 24;
const OPENED_MS = 20_000;

function beginning(words: string): string {
  const characters = [...words];
  while (widthOf(characters.join("")) > SHOWN) characters.pop();
  const cut = characters.join(""), inWord = /[\w'’]/.test(words[cut.length]);
  return (inWord && cut.replace(/[\w'’]{1,15}$/, "") || cut).trimEnd();
}

function Words({ line }: { line: ChatLine }) {
  const [opened, setOpened] = useState(false), words = wordsOf(line);
  const who = line.seat === null && (
    <span class="spoken-words">
      <Speaker line={line} />
    </span>
  );
  if (widthOf(words) <= WHOLE) {
    return (
      <p class="written">
        {who}
        <bdi>{words}</bdi>
      </p>
    );
  }
  function toggle() {
    if (opened) return fade(line);
    setOpened(true);
    showFor(line, OPENED_MS);
  }
  return (
    <button type="button" class="written" aria-expanded={opened} onClick={toggle}>
      {who}
      <bdi>{opened ? words : `${beginning(words)}…`}</bdi>
      {!opened && <u>{t("全文", "more")}</u>}
    </button>
  );
}

/** What somebody has just written or said, in his seat's colour. */
export function Bubble({ table, line }: { table: Table; line: ChatLine }) {
  const face = line.seat === null ? undefined : table.faces[line.seat];
  return (
    <div
      class="said"
      role="status"
      data-by={face}
      data-name={face && !line.speech ? called(line.name) : undefined}
      style={{ "--seat": face && COLOURS[face] }}
    >
      {face && <Portrait face={face} />}
      {line.speech
        ? (
          <SpeechButton table={table} line={line}>
            <Speaker line={line} />
          </SpeechButton>
        )
        : <Words line={line} />}
    </div>
  );
}
