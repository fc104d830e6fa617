import "./shuffle.css";
import { useEffect, useState } from "preact/hooks";
import type { ShuffleVerdict } from "core/shuffle/verdict.ts";
import { say, t } from "core/text/language.ts";
import { Icon } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "../context.ts";
import { FAULTS } from "./faults.ts";
import { shuffleVerdict, soundAlarm } from "./useWitness.ts";

function verdictAt({ room: { results } }: Table): ShuffleVerdict | null {
  const verdict = shuffleVerdict.value;
  return verdict?.deal === results[results.length - 1].id ? verdict : null;
}

function keeperOf({ room, names, isHost }: Table): string {
  if (room.held && isHost) return t("你这部开桌的手机", "your phone, which holds the table,");
  const holder = names[room.seats.findIndex(({ host }) => host)];
  return room.held
    ? t(`开桌的手机（${holder}）`, `the phone that holds the table (${holder})`)
    : t("服务器", "the server");
}

function Explanation({ table, verdict: { cutters, whole } }: { table: Table; verdict: ShuffleVerdict }) {
  const keeper = keeperOf(table), who = cutters.map((seat) => table.names[seat]).join(t("、", ", "));
  return (
    <ol class="shuffle-sentences stack">
      <li>
        {who
          ? t(
            `发牌前，${keeper}先把洗好的牌封起来，再由${who}各切一次，所以谁也挑不了牌。`,
            `Before the deal, ${keeper} sealed its shuffle, and then each of these cut it, so that none could choose the wall: ${who}.`,
          )
          : t(
            `发牌前，${keeper}先把洗好的牌封起来，再由在场的手机各切一次。`,
            `Before each deal, ${keeper} seals its shuffle, and each phone that is there cuts it.`,
          )}
      </li>
      <li>
        {whole
          ? t(
            "打完拆封，你的手机自己算了一遍：封条、你切的牌、牌墙和你摸到的牌，全都对得上。",
            "Afterwards your own phone worked it all out again: the seal, your cut, the wall and the tiles that you got all agree.",
          )
          : t(
            "这局切牌的时候你还没上桌，或者手机不在线、错过了发牌，所以你的手机不能替这一局作证。",
            "You had no seat yet when this deal was cut, or your phone was away for the cut or the dealing, so it cannot vouch for it.",
          )}
      </li>
      <li>
        {t(
          `这证明不了没人偷看：${keeper}知道所有的牌，有人私下通气也查不出来。`,
          `This does not prove that nobody peeked: ${keeper} knows every tile, and players could tell each other theirs.`,
        )}
      </li>
    </ol>
  );
}

/** A small mark on the settlement, unless the check has failed. */
export function ShuffleMark({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const verdict = verdictAt(table);
  if (!verdict || verdict.faults.length || !table.opened) return null;
  const title = verdict.whole ? t("已验牌", "Verified") : t("未验牌", "Unverified");
  return (
    <>
      <button type="button" class={verdict.whole ? "shuffle-mark whole" : "shuffle-mark"} onClick={() => setOpen(true)}>
        <span>
          <Icon name={verdict.whole ? "shielded" : "shield"} />
          {title}
        </span>
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Explanation table={table} verdict={verdict} />
        </Sheet>
      )}
    </>
  );
}

export function ShuffleAlarm({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const faults = verdictAt(table)?.faults ?? [], title = t("验牌没通过！", "The shuffle failed its check!");
  useEffect(() => void (faults.length && soundAlarm()), [faults.length]);
  if (!faults.length) return null;
  const keeper = keeperOf(table);
  return (
    <div role="alert">
      <button type="button" class="shuffle-alarm row" onClick={() => setOpen(true)}>
        <Icon name="alert" />
        <b class="grow">{title}</b>
        {t("看原因", "Why")}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {faults.map((fault) => <p key={fault} class="warning">{say(FAULTS[fault])}</p>)}
          <p>
            {t(
              `发牌的是${keeper}。问问别人的手机是不是也这样；要是不止一次，就别再信这一桌的牌了。`,
              `It was ${keeper} that dealt. Ask whether the others' phones say the same. If it happens again, do not trust this table.`,
            )}
          </p>
        </Sheet>
      )}
    </div>
  );
}
