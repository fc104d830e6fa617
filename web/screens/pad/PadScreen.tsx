import "./pad.css";
import { useState } from "preact/hooks";
import { api, download, usePlace } from "../../core/connection/api.ts";
import type { PadView } from "../../core/generated/pads.ts";
import { useHoldUpdate } from "../../core/offline/index.ts";
import { navigate, route } from "../../core/router.ts";
import { language, t } from "../../core/text/language.ts";
import { NeedsHost } from "../../parts/host/NeedsHost.tsx";
import { RuleDifferences } from "../../parts/house_rules/HouseRules.tsx";
import { ShareBox } from "../../parts/sharing/ShareBox.tsx";
import { confirm } from "../../parts/ui/confirm.tsx";
import { useArmed } from "../../parts/ui/hooks.ts";
import { Icon, IconButton } from "../../parts/ui/Icon.tsx";
import { DeadEnd, Page } from "../../parts/ui/Page.tsx";
import { Points } from "../../parts/ui/Points.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";
import { DealForm } from "./DealForm.tsx";
import { DealList } from "./DealList.tsx";
import { forgetDraft, unsavedDraft } from "./draft.ts";
import { DealerBadge, Name, useRequest } from "./parts.tsx";
import { SetupSheet } from "./SetupSheet.tsx";
import { type Change, usePad } from "./usePad.ts";

type Panel = "share" | "menu" | "setup" | null;

function Totals({ pad }: { pad: PadView }) {
  return (
    <section class="pad-totals" aria-label={t("总分", "Totals")}>
      {pad.names.map((name, seat) => (
        <div key={seat}>
          {seat === pad.dealer && <DealerBadge />}
          <Name>{name}</Name>
          <Points value={pad.totals[pad.deals.length][seat]} />
        </div>
      ))}
    </section>
  );
}

function Menu({ pad, open }: { pad: PadView; open: (panel: Panel) => void }) {
  const [, run] = useRequest();

  async function remove() {
    const agreed = await confirm({
      title: t("删掉整本记分？", "Delete the whole pad?"),
      detail: t("每一局都会删掉，找不回来。", "Every deal in it goes, for good."),
      yes: t("删掉", "Delete"),
    });
    if (!agreed) return;
    await api("delete_pad", { pad_id: pad.id });
    forgetDraft(pad.id);
    navigate("/pad", { replace: true });
  }

  return (
    <Sheet title={t("这本记分", "This pad")} onClose={() => open(null)}>
      <RuleDifferences rules={pad.rules} detailed />
      {pad.mine && (
        <button type="button" class="button" onClick={() => open("setup")}>
          <Icon name="pen" />
          {t("改名字、改规矩", "Change names or rules")}
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={() => run(() => download("pad_spreadsheet", { pad_id: pad.id, language: language.value }))}
      >
        <Icon name="download" />
        {t("导出表格（CSV）", "Export for Excel (CSV)")}
      </button>
      {pad.mine && (
        <button type="button" class="button warning" onClick={() => run(remove)}>
          {t("删掉整本", "Delete this pad")}
        </button>
      )}
    </Sheet>
  );
}

function Overview({ pad, trouble, change }: { pad: PadView; trouble?: string; change: Change }) {
  const [panel, open] = useState<Panel>(null);
  const armed = useArmed();
  const next = pad.deals.length + 1;
  const enter = (
    <button
      type="button"
      class="button primary grow"
      disabled={!armed}
      onClick={() => navigate(`/pad/${pad.id}?deal=new`)}
    >
      <Icon name="pen" />
      {unsavedDraft(pad)
        ? t(`接着记第 ${next} 局`, `Go on with deal ${next}`)
        : t(`记第 ${next} 局`, `Enter deal ${next}`)}
    </button>
  );
  return (
    <Page
      title={t("记分", "Score pad")}
      corner={
        <>
          {!pad.mine && !trouble && <span class="note">{t("只能看，自动更新", "Live, read-only")}</span>}
          <IconButton name="share" label={t("给别人看", "Share")} onClick={() => open("share")} />
          <IconButton name="menu" label={t("更多", "More")} onClick={() => open("menu")} />
        </>
      }
      foot={pad.mine && enter}
    >
      <Totals pad={pad} />
      {trouble && <p class="warning centred" role="alert">{trouble}</p>}
      {pad.deals.length > 0 ? <DealList pad={pad} change={change} /> : (
        <div class="card stack">
          <h2>{t("还没记过一局", "No deal is entered yet")}</h2>
          <Invitation id={pad.id} />
        </div>
      )}
      {panel === "share" && (
        <Sheet title={t("给别人看", "Share")} onClose={() => open(null)}>
          <Invitation id={pad.id} asked />
        </Sheet>
      )}
      {panel === "menu" && <Menu pad={pad} open={open} />}
      {panel === "setup" && (
        <SetupSheet
          underWay
          initial={pad}
          onSave={(setup) => change("change_pad_setup", setup).then(() => open(null))}
          onClose={() => open(null)}
        />
      )}
    </Page>
  );
}

function Invitation({ id, asked }: { id: string; asked?: boolean }) {
  const place = usePlace("pad", id);
  if (place !== "host") {
    const why = t(
      "这一本只存在这部手机上，不用联网。想让同桌扫码看分，要在服务器上新开一本。",
      "This pad is kept on this phone and needs no network. For others to follow the scores, start one on a server.",
    );
    return !place ? null : asked ? <NeedsHost why={why} /> : <p>{why}</p>;
  }
  return (
    <ShareBox path={`/pad/${id}`}>
      <p>{t("同桌扫码就能看分，只能看，不能改。", "Others can follow the scores here, but cannot change them.")}</p>
    </ShareBox>
  );
}

export function PadScreen({ id }: { id: string }) {
  const wanted = route.value.query.get("deal");
  const { pad, trouble, change } = usePad(id, wanted !== null);
  useHoldUpdate(wanted !== null);
  if (trouble?.status === 404 || (trouble && !pad)) return <DeadEnd message={trouble.sentence} />;
  if (!pad) return <Page title={t("记分", "Score pad")} />;
  const deal = pad.deals.find((each) => each.id === wanted);
  return pad.mine && (deal || wanted === "new")
    ? (
      <div class="pad-entry">
        <DealForm key={wanted} pad={pad} deal={deal} change={change} />
      </div>
    )
    : <Overview pad={pad} trouble={trouble?.sentence} change={change} />;
}
