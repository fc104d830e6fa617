import type { ComponentChildren } from "preact";
import { t } from "core/text/language.ts";
import { NeedsHost } from "parts/host/NeedsHost.tsx";
import { ShareBox } from "parts/sharing/ShareBox.tsx";
import type { Table } from "./context.ts";

export function TableInvitation({ table: { line, room }, children }: { table: Table; children?: ComponentChildren }) {
  if (line.place === "host") {
    const forMembers = t(
      "亲友圈里的人都看得到这一桌，圈外的人进不来。",
      "Everybody in the circle sees this table. Nobody else can join.",
    );
    return <ShareBox path={`/t/${line.id}`}>{room.circle ? <p>{forMembers}</p> : children}</ShareBox>;
  }
  const why = t(
    "这一桌只在这部手机上，别人进不来。和朋友玩，要在服务器上点“和朋友玩”另开一桌。",
    "This table is on this phone alone, so nobody can join it. For that, choose “Play with friends” on a server.",
  );
  return (
    <div class="stack">
      <NeedsHost why={why} />
    </div>
  );
}
