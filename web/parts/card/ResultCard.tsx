import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { ResultCard } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { signed } from "core/text/words.ts";
import { atTable, byName, type Person } from "../people/person.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { PictureSheet } from "./PictureSheet.tsx";
import { resultPicture } from "./result_picture.tsx";
import { titleName } from "./words.ts";

/** A match, with the reader's seat in it, or a pad. */
type Subject = { match: string; me: number | null } | { pad: string };

export function described({ rows }: ResultCard, people: Person[]): string {
  return rows.map(({ place, total, titles }) => [people[place].name, signed(total), ...titles.map(titleName)].join(" "))
    .join(t("；", "; "));
}

async function compose(subject: Subject) {
  const ofPad = "pad" in subject, me = ofPad ? null : subject.me;
  const card =
    await (ofPad ? api("pad_card", { pad_id: subject.pad }) : api("match_card", { match_id: subject.match }));
  const { players, best } = card;
  const people = ofPad ? players.map(({ name }) => byName(name)) : atTable(players, me);
  const bestWinner = best ? playerNames(players.map(() => best.winner), me)[best.place] : "";
  return { picture: resultPicture(card, people, bestWinner), description: described(card, people) };
}

export function ResultCardButton({ of }: { of: Subject }) {
  const [open, setOpen] = useState(false);
  const label = t("晒战绩", "Result card");
  return (
    <>
      <Button class="show-card" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {label}
      </Button>
      {open && <PictureSheet title={label} compose={() => compose(of)} onClose={() => setOpen(false)} />}
    </>
  );
}
