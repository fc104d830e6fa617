import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { NewPad } from "core/generated/messages.ts";
import { navigate } from "core/router.ts";
import { t } from "core/text/language.ts";
import { Applicants } from "parts/circle/Applicants.tsx";
import { memberCount } from "parts/circle/OwnCircles.tsx";
import { callingPeople } from "parts/knock/words.ts";
import { SetupSheet } from "parts/pad/SetupSheet.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { callPeople } from "./calling.ts";
import { type Circle, present } from "./circle.ts";
import { ElectionNotice } from "./ElectionNotice.tsx";
import { MemberFace, MembersSheet } from "./Members.tsx";
import { Invite, Menu } from "./Menu.tsx";
import { OpenTables } from "./OpenTables.tsx";
import { PortraitQuestion } from "./PortraitQuestion.tsx";
import { StandingsTable } from "./StandingsTable.tsx";

const FACES_IN_A_ROW = 5;

function WhoIsHere({ circle, onOpen }: { circle: Circle; onOpen: () => void }) {
  const members = present(circle);
  return (
    <button type="button" class="card circle-here stack" onClick={onOpen}>
      <span class="row">
        <b class="grow">{t(`${circle.online.length} 人在线`, `${circle.online.length} online`)}</b>
        <span class="note">{t("共 ", "")}{memberCount(members.length)}</span>
        <Icon name="next" />
      </span>
      <span class="circle-faces">
        {members.slice(0, FACES_IN_A_ROW).map(({ number, name }) => (
          <span key={number}>
            <MemberFace circle={circle} member={number} />
            <bdi class="one-line">{name}</bdi>
          </span>
        ))}
      </span>
    </button>
  );
}

export function FrontPage({ circle }: { circle: Circle }) {
  const [sheet, setSheet] = useState<"invite" | "menu" | "members" | "pad" | null>(null);
  const close = () => setSheet(null), members = present(circle), inviting = t("请人进圈", "Invite");
  const openTable = async () => navigate(`/t/${(await api("open_circle_table", { circle_id: circle.id })).id}`);
  const startPad = async (body: NewPad) =>
    navigate(`/pad/${(await api("start_circle_pad", { circle_id: circle.id, body })).id}`);
  return (
    <Page
      wide
      footOnTop
      title={<bdi class="one-line circle-title">{circle.charter.name}</bdi>}
      onBack={() => navigate("/")}
      corner={
        <>
          <IconButton name="share" label={inviting} onClick={() => setSheet("invite")} />
          <IconButton name="menu" label={t("更多", "More")} onClick={() => setSheet("menu")} />
        </>
      }
      foot={
        <>
          <Button class="circle-action" onClick={() => setSheet("pad")}>
            <Icon name="pen" />
            {t("记分", "Score pad")}
          </Button>
          <Button class="circle-action" request={openTable}>{t("开一桌", "Open a table")}</Button>
          <Button class="primary circle-action" request={() => callPeople(circle)}>{callingPeople()}</Button>
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          {circle.applicants.length > 0 && (
            <div class="card paper stack">
              <Applicants circle={circle.id} applicants={circle.applicants} />
            </div>
          )}
          {circle.election && <ElectionNotice circle={circle} election={circle.election} />}
          {circle.ask_portrait && <PortraitQuestion circle={circle} />}
          {members.length > 1
            ? <WhoIsHere circle={circle} onOpen={() => setSheet("members")} />
            : (
              <div class="card stack">
                <h2>{t("圈建好了，请家人进来吧", "Now invite the family")}</h2>
                <Invite circle={circle} />
              </div>
            )}
          <OpenTables circle={circle} />
        </div>
        <StandingsTable circle={circle} />
      </div>
      {sheet === "invite" && (
        <Sheet title={inviting} onClose={close}>
          <Invite circle={circle} renewable />
        </Sheet>
      )}
      {sheet === "menu" && <Menu circle={circle} onMembers={() => setSheet("members")} onClose={close} />}
      {sheet === "members" && <MembersSheet circle={circle} onClose={close} />}
      {sheet === "pad" && (
        <SetupSheet
          initial={{ names: ["", ""], rules: circle.charter.settings.rules }}
          regulars={members.map(({ name }) => name)}
          onSave={startPad}
          onClose={close}
        >
          <p class="note">
            {t(
              "打真牌时用。点圈里人的名字，分数就算进排行。",
              "For real tiles. Tap members' names, and their points count in the standings.",
            )}
          </p>
        </SetupSheet>
      )}
    </Page>
  );
}
