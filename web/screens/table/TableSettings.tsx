import { useState } from "preact/hooks";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { PrivateLinkSheet } from "parts/arrival/PrivateLink.tsx";
import { PaceField } from "parts/house_rules/SettingFields.tsx";
import { NameSheet } from "parts/people/NameForm.tsx";
import { Preferences } from "parts/people/Preferences.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";
import { MenuActions } from "./MenuActions.tsx";
import { takenPortraits } from "./portraits.ts";
import { VoicesSheet } from "./Voices.tsx";

export function TableSettings({ table, onClose }: { table: Table; onClose: () => void }) {
  const { room, you, line } = table, seated = you.seat !== null;
  const [inner, setInner] = useState<"move" | "name" | "voices" | null>(null);
  const back = () => setInner(null);
  switch (inner) {
    case "move":
      return <PrivateLinkSheet table={line.id} onClose={back} />;
    case "voices":
      return <VoicesSheet table={table} onClose={back} />;
    case "name":
      return (
        <NameSheet
          action={t("保存", "Save")}
          taken={takenPortraits(table)}
          onName={(name) => line.tell({ type: "rename", name })}
          onClose={back}
        />
      );
  }
  return (
    <Sheet title={t("设置", "Settings")} onClose={onClose}>
      <MenuActions
        items={[
          seated && [t("改昵称", "Nickname"), () => setInner("name")],
          [t("乡音报牌", "Our voices"), () => setInner("voices")],
          seated && line.place === "host" && [t("换手机", "Change phone"), () => setInner("move")],
        ]}
      />
      <div class="menu-settings">
        <Preferences />
        {table.isHost && (
          <PaceField
            value={room.settings.pace}
            onChange={(pace) => {
              tableSettings.value = { ...tableSettings.value, pace };
              line.tell({ type: "pace", pace });
            }}
          />
        )}
      </div>
    </Sheet>
  );
}
