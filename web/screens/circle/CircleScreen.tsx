import "./circle.css";
import { useEffect, useState } from "preact/hooks";
import { navigate, route } from "core/router.ts";
import { pickedPortrait, setPickedPortrait } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { CircleKnocks } from "parts/knock/CircleKnocks.tsx";
import { Trouble } from "parts/offline/HostNotices.tsx";
import { useElapsed } from "parts/ui/hooks.ts";
import { DeadEnd, Page } from "parts/ui/Page.tsx";
import { type Circle, useCircle } from "./circle.ts";
import { FrontPage } from "./FrontPage.tsx";
import { InvitationPage } from "./InvitationPage.tsx";
import { MatchesPage } from "./MatchesPage.tsx";
import { MatchPage } from "./MatchPage.tsx";
import { MemberPage } from "./MemberPage.tsx";

function Inside({ circle }: { circle: Circle }) {
  const { query } = route.value, match = query.get("match"), member = Number(query.get("member"));
  // An address that a member copies from the browser should not be an invitation.
  useEffect(() => void (query.has("key") && navigate(`/circle/${circle.id}`, { replace: true })), []);
  // So he wears it at the tables too, and on a new phone, and no other circle asks again.
  const worn = !circle.ask_portrait && circle.people.find(({ number }) => number === circle.me)?.portrait;
  useEffect(() => void (worn && !pickedPortrait() && setPickedPortrait(worn)), [worn]);
  if (match) return <MatchPage key={match} circle={circle} id={match} />;
  if (query.has("matches")) return <MatchesPage key={String(query)} circle={circle} />;
  return member ? <MemberPage key={member} circle={circle} member={member} /> : <FrontPage circle={circle} />;
}

export function CircleScreen({ id }: { id: string }) {
  const [attempt, setAttempt] = useState(0);
  const { circle, refusal, lost } = useCircle(id, attempt);
  const lasting = useElapsed(600, lost);
  if (refusal?.kind === "expelled") return <InvitationPage id={id} onAdmitted={() => setAttempt(attempt + 1)} />;
  if (refusal && !circle) return <DeadEnd message={refusal.sentence} />;
  return (
    <>
      {circle ? <Inside circle={circle} /> : <Page title={t("亲友圈", "Family circle")} />}
      {circle && <CircleKnocks />}
      {lost && lasting && <Trouble />}
    </>
  );
}
