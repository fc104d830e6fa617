/** People change places, or one replaces another. Each keeps his own points. */

import { useState } from "preact/hooks";
import type { PadView } from "core/generated/messages.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { confirm, mayDrop } from "parts/ui/confirm.tsx";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { unsavedDraft, withSeat } from "./draft.ts";
import { Key } from "./parts.tsx";
import { numberOf, whoLeft } from "./people.ts";
import type { Change } from "./usePad.ts";

function Newcomer({ title, seated, waiting, onName, onNobody, onClose }: {
  title: string;
  seated: string[];
  waiting: string[];
  onName: (name: string) => void;
  onNobody?: () => void;
  onClose: () => void;
}) {
  const [name, setName] = useState("");
  const taken = seated.includes(name.trim());
  return (
    <Sheet title={title} onClose={onClose}>
      {waiting.map((each) => (
        <Button key={each} onClick={() => onName(each)}>
          <bdi>{each}</bdi>
        </Button>
      ))}
      <Form class="row" onSubmit={() => onName(name.trim())}>
        <Input
          class="grow"
          aria-label={t("新来的人", "A newcomer")}
          placeholder={t("新来的人叫什么", "A newcomer's name")}
          value={name}
          onInput={setName}
        />
        <Button type="submit" class="primary pad-fixed" disabled={!name.trim() || taken}>{t("上桌", "Seat")}</Button>
      </Form>
      {taken && <p class="warning" role="status">{t("这个人已经在桌上了", "That person is already seated")}</p>}
      {onNobody && <Button onClick={onNobody}>{t("没人接，少一个人打", "Nobody; play with one fewer")}</Button>}
    </Sheet>
  );
}

export function SeatsSheet({ pad, change, onClose }: { pad: PadView; change: Change; onClose: () => void }) {
  const [names, setNames] = useState(pad.names);
  const [lifted, lift] = useState<number | null>(null);
  const [filling, fill] = useState<number | null>(null);
  const changed = JSON.stringify(names) !== JSON.stringify(pad.names);
  const waiting = [...pad.names, ...whoLeft(pad).map((person) => pad.people[person])].filter((name) =>
    !names.includes(name)
  );

  function seat(next: string[]) {
    setNames(next);
    lift(null);
    fill(null);
  }

  function tap(place: number) {
    if (lifted === null) return lift(place);
    seat(withSeat(withSeat(names, place, names[lifted]), lifted, names[place]));
  }

  async function save() {
    const title = t(`第 ${numberOf(pad)} 局还没记完`, `Deal ${numberOf(pad)} is half entered`);
    const detail = t("换座以后，这一局要重新记。", "After a change of seats it must be entered afresh.");
    if (unsavedDraft(pad) && !await confirm({ title, detail, yes: t("还是换", "Change anyway") })) return;
    const rules = { ...pad.rules, players: names.length };
    await change("change_pad_setup", { body: { names, rules, newcomers: names.map((_, place) => place) } });
    onClose();
  }

  return (
    <Sheet
      title={t("换座、换人", "Change seats or people")}
      onClose={async () => await mayDrop(changed) && onClose()}
      foot={<Button class="primary grow" disabled={!changed} request={save}>{t("保存", "Save")}</Button>}
    >
      <p class="note" role="status">
        {lifted === null
          ? t(
            "按出牌的顺序排。点两个人就互换座位，分数跟着人走。",
            "In the order of play. Tap two people to exchange them; each keeps their points.",
          )
          : t(
            `${names[lifted]}和谁换？点那个人。分数跟着人走，不会弄混。`,
            `Now tap whoever changes places with ${names[lifted]}. Each keeps their points.`,
          )}
      </p>
      <ol class="pad-seats">
        {names.map((name, place) => (
          <li key={place} class="row" aria-label={name}>
            <b class="pad-number">{place + 1}</b>
            <Key on={place === lifted} onClick={() => tap(place)}>
              <bdi>{name}</bdi>
              <Icon name="swap" />
            </Key>
            <Button class="small pad-fixed" onClick={() => fill(place)}>{t("换人", "Replace")}</Button>
          </li>
        ))}
      </ol>
      {names.length < MOST_PLAYERS && (
        <Button onClick={() => fill(names.length)}>
          <Icon name="plus" />
          {t("加一个人", "Add a player")}
        </Button>
      )}
      {filling !== null && (
        <Newcomer
          title={filling < names.length
            ? t(`谁来替${names[filling]}？`, `Who replaces ${names[filling]}?`)
            : t("谁来加入？", "Who joins?")}
          seated={names}
          waiting={waiting}
          onName={(name) => seat([...names.slice(0, filling), name, ...names.slice(filling + 1)])}
          onNobody={filling < names.length && names.length > FEWEST_PLAYERS
            ? () => seat(names.filter((_, place) => place !== filling))
            : undefined}
          onClose={() => fill(null)}
        />
      )}
    </Sheet>
  );
}
