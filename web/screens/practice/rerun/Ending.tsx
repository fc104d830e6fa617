/** What is compared at the end of a deal played again, and what can be done next. */

import { useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { ChallengeReply, Rerun } from "core/generated/messages.ts";
import { firstResultOf } from "core/practice.ts";
import { t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { ownPortrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Loading } from "../Loading.tsx";
import { type Attempt, ComparisonPage } from "./ComparisonPage.tsx";
import { type Contender, named, rivalOf, seatBefore } from "./people.ts";
import { ReplySheet } from "./ReplySheet.tsx";

interface Props {
  title: string;
  packed: string;
  /** It has been played to its end. */
  rerun: Rerun;
  onAgain: () => void;
}

function newLine(who: Contender, { comparison }: Rerun): Attempt {
  const { now, packed, difference } = comparison!;
  return { ...who, settlement: now, packed, difference };
}

function oldLine(who: Contender, { comparison }: Rerun, packed: string): Attempt {
  return { ...who, settlement: comparison!.then, packed, difference: comparison!.difference };
}

function leadIn({ comparison, terms: { seat } }: Rerun): number {
  return comparison!.now.points[seat] - comparison!.then.points[seat];
}

const you = (name: string): Contender => ({ name, spoken: t("你", "you") });

export function WhatIfEnding({ title, packed, rerun, onAgain }: Props) {
  const lead = leadIn(rerun), by = Math.abs(lead);
  const headline = !lead
    ? t("结果一样", "The same result")
    : lead > 0
    ? t(`比当时多 ${by} 分`, `${by} better than before`)
    : t(`比当时少 ${by} 分`, `${by} worse than before`);
  return (
    <ComparisonPage
      {...{ title, headline }}
      terms={rerun.terms}
      sombre={lead < 0}
      lines={[newLine(you(t("这次", "This time")), rerun), oldLine(seatBefore(), rerun, packed)]}
      foot={<Button class="primary" onClick={onAgain}>{t("再打一遍", "Play it again")}</Button>}
    />
  );
}

/** The first result is the one that stands, since by a second try the player has seen every hand. */
export function ChallengeEnding({ title, packed, rerun, onAgain }: Props) {
  const [replying, setReplying] = useState(false);
  const actions = firstResultOf(packed) ?? rerun.actions, repeated = String(actions) !== String(rerun.actions);
  const earlier = useApi("play_again", repeated ? { body: { packed, actions } } : null);
  const first = repeated ? earlier.answer : rerun;
  if (!first) return <Loading title={title} refusal={earlier.refusal} onRetry={earlier.retry} />;

  const lead = leadIn(first), by = Math.abs(lead), rival = rivalOf(rerun);
  const [mine, theirs] = [first.comparison!.now, first.comparison!.then].map(({ points }) =>
    signed(points[rerun.terms.seat])
  );
  const outcome = !lead
    ? t("打平了", "A tie")
    : lead > 0
    ? t(`你多得 ${by} 分`, `You win by ${by}`)
    : t(`你少得 ${by} 分`, `You lose by ${by}`);
  const margin = lead ? `${by} ${lead > 0 ? "ahead" : "behind"}` : "a tie";
  const me = { ...you(repeated ? t("第一次", "First try") : t("我", "You")), face: ownPortrait() };
  // The reply goes to the sender, so one with no name is "you".
  const other = rerun.terms.rival || rerun.terms.name ? rival.name : t("你", "you");
  return (
    <>
      <ComparisonPage
        title={title}
        headline={repeated ? t(`第一次${outcome}`, `First try: ${margin}`) : outcome}
        terms={rerun.terms}
        sombre={lead < 0}
        lines={[newLine(me, first), oldLine(rival, first, packed)]}
        again={repeated ? newLine({ ...you(t("这次", "This time")), face: me.face }, rerun) : undefined}
        foot={
          <>
            <Button onClick={onAgain}>{t("再打一遍", "Play again")}</Button>
            <Button class="primary" onClick={() => setReplying(true)}>{t("发回成绩", "Send result")}</Button>
          </>
        }
      />
      {replying && (
        <ReplySheet
          {...{ packed, actions }}
          boast={t(
            `南昌麻将同牌挑战：我 ${mine}，${other} ${theirs}`,
            `Nanchang Mahjong challenge: me ${mine}, ${other} ${theirs}`,
          )}
          onClose={() => setReplying(false)}
        />
      )}
    </>
  );
}

/** A result that was sent back. Anybody may open it, so it calls nobody "you". */
export function ReplyEnding({ title, packed, rerun, reply }: Omit<Props, "onAgain"> & { reply: ChallengeReply }) {
  const friend = named(reply.name || t("应战的人", "The friend"), reply.portrait ?? "lad");
  const lead = leadIn(rerun), by = Math.abs(lead), { name } = friend;
  const headline = !lead
    ? t("打平了", "A tie")
    : lead > 0
    ? t(`${name}多得 ${by} 分`, `${name} wins by ${by}`)
    : t(`${name}少得 ${by} 分`, `${name} loses by ${by}`);
  const lines: [Attempt, Attempt] = [newLine(friend, rerun), oldLine(rivalOf(rerun), rerun, packed)];
  return <ComparisonPage {...{ title, headline, lines }} terms={rerun.terms} />;
}
