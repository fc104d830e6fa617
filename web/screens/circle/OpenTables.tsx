import type { OpenTable } from "core/generated/messages.ts";
import { facesOf } from "core/faces.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { dealOf, shortage } from "core/text/words.ts";
import { seatWish } from "parts/circle/seat_wish.ts";
import { Likeness } from "parts/people/Likeness.tsx";
import { Portrait } from "parts/people/Portrait.tsx";
import { type Circle, hasFreeSeat, memberOf } from "./circle.ts";

function progress({ phase, seats, played, deals }: OpenTable): string {
  const people = seats.filter(({ member }) => member).length, missing = seats.length - people;
  if (phase === "over") return t("打完了", "Finished");
  if (phase !== "lobby") return dealOf(Math.min(played + 1, deals), deals);
  return shortage(seats.length, missing);
}

function TableCard({ circle, table }: { circle: Circle; table: OpenTable }) {
  const { id, seats } = table, botFaces = facesOf(seats);
  const isMine = seats.some(({ member }) => member === circle.me);
  const hasRoom = !isMine && hasFreeSeat(table);
  const names = seats.flatMap(({ member }) => member ? [memberOf(circle, member).name] : []);
  return (
    <a
      class="card paper circle-table row"
      href={addressOf(`/t/${id}`)}
      onClick={() => seatWish.value = hasRoom ? { table: id, name: memberOf(circle, circle.me).name } : null}
    >
      <span class="circle-seats">
        {seats.map(({ member, bot }, seat) =>
          member
            ? <Likeness key={seat} person={memberOf(circle, member)} />
            : bot
            ? <Portrait key={seat} face={botFaces[seat]} />
            : <span key={seat} class="circle-chair" />
        )}
      </span>
      <span class="circle-words">
        <b>{progress(table)}</b>
        <span class="note one-line">{names.join(t("、", ", "))}</span>
      </span>
      <span class={isMine || hasRoom ? "button small primary" : "button small"}>
        {isMine ? t("回桌", "Return") : hasRoom ? t("坐下", "Sit") : t("旁观", "Watch")}
      </span>
    </a>
  );
}

/** Those that wait for players first. */
export function OpenTables({ circle }: { circle: Circle }) {
  const tables = ["lobby", "playing", "over"].flatMap((stage) =>
    circle.tables.filter(({ phase }) => phase.replace("settled", "playing") === stage)
  );
  return <>{tables.map((table) => <TableCard key={table.id} circle={circle} table={table} />)}</>;
}
