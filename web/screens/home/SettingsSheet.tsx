import { useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { hosted } from "core/offline/index.ts";
import { relaysAllowed } from "core/relay/choice.ts";
import { addressOf } from "core/router.ts";
import { botLevel, invited, tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { botTag, levelOptions, neighbourName } from "core/text/players.ts";
import { dealCount } from "core/text/words.ts";
import { PasteLinkSheet, PrivateLinkSheet } from "parts/arrival/PrivateLink.tsx";
import { seatedNeighbours } from "parts/host/seating.ts";
import { HouseRulesEditor } from "parts/house_rules/Editor.tsx";
import { rulesSummary } from "parts/house_rules/HouseRules.tsx";
import { DealsField, PaceField, PlayersField } from "parts/house_rules/SettingFields.tsx";
import { OfflineStatus } from "parts/offline/OfflineStatus.tsx";
import { NameSheet } from "parts/people/NameForm.tsx";
import { ownPortrait, Portrait } from "parts/people/Portrait.tsx";
import { Preferences } from "parts/people/Preferences.tsx";
import { RelaySheet } from "parts/relay/RelaySheet.tsx";
import { SafetyLine } from "parts/safety/SafetyLine.tsx";
import { Field } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { VoiceSheet } from "parts/voice/VoiceSheet.tsx";
import { BackupSheet } from "./BackupSheet.tsx";
import { FormerPlayers } from "./FormerPlayers.tsx";

const invitedNames = () => seatedNeighbours().map(neighbourName).join(t("、", ", "));

/** Whom 马上开打 seats. */
export function opponentsInBrief(): string {
  return invited.value.length
    ? t(`电脑 · ${invitedNames()}`, `Bots · ${invitedNames()}`)
    : t("和电脑打 · ", "Bots · ") + botTag(botLevel.value);
}

function NextTableSheet({ onClose }: { onClose: () => void }) {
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

function NextMatch({ onRules }: { onRules: () => void }) {
  const { deals, rules } = tableSettings.value;
  return (
    <div class="home-setup">
      <Field
        label={t("电脑", "Bots")}
        value={botLevel.value}
        options={levelOptions()}
        onChange={(chosen) => botLevel.value = chosen}
      />
      <button type="button" class="row" onClick={onRules}>
        <span>{t("规矩", "Rules")}</span>
        <span class="grow home-rules">{dealCount(deals)} · {rulesSummary(rules)}</span>
        <Icon name="next" />
      </button>
      <a class="row" href={addressOf("/road/neighbours")}>
        <span>{t("街坊", "Neighbours")}</span>
        <span class="grow home-rules">{invitedNames() || t("请街坊来打", "Invite some")}</span>
        <Icon name="next" />
      </a>
    </div>
  );
}

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const [inner, setInner] = useState<"rules" | "name" | "move" | "paste" | "backup" | "voice" | "relay" | null>(null);
  const back = () => setInner(null);
  if (inner === "rules") return <NextTableSheet onClose={back} />;
  if (inner === "name") return <NameSheet optional action={t("保存", "Save")} onClose={back} />;
  if (inner === "move") return <PrivateLinkSheet onClose={back} />;
  if (inner === "backup") return <BackupSheet onClose={back} />;
  if (inner === "voice") return <VoiceSheet onClose={back} />;
  if (inner === "relay") return <RelaySheet onClose={back} />;
  if (inner === "paste") return <PasteLinkSheet onClose={back} />;
  return (
    <Sheet title={t("设置", "Settings")} onClose={onClose}>
      <NextMatch onRules={() => setInner("rules")} />
      <Preferences />
      <div class="row">
        <Portrait face={ownPortrait()} />
        <bdi class="grow">{nickname.value || t("我", "You")}</bdi>
        <Button class="small" onClick={() => setInner("name")}>{t("改昵称", "Change nickname")}</Button>
      </div>
      <FormerPlayers />
      <Button onClick={() => setInner("voice")}>{t("录我的声音", "Record my voice")}</Button>
      <OfflineStatus />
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
