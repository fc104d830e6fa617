import "./home.css";
import { useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { engineSupported, hosted, useAllowUpdate } from "core/offline/index.ts";
import { engineStarting } from "core/phone/engine.ts";
import { addressOf } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { dealCount } from "core/text/words.ts";
import { glance } from "parts/career/career.ts";
import { Medal } from "parts/career/Medal.tsx";
import { HostSheet } from "parts/host/NeedsHost.tsx";
import { playBots } from "parts/host/open_table.ts";
import { FamilyKnocks } from "parts/knock/FamilyKnocks.tsx";
import { OfflineStatus } from "parts/offline/OfflineStatus.tsx";
import { ownPortrait, Portrait } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { useRequest } from "parts/ui/useRequest.ts";
import { DailyEntry, LearnTool, PadEntry, RoadEntry } from "./Entries.tsx";
import { FriendsSheet } from "./FriendsSheet.tsx";
import { useFreshGlance } from "./glance.ts";
import { Resume } from "./Resume.tsx";
import { opponentsInBrief, SettingsSheet } from "./SettingsSheet.tsx";
import { Sunset } from "./Sunset.tsx";
import { waitingFor } from "./waiting.ts";

const FAMILY = ["grandma", "uncle", "grandpa"] as const;

function Me() {
  const { level, rank } = glance.value, name = nickname.value || t("我", "You");
  const label = t(`${name}，${say(rank)}：我的牌柜和战绩`, `${name}, ${say(rank)}: my shelf and history`);
  return (
    <a class="home-me plaque" href={addressOf("/shelf")} aria-label={label}>
      <Portrait face={ownPortrait()} />
      <span>
        <bdi class="one-line">{name}</bdi>
        <span class="home-rank">
          <Medal level={level} />
          <span class="one-line">{say(rank)}</span>
        </span>
      </span>
      <Icon name="next" />
    </a>
  );
}

export function HomeScreen() {
  const [sheet, setSheet] = useState<"friends" | "host" | "settings" | null>(null);
  const [busy, run] = useRequest();
  const close = () => setSheet(null);
  const preparing = busy && engineStarting.value;
  useAllowUpdate(!busy);
  useFreshGlance();

  return (
    <main class="home">
      <nav class="home-corner">
        <Me />
        <OfflineStatus onlyNews />
      </nav>
      <Sunset />
      <Resume />
      <FamilyKnocks />
      <div class="home-table rimmed stack">
        <Button
          class="primary play-now"
          aria-label={preparing ? undefined : t("马上开打", "Play now")}
          aria-describedby="home-next-match"
          disabled={busy}
          onClick={() => hosted || engineSupported ? run(playBots) : setSheet("host")}
        >
          <span class={preparing ? undefined : "brush"}>{preparing ? waitingFor() : t("马上开打", "Play now")}</span>
          <small id="home-next-match" class="one-line">
            {opponentsInBrief()} · {dealCount(tableSettings.value.deals)}
          </small>
        </Button>
        <Button class="home-friends" disabled={busy} onClick={() => setSheet("friends")}>
          <span class="brush">{t("和朋友玩", "Play with friends")}</span>
          <span class="home-family">{FAMILY.map((face) => <Portrait key={face} face={face} />)}</span>
        </Button>
        <RoadEntry />
        <div class="home-entries">
          <DailyEntry />
          <PadEntry />
        </div>
      </div>
      <nav class="home-tools plaque">
        <a href={addressOf("/circle")}>
          <Icon name="people" />
          {t("亲友圈", "Circle")}
        </a>
        <LearnTool />
        <button type="button" onClick={() => setSheet("settings")}>
          <Icon name="settings" />
          {t("设置", "Settings")}
        </button>
      </nav>
      {sheet === "friends" && <FriendsSheet onClose={close} />}
      {sheet === "host" && <HostSheet onClose={close} />}
      {sheet === "settings" && <SettingsSheet onClose={close} />}
    </main>
  );
}
