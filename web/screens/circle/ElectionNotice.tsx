import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { Election } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { CLOCK, dateWords } from "core/text/words.ts";
import { Likeness } from "parts/people/Likeness.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { useRequest } from "parts/ui/useRequest.ts";
import { type Circle, memberOf, present } from "./circle.ts";

interface Props {
  circle: Circle;
  election: Election;
}

function Ballot({ circle, election: { ballots, may_vote: mayVote }, onClose }: Props & { onClose: () => void }) {
  const [busy, run] = useRequest(), mine = ballots.find(({ voter }) => voter === circle.me)?.candidate;
  const members = present(circle).sort((a, b) => a.number - b.number);
  return (
    <Sheet title={t("另选圈主", "Choose a new owner")} onClose={onClose}>
      <p class="note">
        {t(
          "谁的票过半，马上当圈主；不然第一票以后 7 天，票最多的当。原圈主还留在圈里；他在这之前回来，投票就取消。",
          "More than half the votes decides at once; otherwise the most, 7 days after the first. The old owner stays a member, and cancels the vote by coming back before then.",
        )}
      </p>
      {!mayVote && <p class="warning">{t("进圈满 30 天才能投票。", "You can vote after 30 days in the circle.")}</p>}
      {members.map(({ number, name }) => {
        const backers = ballots.filter(({ candidate }) => candidate === number), isOwner = number === circle.owner;
        const word = isOwner ? t("再等等", "Wait") : t("投票", "Vote");
        return (
          <div key={number} class="row circle-person">
            <Likeness person={memberOf(circle, number)} />
            <span class="circle-words">
              <b class="one-line">{name}</b>
              <span class="note">
                {backers.length
                  ? t(`${backers.length} 票：`, `${backers.length} for: `) +
                    backers.map(({ voter }) => memberOf(circle, voter).name).join(t("、", ", "))
                  : isOwner && t("现在的圈主", "the present owner")}
              </span>
            </span>
            {number === mine ? <span class="badge">{t("已投", "Your vote")}</span> : mayVote && (
              <Button
                class="small"
                aria-label={`${word} ${name}`}
                disabled={busy}
                onClick={() => run(() => api("vote_for_owner", { circle_id: circle.id, body: { member: number } }))}
              >
                {word}
              </Button>
            )}
          </div>
        );
      })}
    </Sheet>
  );
}

/** Shown to the members while their owner has long been gone. */
export function ElectionNotice({ circle, election }: Props) {
  const [open, setOpen] = useState(false), { days_away: days, ballots, closes } = election;
  const owner = memberOf(circle, circle.owner).name, until = closes && dateWords(closes, CLOCK);
  return (
    <>
      <div class="card paper row circle-person">
        <span class="circle-words">
          <b>{t(`圈主${owner} ${days} 天没来了`, `Owner ${owner}: away ${days} days`)}</b>
          <span class="note">
            {until
              ? t(`已有 ${ballots.length} 票，${until} 截止`, `Voting until ${until}`)
              : t("大家可以另选一位", "The members can choose another")}
          </span>
        </span>
        <Button class="small" onClick={() => setOpen(true)}>{t("选圈主", "Choose")}</Button>
      </div>
      {open && <Ballot circle={circle} election={election} onClose={() => setOpen(false)} />}
    </>
  );
}
