import "./pad.css";
import { useState } from "preact/hooks";
import { api, download, usePlace } from "core/connection/api.ts";
import type { PadDeal, PadView } from "core/generated/messages.ts";
import { useHoldUpdate } from "core/offline/index.ts";
import { navigate, route } from "core/router.ts";
import { utcOffsetAt } from "core/text/clock.ts";
import { language, t } from "core/text/language.ts";
import { ResultCardButton } from "parts/card/ResultCard.tsx";
import { NeedsHost } from "parts/host/NeedsHost.tsx";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { dayPlayed } from "parts/pad/day.ts";
import { SetupSheet } from "parts/pad/SetupSheet.tsx";
import { Likeness } from "parts/people/Likeness.tsx";
import { byName } from "parts/people/person.ts";
import { ShareBox } from "parts/sharing/ShareBox.tsx";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useElapsed } from "parts/ui/hooks.ts";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { DeadEnd, Page } from "parts/ui/Page.tsx";
import { Points } from "parts/ui/Points.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { useWakeLock } from "parts/ui/useWakeLock.ts";
import { AdjustmentSheet } from "./AdjustmentSheet.tsx";
import { DealForm } from "./DealForm.tsx";
import { DealList } from "./DealList.tsx";
import { forgetDrafts, unsavedDraft } from "./draft.ts";
import { Leftovers, type UnheardSaves, useUnheardSaves } from "./Leftovers.tsx";
import { PadsCircle } from "./PadsCircle.tsx";
import { DealerBadge } from "./parts.tsx";
import { numberOf, totalOf, whoLeft } from "./people.ts";
import { SeatsSheet } from "./SeatsSheet.tsx";
import { type Change, usePad } from "./usePad.ts";

type Panel = "share" | "menu" | "setup" | "seats" | { adjusting?: PadDeal } | null;

/** Longer than any deal, so that only a pad that has been put down lets the screen sleep. */
const AWAKE_MS = 45 * 60_000;

function Totals({ pad }: { pad: PadView }) {
  const left = whoLeft(pad);
  return (
    <section class="pad-standing" aria-label={t("总分", "Totals")}>
      <div class="pad-totals">
        {pad.seating.map((person, seat) => (
          <div key={person}>
            {seat === pad.dealer && <DealerBadge rules={pad.rules} level={pad.level} />}
            <Likeness person={byName(pad.people[person])} />
            <ColumnName>{pad.people[person]}</ColumnName>
            <Points value={totalOf(person, pad.deals)} />
          </div>
        ))}
      </div>
      {left.length > 0 && (
        <p class="pad-moves pad-left">
          <span class="note">{t("已下桌", "Left")}</span>
          {left.map((person) => (
            <span key={person}>
              <bdi>{pad.people[person]}</bdi> <Points value={totalOf(person, pad.deals)} />
            </span>
          ))}
        </p>
      )}
    </section>
  );
}

function Menu({ pad, open }: { pad: PadView; open: (panel: Panel) => void }) {
  const exportCsv = () =>
    download("pad_spreadsheet", { pad_id: pad.id, language: language.value, utc_offset: utcOffsetAt(pad.started) });

  async function remove() {
    const agreed = await confirm({
      title: t("删掉整本记分？", "Delete the whole pad?"),
      detail: t("每一局都会删掉，找不回来。", "Every deal in it goes, for good."),
      yes: t("删掉", "Delete"),
    });
    if (!agreed) return;
    await api("delete_pad", { pad_id: pad.id });
    forgetDrafts(pad.id);
    navigate("/pad", { replace: true });
  }

  return (
    <Sheet title={pad.title || t("这本记分", "This pad")} onClose={() => open(null)}>
      <RuleDifferences rules={pad.rules} detailed />
      {pad.mine && (
        <Button onClick={() => open("setup")}>
          <Icon name="pen" />
          {t("改标题、日期、名字、规矩", "Change title, date, names or rules")}
        </Button>
      )}
      <PadsCircle pad={pad} />
      <Button request={exportCsv}>
        <Icon name="download" />
        {t("导出表格（CSV）", "Export for Excel (CSV)")}
      </Button>
      {pad.mine && !(pad.circle && pad.deals.length) && (
        <Button class="warning" request={remove}>{t("删掉整本", "Delete this pad")}</Button>
      )}
    </Sheet>
  );
}

function Overview(
  { pad, trouble, change, unheard }: { pad: PadView; trouble?: string; change: Change; unheard: UnheardSaves },
) {
  const [panel, open] = useState<Panel>(null);
  const next = numberOf(pad), adjust = (adjusting?: PadDeal) => open({ adjusting }), close = () => open(null);
  const enter = (
    <Button class="primary grow" onClick={() => navigate(`/pad/${pad.id}?deal=new`)}>
      <Icon name="pen" />
      {unsavedDraft(pad)
        ? t(`接着记第 ${next} 局`, `Go on with deal ${next}`)
        : t(`记第 ${next} 局`, `Enter deal ${next}`)}
    </Button>
  );
  return (
    <Page
      title={
        <span class="pad-name">
          <bdi class="one-line">{pad.title || t("记分", "Score pad")}</bdi>
          <span class="note one-line">{dayPlayed(pad)}</span>
        </span>
      }
      corner={
        <>
          {!pad.mine && !trouble && <span class="note">{t("只能看，自动更新", "Live, read-only")}</span>}
          <IconButton name="share" label={t("给别人看", "Share")} onClick={() => open("share")} />
          <IconButton name="menu" label={t("更多", "More")} onClick={() => open("menu")} />
        </>
      }
      foot={(pad.mine || next > 1) && <>{next > 1 && <ResultCardButton of={{ pad: pad.id }} />}{pad.mine && enter}</>}
    >
      <Totals pad={pad} />
      {trouble && <p class="warning centred" role="alert">{trouble}</p>}
      {pad.mine && <Leftovers pad={pad} unheard={unheard} onAdjust={adjust} />}
      {pad.mine && (
        <div class="row pad-tools">
          <Button class="small grow" onClick={() => open("seats")}>{t("换座、换人", "Seats and people")}</Button>
          <Button class="small grow" onClick={() => adjust()}>{t("诈胡、调分", "Adjust points")}</Button>
        </div>
      )}
      {pad.deals.length > 0 ? <DealList pad={pad} change={change} onAdjust={adjust} /> : (
        <div class="card stack">
          <h2>{t("还没记过一局", "No deal is entered yet")}</h2>
          <Invitation pad={pad} />
        </div>
      )}
      {panel === "share" && (
        <Sheet title={t("给别人看", "Share")} onClose={close}>
          <Invitation pad={pad} asked />
        </Sheet>
      )}
      {panel === "menu" && <Menu pad={pad} open={open} />}
      {panel === "seats" && <SeatsSheet pad={pad} change={change} onClose={close} />}
      {panel && typeof panel === "object" && (
        <AdjustmentSheet pad={pad} deal={panel.adjusting} change={change} onClose={close} />
      )}
      {panel === "setup" && (
        <SetupSheet
          underWay
          initial={pad}
          onSave={(body) => change("change_pad_setup", { body }).then(close)}
          onClose={close}
        />
      )}
    </Page>
  );
}

function Invitation({ pad: { id, circle }, asked }: { pad: PadView; asked?: boolean }) {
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
      <p>
        {circle
          ? t(
            "亲友圈里的人扫码就能看分，只能看，不能改。",
            "The circle's members can follow the scores here, but cannot change them.",
          )
          : t("同桌扫码就能看分，只能看，不能改。", "Others can follow the scores here, but cannot change them.")}
      </p>
    </ShareBox>
  );
}

export function PadScreen({ id }: { id: string }) {
  const wanted = route.value.query.get("deal"), following = route.value.query.get("before");
  const { pad, trouble, change } = usePad(id, wanted !== null);
  const unheard = useUnheardSaves(pad, wanted !== null);
  const putDown = useElapsed(AWAKE_MS, `${pad?.version}/${wanted}`);
  useWakeLock(Boolean(pad) && !putDown);
  useHoldUpdate(wanted !== null);
  if (trouble && (!pad || [403, 404].includes(trouble.status))) return <DeadEnd message={trouble.sentence} />;
  if (!pad || !unheard.ready) return <Page title={t("记分", "Score pad")} />;
  const [edit, before] = [wanted, following].map((each) => pad.deals.find((deal) => deal.id === each));
  return pad.mine && (edit ? !edit.entry.adjustment : wanted === "new" && (before || !following))
    ? (
      <div class="pad-entry">
        <DealForm key={`${wanted}/${following}`} pad={pad} purpose={edit ? { edit } : { before }} change={change} />
      </div>
    )
    : <Overview pad={pad} trouble={trouble?.sentence} change={change} unheard={unheard} />;
}
