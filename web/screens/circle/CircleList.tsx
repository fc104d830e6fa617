import "./circle.css";
import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import { nickname } from "core/connection/identity.ts";
import type { Charter } from "core/generated/messages.ts";
import { hosted } from "core/offline/index.ts";
import { navigate } from "core/router.ts";
import { pickedPortrait, tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { CircleLink, useOwnCircles } from "parts/circle/OwnCircles.tsx";
import { NeedsHost } from "parts/host/NeedsHost.tsx";
import { NameInput } from "parts/people/NameForm.tsx";
import { freePortrait } from "parts/people/person.ts";
import { Portrait, PortraitPicker } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Page } from "parts/ui/Page.tsx";
import { CharterSheet, CHINA } from "./CharterSheet.tsx";

function Founding({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState(nickname.value), [asksPortrait] = useState(!nickname.value || !pickedPortrait());
  const portrait = pickedPortrait() ?? freePortrait(name.trim(), []);

  async function found(charter: Charter) {
    const { id } = await api("found_circle", { body: { name, portrait, charter } });
    nickname.value ||= name.trim();
    navigate(`/circle/${id}`, { replace: true });
  }

  return (
    <CharterSheet
      founding
      initial={{ name: "", settings: tableSettings.value, zone: CHINA, approval: false }}
      incomplete={!name.trim()}
      onSave={found}
      onClose={onClose}
    >
      {!nickname.value && <NameInput value={name} onInput={setName} />}
      {asksPortrait && <PortraitPicker worn={portrait} />}
    </CharterSheet>
  );
}

export function CircleListScreen() {
  const { answer: circles, refusal } = useOwnCircles();
  const [founding, setFounding] = useState(false);
  return (
    <>
      <Page
        title={t("亲友圈", "Family circles")}
        foot={hosted && (
          <Button class="primary grow" onClick={() => setFounding(true)}>
            <Icon name="plus" />
            {t("建一个圈", "Start a circle")}
          </Button>
        )}
      >
        {refusal && <p class="warning centred" role="alert">{refusal.sentence}</p>}
        {circles?.map((circle) => (
          <div key={circle.id} class="card paper circle-listed">
            <CircleLink circle={circle} />
          </div>
        ))}
        {(!hosted || circles?.length === 0) && (
          <div class="stack circle-welcome">
            <span class="circle-welcome-faces">
              {(["grandpa", "grandma", "aunt", "lad"] as const).map((face) => <Portrait key={face} face={face} />)}
            </span>
            <h2>{t("一家人，一个圈", "One circle for the whole family")}</h2>
            <p>
              {t(
                "谁在线、哪桌缺人，一看就知道，点一下就坐下。每天、每周、每月都有排行。",
                "See who is online and which table has room, and sit down with one tap. Standings run by day, week and month.",
              )}
            </p>
            {hosted
              ? (
                <p class="note">
                  {t("想进别人的圈，点对方发来的邀请链接。", "To join a circle, open its invitation link.")}
                </p>
              )
              : (
                <NeedsHost
                  why={t(
                    "亲友圈要有一台服务器。有地址或邀请链接的话，填在这里。",
                    "A circle lives on a server. Enter its address or an invitation here.",
                  )}
                />
              )}
          </div>
        )}
      </Page>
      {founding && <Founding onClose={() => setFounding(false)} />}
    </>
  );
}
