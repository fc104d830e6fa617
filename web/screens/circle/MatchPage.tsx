import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { MatchDetail } from "core/generated/messages.ts";
import { addressOf, goBackOr } from "core/router.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { winName } from "core/text/words.ts";
import { DealLink, DealNames } from "parts/records/DealRows.tsx";
import { Button, Input } from "parts/ui/controls.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Points } from "parts/ui/Points.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { useRequest } from "parts/ui/useRequest.ts";
import { type Circle, useTallied } from "./circle.ts";
import { entrantNames, MatchSummary } from "./MatchSummary.tsx";
import { MemberSelect } from "./Members.tsx";
import { pathIn } from "./period.ts";

interface Props {
  circle: Circle;
  match: MatchDetail;
}

function Names({ circle, match: { id, entrants } }: Props) {
  const [busy, run] = useRequest();

  /** A member who had another name gives it up. */
  function choose(place: number, chosen: number | null) {
    const members = entrants.map(({ member }, at) => at === place ? chosen : member === chosen ? null : member);
    run(() => api("count_pad_in_circle", { circle_id: circle.id, pad_id: id, body: { members } }));
  }

  return (
    <div class="card stack">
      <h2>{t("记分本上的名字是谁", "Who is who on the pad")}</h2>
      {entrants.map(({ shown, member }, place) => (
        <MemberSelect
          key={place}
          label={shown.name}
          none={t("不是圈里的人", "Not a member")}
          people={circle.people}
          value={member}
          disabled={busy}
          onChange={(chosen) => choose(place, chosen)}
        />
      ))}
    </div>
  );
}

function Striking({ circle, match: { id, strike } }: Props) {
  const [reason, setReason] = useState<string | null>(null);
  const label = t("这一场作废", "Strike out this match"), close = () => setReason(null);
  const send = (struck: boolean) =>
    api("strike_match", { circle_id: circle.id, match_id: id, body: { struck, reason: reason ?? "" } }).then(close);
  return (
    <>
      {strike
        ? <Button request={() => send(false)}>{t("恢复这一场", "Count it again")}</Button>
        : <Button class="warning" onClick={() => setReason("")}>{label}</Button>}
      {reason !== null && (
        <Sheet title={label} onClose={close}>
          <p>
            {t(
              "它不再算进排行。大家都看得到是你划掉的，以后可以恢复。",
              "It leaves the standings. Everybody sees that you struck it out, and you can put it back.",
            )}
          </p>
          <Input
            aria-label={t("原因", "Reason")}
            placeholder={t("原因（可以不填）", "Reason (optional)")}
            maxLength={60}
            value={reason}
            onInput={setReason}
          />
          <Button class="primary" request={() => send(true)}>{t("作废", "Strike out")}</Button>
        </Sheet>
      )}
    </>
  );
}

/** By seat, with no totals: those of the summary are by person, and only of the deals that count. */
function Deals({ circle, match: { entrants, lines } }: Props) {
  const seat = entrants.find(({ member }) => member === circle.me)?.seat ?? 0;
  const names = lines.map(({ players }) => playerNames(players, null));
  const changes = names.map((each, at) => at > 0 && JSON.stringify(each) !== JSON.stringify(names[at - 1]));
  const leftOut = lines.flatMap(({ counted }, at) => counted ? [] : at + 1).join(t("、", ", "));
  return (
    <div class="card paper stack">
      {leftOut && (
        <p class="note">
          {t(
            `第 ${leftOut} 局只有一个人和电脑打，不算分。`,
            `Left out, since one person played bots alone: deal ${leftOut}.`,
          )}
        </p>
      )}
      {changes.includes(true) && (
        <p class="note">
          {t(
            "中途换过人，每人只算自己打的那几局。",
            "Seats changed hands. Each person has only the points of their own deals.",
          )}
        </p>
      )}
      <div class="past-deals">
        {lines.map((line, at) => (
          <Fragment key={line.id}>
            {at === 0 && <DealNames names={names[at]} />}
            {changes[at] && <DealNames label={t("换人", "Changed")} names={names[at]} />}
            <DealLink
              deal={{ ...line, href: `/replay/${line.id}?seat=${seat}` }}
              number={at + 1}
              seats={line.players.length}
            />
          </Fragment>
        ))}
      </div>
    </div>
  );
}

function Detail({ circle, match }: Props) {
  const { id, kind, entrants, lines, keeper } = match, isOwner = circle.me === circle.owner;
  const names = entrantNames(circle, entrants);
  return (
    <>
      <div class="card paper circle-match stack">
        <MatchSummary circle={circle} match={match} />
        {entrants.map(({ best }, at) =>
          best && (
            <span key={at} class="row circle-hand">
              <span class="grow">
                <bdi>{names[at]}</bdi> <span class="note">{t("最大一手", "best hand")} · {winName(best)}</span>
              </span>
              <Points value={best.gain} />
            </span>
          )
        )}
      </div>
      {lines.length > 0 && <Deals circle={circle} match={match} />}
      {kind === "pad" && <a class="button" href={addressOf(`/pad/${id}`)}>{t("打开记分本", "Open the score pad")}</a>}
      {kind === "pad" && (isOwner || keeper === circle.me) && <Names circle={circle} match={match} />}
      {isOwner && <Striking circle={circle} match={match} />}
    </>
  );
}

export function MatchPage({ circle, id }: { circle: Circle; id: string }) {
  const { answer: match, refusal } = useTallied(circle, "circle_match", { circle_id: circle.id, match_id: id });
  const front = pathIn(circle, {});
  return (
    <Page
      title={t("这一场", "One match")}
      onBack={() => goBackOr(front)}
      corner={<a class="button small" href={addressOf(front)}>{t("排行", "Standings")}</a>}
    >
      {refusal && <p class="warning centred" role="alert">{refusal.sentence}</p>}
      {match && <Detail circle={circle} match={match} />}
    </Page>
  );
}
