import { hosted } from "core/offline/index.ts";
import { Refusal, UNREACHABLE } from "core/refusal.ts";
import { t } from "core/text/language.ts";
import { type InvitationFacts, invitationPicture } from "parts/card/invitation_picture.tsx";
import { SharedPicture } from "parts/card/PictureSheet.tsx";
import { LinkField, ReachNote } from "parts/sharing/ShareBox.tsx";
import { mayHaveLink, useShare } from "parts/sharing/useShare.ts";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";
import { invitationPath, invitationTo, inWords } from "./invitation.ts";
import { closePanel } from "./panels.tsx";
import { RenewLinkButton } from "./RenewLink.tsx";

export const forMembers = () =>
  t("亲友圈里的人都看得到这一桌，圈外的人进不来。", "Everybody in the circle sees this table. Nobody else can join.");

async function compose(invitation: InvitationFacts, link: string) {
  const { qrOutline } = await import("parts/sharing/qr_code.ts").catch(() => Promise.reject(new Refusal(UNREACHABLE)));
  return { picture: invitationPicture(invitation, qrOutline(link)), description: inWords(invitation) };
}

function NobodyCanJoin() {
  return (
    <p>
      {t("这一桌只在这部手机上，别人进不来。", "This table is on this phone alone, so nobody can join it. ")}
      {hosted
        ? t(
          "要和朋友玩，请连上服务器，回首页点“和朋友玩”另开一桌。",
          "Once the server is in reach, tap “Play with friends” on the home page.",
        )
        : t(
          "要和朋友玩，请回首页点“和朋友玩”另开一桌。",
          "To open one that they can join, tap “Play with friends” on the home page.",
        )}
    </p>
  );
}

/** The picture and the line of text that call people to the table. Both follow it as it changes. */
function TableInvitation({ table }: { table: Table }) {
  const share = useShare(invitationPath(table)), link = share.answer?.url;
  if (table.line.place === "phone") return <NobodyCanJoin />;
  if (!mayHaveLink(share)) return <ReachNote share={share} />;
  if (!share.answer || !link) return <p class="picture-awaited" role="status">{t("正在画…", "Drawing…")}</p>;
  const invitation = invitationTo(table, share.answer), words = inWords(invitation);
  return (
    <SharedPicture compose={() => compose(invitation, link)} edition={JSON.stringify([invitation, link])}>
      <div class="link-row">
        {/* The space lets a chat app see where the link begins. */}
        <LinkField link={link} lead={`${words} `} action={t("复制邀请", "Copy invitation")} />
      </div>
      <p class="invitation-words">{words}</p>
      {table.room.circle && <p class="note">{forMembers()}</p>}
      <RenewLinkButton line={table.line} />
    </SharedPicture>
  );
}

export function InvitationSheet({ table }: { table: Table }) {
  return (
    <Sheet title={t("发到家人群", "Send the invitation")} onClose={closePanel}>
      <TableInvitation table={table} />
    </Sheet>
  );
}
