import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import { hosted } from "core/offline/index.ts";
import type { RememberedTable } from "core/phone/unfinished.ts";
import type { Refusal } from "core/refusal.ts";
import { relaysAllowed } from "core/relay/choice.ts";
import { navigate } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";
import { PasteLinkSheet, PrivateLinkSheet } from "parts/arrival/PrivateLink.tsx";
import { HouseRulesEditor } from "parts/house_rules/Editor.tsx";
import { DealsField, PaceField, PlayersField } from "parts/house_rules/SettingFields.tsx";
import { NameSheet } from "parts/people/NameForm.tsx";
import { ownPortrait, Portrait } from "parts/people/Portrait.tsx";
import { Preferences } from "parts/people/Preferences.tsx";
import { RelaySheet } from "parts/relay/RelaySheet.tsx";
import { SafetyLine } from "parts/safety/SafetyLine.tsx";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { VoiceSheet } from "parts/voice/VoiceSheet.tsx";
import { BackupSheet } from "./BackupSheet.tsx";
import { FormerPlayers } from "./FormerPlayers.tsx";

export function CodeSheet({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const submit = () => api("find_by_code", { body: { code } }).then(({ id }) => navigate(`/t/${id}`), setRefusal);
  return (
    <Sheet title={t("输入房号", "Join by code")} onClose={onClose}>
      <Form onSubmit={submit}>
        <Input
          class="code-input"
          inputMode="numeric"
          aria-label={t("六位房号", "Six-digit code")}
          placeholder={t("六位房号", "Six digits")}
          value={code}
          onInput={setCode}
        />
        {refusal && <p class="warning" role="alert">{refusal.sentence}</p>}
        <Button type="submit" class="primary">{t("进入牌桌", "Join")}</Button>
      </Form>
    </Sheet>
  );
}

/** A new table has a new link, and the family would wait in vain at the old one. */
export function WhichTableSheet(
  { table: { id, friends }, onNew, onClose }: { table: RememberedTable; onNew: () => void; onClose: () => void },
) {
  const names = playerNames(friends, null).join(t("、", ", "));
  return (
    <Sheet title={t("还打原来那一桌？", "The same table again?")} onClose={onClose}>
      <p>
        {names
          ? t(`你和${names}已经有一桌了。`, `You have a table with ${names}. `)
          : t("你已经开过一桌了。", "You have opened a table already. ")}
        {t(
          "回那一桌，原来发的链接照样能用。另开一桌，要重新发链接。",
          "Its link still works. A new table needs a new link sent.",
        )}
      </p>
      <Button class="primary" onClick={() => navigate(`/t/${id}`)}>{t("回原来那一桌", "Back to that table")}</Button>
      <Button onClick={onNew}>{t("另开一桌", "Open a new table")}</Button>
    </Sheet>
  );
}

export function NextTableSheet({ onClose }: { onClose: () => void }) {
  const settings = tableSettings.value;
  const change = (part: Partial<typeof settings>) => tableSettings.value = { ...settings, ...part };
  return (
    <Sheet title={t("规矩", "House rules")} onClose={onClose}>
      <PlayersField rules={settings.rules} onChange={(rules) => change({ rules })} />
      <DealsField value={settings.deals} onChange={(deals) => change({ deals })} />
      <PaceField value={settings.pace} onChange={(pace) => change({ pace })} />
      <HouseRulesEditor rules={settings.rules} onChange={(rules) => change({ rules })} />
    </Sheet>
  );
}

export function PlayerSheet({ onClose }: { onClose: () => void }) {
  const [inner, setInner] = useState<"name" | "move" | "paste" | "backup" | "voice" | "relay" | null>(null);
  if (inner === "name") return <NameSheet optional action={t("保存", "Save")} onClose={() => setInner(null)} />;
  if (inner === "move") return <PrivateLinkSheet onClose={() => setInner(null)} />;
  if (inner === "backup") return <BackupSheet onClose={() => setInner(null)} />;
  if (inner === "voice") return <VoiceSheet onClose={() => setInner(null)} />;
  if (inner === "relay") return <RelaySheet onClose={() => setInner(null)} />;
  if (inner === "paste") return <PasteLinkSheet onClose={() => setInner(null)} />;
  return (
    <Sheet title={t("设置", "Settings")} onClose={onClose}>
      <div class="row">
        <Portrait face={ownPortrait()} />
        <bdi class="grow">{nickname.value || t("还没有昵称", "No name yet")}</bdi>
        <Button class="small" onClick={() => setInner("name")}>{t("改昵称", "Change nickname")}</Button>
      </div>
      <FormerPlayers />
      <Preferences />
      <Button onClick={() => setInner("voice")}>{t("录我的声音", "Record my voice")}</Button>
      <SafetyLine />
      <Button onClick={() => setInner("backup")}>{t("备份和导入", "Back up or import")}</Button>
      {relaysAllowed && <Button onClick={() => setInner("relay")}>{t("联机中转", "Relay")}</Button>}
      {hosted && (
        <>
          <Button onClick={() => setInner("move")}>{t("换手机或浏览器", "Change phone or browser")}</Button>
          <Button onClick={() => setInner("paste")}>{t("粘贴换手机链接", "Paste a private link")}</Button>
        </>
      )}
    </Sheet>
  );
}
