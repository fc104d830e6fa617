import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { RequestInfo, VoteInfo } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { called } from "core/text/players.ts";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { Sheet } from "parts/ui/Sheet.tsx";
import { guardWholeScreen } from "parts/ui/tap_guard.ts";
import { type Table, useSecondsLeft } from "./context.ts";

export function endingNote(): string {
  return t(
    "打完的局照常算分，没打完的这一局不算。",
    "Finished deals keep their scores. An unfinished deal does not count.",
  );
}

function Question(
  { table, title, detail, warning, answers = [t("不同意", "No"), t("同意", "Agree")], onAnswer, onClose }: {
    table: Table;
    title: string;
    detail: string;
    warning?: string;
    answers?: [no: string, yes: string];
    onAnswer: (agree: boolean) => void;
    onClose?: () => void;
  },
) {
  const armed = useArmed();
  const left = useSecondsLeft(table);
  const answered = useRef(false);
  const answer = (agree: boolean) => {
    answered.current = true;
    onAnswer(agree);
  };
  // Another's answer, or the clock, can take the question away.
  useLayoutEffect(() => () => answered.current || guardWholeScreen(), []);
  return (
    <Sheet title={title} onClose={onClose ?? (() => answer(false))}>
      <p>{detail}</p>
      {warning && <p class="warning">{warning}</p>}
      {left !== null && !!table.you.hand?.options.length && (
        <p class="warning">{t(`正轮到你，还剩 ${left} 秒`, `It is your move: ${left} s left`)}</p>
      )}
      <div class="row">
        <Button class="grow" disabled={!armed} onClick={() => answer(false)}>{answers[0]}</Button>
        <Button class="primary grow" disabled={!armed} onClick={() => answer(true)}>{answers[1]}</Button>
      </div>
    </Sheet>
  );
}

function Consent({ table, request }: { table: Table; request: RequestInfo }) {
  const owner = table.names[request.seat];
  const detail = request.seat === table.you.seat
    ? t(
      "对方想接着打你的座位，会看到你的牌。是你自己换了手机，或者说好了换人，再同意。",
      "They would take over your seat and see your tiles. Agree only if that is you on another phone, or you asked them to.",
    )
    : table.room.seats[request.seat].person
    ? t(
      `对方想接着打 ${owner} 的座位，会看到这个座位的牌。是本人换了手机，或者说好了换人，再同意。`,
      `They would take over ${owner}'s seat and see its tiles. Agree only if ${owner} has changed phones, or asked them to.`,
    )
    : t("房主先前请对方离开过座位，或者禁过言。", "The host removed or silenced them earlier.");
  return (
    <Question
      table={table}
      title={t(`${request.name} 想上桌`, `${request.name} asks for a seat`)}
      detail={detail}
      onAnswer={(agree) => table.line.tell({ type: "consent", request: request.id, agree })}
    />
  );
}

function Ballot({ table, vote }: { table: Table; vote: VoteInfo }) {
  const left = useSecondsLeft(table, vote.closes);
  const proposer = called(vote.proposer);
  return (
    <Question
      table={table}
      title={t(`${proposer} 提议提前结束`, `${proposer} proposes to end the match`)}
      detail={endingNote()}
      warning={t(`${left} 秒内不回答，就算不同意。`, `No answer within ${left} s counts as no.`)}
      onAnswer={(agree) => table.line.tell({ type: "vote_end", agree, vote: vote.number })}
    />
  );
}

function LostSeat({ table, seat }: { table: Table; seat: number }) {
  const [closed, setClosed] = useState(false);
  const { room, line, names } = table;
  const now = room.seats[seat].person ? t(`现在是 ${names[seat]} 在坐。`, ` ${names[seat]} has it now.`) : "";
  return closed ? null : (
    <Question
      table={table}
      title={t("你的座位给了别人", "Your seat was given away")}
      detail={t("你离线的时候，桌上的人同意了换人。", "The others agreed to it while you were offline.") + now}
      answers={[t("不用了", "Leave it"), t("坐回去", "Take it back")]}
      onAnswer={(back) => line.tell(back ? { type: "sit", name: called(nickname.value), seat } : { type: "leave" })}
      onClose={() => setClosed(true)}
    />
  );
}

/** How an open vote stands, for those who have answered or only watch. */
export function VoteNews({ table, vote }: { table: Table; vote: VoteInfo }) {
  const ayes = table.room.seats.filter((seat) => seat.end_vote).length, left = useSecondsLeft(table, vote.closes);
  return (
    <>
      {t(`表决提前结束，已有 ${ayes} 人同意`, `Voting to end: ${ayes} in favour`)}
      <span aria-hidden="true">{t(`，最多再等 ${left} 秒`, `, ${left} s at most`)}</span>
    </>
  );
}

/** What the table asks of a person: to take a seat back, to let someone into one, or to end the match. */
export function Questions({ table }: { table: Table }) {
  const { room: { requests, seats, vote }, you: { seat, lost_seat: lost, newcomer } } = table;
  if (seat === null) return lost === null ? null : <LostSeat table={table} seat={lost} />;
  // A vote lapses, so it comes first.
  if (vote && !newcomer && seats[seat].end_vote === null) return <Ballot key={vote.number} table={table} vote={vote} />;
  const request = requests.find((each) => each.asked.includes(seat));
  return request ? <Consent key={request.id} table={table} request={request} /> : null;
}
