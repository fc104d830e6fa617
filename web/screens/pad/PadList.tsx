import "./pad.css";
import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import { useEverywhere } from "core/connection/everywhere.ts";
import type { NewPad, PadSummary } from "core/generated/messages.ts";
import { engineReady } from "core/offline/index.ts";
import { addressOf, navigate } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { dealCount } from "core/text/words.ts";
import { padRules } from "parts/house_rules/saved.ts";
import { ListTrouble } from "parts/offline/ListTrouble.tsx";
import { dayPlayed, latestPlayedFirst } from "parts/pad/day.ts";
import { SetupSheet } from "parts/pad/SetupSheet.tsx";
import { SafetyLine } from "parts/safety/SafetyLine.tsx";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Switch } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Scores } from "./parts.tsx";

/** Whether a new pad is kept on the host, where others can follow it, although the phone could keep it. */
const followed = remembered("padFollowed", false);

function Listed({ pad }: { pad: PadSummary }) {
  return (
    <a class="card paper pad-listed" href={addressOf(`/pad/${pad.id}`)}>
      {pad.title && <bdi class="pad-title">{pad.title}</bdi>}
      <span class="row note">
        <span class="grow">{dayPlayed(pad)}</span>
        {pad.imported && <span class="badge red">{t("导入的", "Imported")}</span>}
        {dealCount(pad.deals)}
        <Icon name="next" />
      </span>
      <Scores names={pad.names} points={pad.totals} />
    </a>
  );
}

export function PadListScreen() {
  const kept = useEverywhere("kept_pads", {});
  const { phone: { answer: here }, host: { answer: there } } = kept;
  const pads = (here ?? there) && [...here ?? [], ...there ?? []].sort(latestPlayedFirst);
  const mayChoose = Boolean(there) && engineReady.value;
  const [starting, setStarting] = useState(false);

  async function start(setup: NewPad) {
    const pad = await api("start_pad", { body: setup }, mayChoose && followed.value ? "host" : undefined);
    padRules.value = setup.rules;
    navigate(`/pad/${pad.id}`);
  }

  return (
    <Page
      title={t("记分", "Score pad")}
      foot={
        <Button class="primary grow" onClick={() => setStarting(true)}>
          <Icon name="plus" />
          {t("新开一本", "New pad")}
        </Button>
      }
    >
      <ListTrouble list={kept} />
      {pads?.map((pad) => <Listed key={pad.id} pad={pad} />)}
      {Boolean(pads?.length) && kept.settled && <SafetyLine />}
      {pads?.length === 0 && kept.settled && (
        <div class="stack pad-empty">
          <Tiles tiles={["C", "F", "P"]} />
          <h2>{t("你们打牌，我来算账", "You play, the pad does the sums")}</h2>
          <p>
            {t(
              "打真牌时用。每局点几下，胡牌、精、冲关、杠都算清楚。",
              "For games with real tiles. A few taps after each deal settle the win, the jing and the kongs.",
            )}
          </p>
        </div>
      )}
      {starting && (
        <SetupSheet
          initial={{
            names: pads?.[0]?.names.slice(0, pads[0].players) ?? ["", ""],
            rules: padRules.value ?? tableSettings.value.rules,
          }}
          onSave={start}
          onClose={() => setStarting(false)}
        >
          {mayChoose && (
            <Switch
              label={t("同桌扫码看分（要联网）", "Others can follow (needs a network)")}
              value={followed.value}
              onChange={(on) => followed.value = on}
            />
          )}
        </SetupSheet>
      )}
    </Page>
  );
}
