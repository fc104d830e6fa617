import { t } from "../text/language.ts";
import { useArmed } from "../ui/hooks.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { type Table, useSecondsLeft } from "./context.ts";

export function endingNote(): string {
  return t(
    "打完的局照常算分，没打完的这一局不算。",
    "Finished deals keep their scores. An unfinished deal does not count.",
  );
}

function Question({ table, title, detail, onAnswer }: {
  table: Table;
  title: string;
  detail: string;
  onAnswer: (agree: boolean) => void;
}) {
  const armed = useArmed();
  const left = useSecondsLeft(table);
  return (
    <Sheet title={title} onClose={() => onAnswer(false)}>
      <p>{detail}</p>
      {left !== null && !!table.you.hand?.options.length && (
        <p class="warning">{t(`正轮到你，还剩 ${left} 秒`, `It is your move: ${left} s left`)}</p>
      )}
      <div class="row">
        <button type="button" class="button grow" disabled={!armed} onClick={() => onAnswer(false)}>
          {t("不同意", "No")}
        </button>
        <button type="button" class="button primary grow" disabled={!armed} onClick={() => onAnswer(true)}>
          {t("同意", "Agree")}
        </button>
      </div>
    </Sheet>
  );
}

/** What the table asks of a seated player: to let someone into a seat, or to end the match. */
export function Questions({ table }: { table: Table }) {
  const { room, you: { seat }, line, names } = table;
  if (seat === null) return null;
  const request = room.requests.find((each) => each.needs_consent && !each.consents.includes(seat));
  if (request) {
    const owner = names[request.seat];
    return (
      <Question
        key={request.id}
        table={table}
        title={t(`${request.name} 想上桌`, `${request.name} asks for a seat`)}
        detail={room.seats[request.seat].person
          ? t(
            `对方想接着打 ${owner} 的座位，会看到这个座位的牌。是本人换了手机，或者说好了换人，再同意。`,
            `They would take over ${owner}'s seat and see its tiles. Agree only if ${owner} has changed phones, or asked them to.`,
          )
          : t("房主先前请对方离开过座位。", "The host removed them earlier.")}
        onAnswer={(agree) => line.tell({ type: "consent", request: request.id, agree })}
      />
    );
  }
  const proposer = room.seats.findIndex((each) => each.end_vote);
  if (proposer < 0 || room.seats[seat].end_vote !== null) return null;
  return (
    <Question
      table={table}
      title={t(`${names[proposer]} 提议提前结束`, `${names[proposer]} proposes to end the match`)}
      detail={endingNote()}
      onAnswer={(agree) => line.tell({ type: "vote_end", agree })}
    />
  );
}
