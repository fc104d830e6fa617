import "./pad.css";
import { useState } from "preact/hooks";
import { api, useApi } from "../../core/connection/api.ts";
import type { NewPad, PadSummary, PadView } from "../../core/generated/pads.ts";
import { addressOf, navigate } from "../../core/router.ts";
import { tableSettings } from "../../core/settings.ts";
import { t } from "../../core/text/language.ts";
import { dayAndTime, dealCount } from "../../core/text/words.ts";
import { Tiles } from "../../parts/tiles/Tiles.tsx";
import { Icon } from "../../parts/ui/Icon.tsx";
import { Page } from "../../parts/ui/Page.tsx";
import { Scores } from "./parts.tsx";
import { SetupSheet } from "./SetupSheet.tsx";

function Listed({ pad }: { pad: PadSummary }) {
  return (
    <a class="card pad-listed" href={addressOf(`/pad/${pad.id}`)}>
      <span class="row note">
        <span class="grow">{dayAndTime(pad.started)}</span>
        {dealCount(pad.deals)}
        <Icon name="next" />
      </span>
      <Scores names={pad.names} points={pad.totals} />
    </a>
  );
}

export function PadListScreen() {
  const { answer: pads, refusal } = useApi<PadSummary[]>("kept_pads");
  const [starting, setStarting] = useState(false);

  async function start(setup: NewPad) {
    const pad = await api<PadView>("start_pad", { body: setup });
    tableSettings.value = { ...tableSettings.value, rules: setup.rules };
    navigate(`/pad/${pad.id}`);
  }

  return (
    <Page
      title={t("记分", "Score pad")}
      foot={
        <button type="button" class="button primary grow" onClick={() => setStarting(true)}>
          <Icon name="plus" />
          {t("新开一本", "New pad")}
        </button>
      }
    >
      {refusal && <p class="warning centred" role="alert">{refusal.sentence}</p>}
      {pads?.map((pad) => <Listed key={pad.id} pad={pad} />)}
      {pads?.length === 0 && (
        <div class="stack pad-empty">
          <Tiles tiles={["C", "F", "P"]} />
          <h2>{t("你们打牌，我来算账", "You play, the pad does the sums")}</h2>
          <p>
            {t(
              "打真牌时用。每局点几下，胡牌、精、冲关、杠都算清楚，同桌扫码就能看分。",
              "For games with real tiles. A few taps after each deal settle the win, the jing and the kongs, and everyone can follow on their own phone.",
            )}
          </p>
        </div>
      )}
      {starting && (
        <SetupSheet
          initial={{ names: pads?.[0]?.names ?? ["", "", "", ""], rules: tableSettings.value.rules }}
          onSave={start}
          onClose={() => setStarting(false)}
        />
      )}
    </Page>
  );
}
