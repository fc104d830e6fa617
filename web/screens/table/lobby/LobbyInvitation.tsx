import { t } from "core/text/language.ts";
import { callingPeople } from "parts/knock/words.ts";
import { QrCode } from "parts/sharing/QrCode.tsx";
import { LinkField, ReachNote } from "parts/sharing/ShareBox.tsx";
import { mayHaveLink, useShare } from "parts/sharing/useShare.ts";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { callPeople } from "../calling.ts";
import type { Table } from "../context.ts";
import { awaitedSeats, invitationPath } from "../invitation.ts";
import { forMembers } from "../TableInvitation.tsx";

function KeepOpenNotice() {
  return (
    <div class="card paper row lobby-notice">
      <Icon name="phone" />
      <p class="grow">
        <b>{t("请一直开着这个页面", "Keep this page open")}</b>
        {t(
          "牌桌开在你的手机上，关掉或锁屏，大家就得等你。发完邀请记得回来。",
          "The table is on your phone. If you leave or lock it, all must wait for you.",
        )}
      </p>
    </div>
  );
}

export function LobbyInvitation({ table }: { table: Table }) {
  const { line, room } = table, path = invitationPath(table), share = useShare(path), link = share.answer?.url;
  return (
    <section class="stack lobby-invitation">
      {line.place === "holder" && <KeepOpenNotice />}
      {mayHaveLink(share) && (
        <>
          <div class="card paper lobby-scan">
            <QrCode path={path ?? ""} link={link} />
            <h2>{t("请朋友扫码上桌", "Friends can scan this to join")}</h2>
          </div>
          <div class="link-row">
            <LinkField link={link ?? ""} />
          </div>
        </>
      )}
      {line.place === "host" && <ReachNote share={share} />}
      {room.circle && <p class="note">{forMembers()}</p>}
      {(mayHaveLink(share) || room.circle) && (
        <Button
          class={`brush lobby-send ${awaitedSeats(room).length ? "primary" : ""}`}
          onClick={() => callPeople(table)}
        >
          {callingPeople()}
        </Button>
      )}
    </section>
  );
}
