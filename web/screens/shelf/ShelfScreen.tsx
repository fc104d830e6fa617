import "./shelf.css";
import { Fragment } from "preact";
import type { CareerView, Niche, Prize } from "core/generated/messages.ts";
import { addressOf, navigate, route } from "core/router.ts";
import { t } from "core/text/language.ts";
import { useCareer } from "parts/career/career.ts";
import { Tiles } from "parts/tiles/Tiles.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Drawer } from "./Drawer.tsx";
import { JING, prizeName, PRIZES } from "./prizes.ts";
import { FormCard, RankCard } from "./RankCard.tsx";

const IN_A_ROW = 4;
const ALL = Object.keys(PRIZES) as Prize[];
const ROWS = ALL.filter((_, at) => at % IN_A_ROW === 0).map((_, row) =>
  ALL.slice(row * IN_A_ROW, (row + 1) * IN_A_ROW)
);

/** The open place is kept in the address, so that coming back from a replay finds it again. */
function Place({ prize, niche, open }: { prize: Prize; niche: Niche | null; open: boolean }) {
  const tiles = PRIZES[prize].emblem.split(" ");
  return (
    <button
      type="button"
      class={niche ? "niche earned" : "niche"}
      data-prize={prize}
      aria-expanded={open}
      onClick={() => navigate(open ? "/shelf" : `/shelf?open=${prize}`, { replace: true })}
    >
      <b class="brush">{prizeName(prize)}</b>
      <span class="niche-inside" data-tiles={tiles.length}>
        <small>{niche ? t(`${niche.count} 次`, `× ${niche.count}`) : t("还没有", "Not yet")}</small>
        <span aria-hidden="true">
          <Tiles tiles={tiles} jing={JING} />
        </span>
      </span>
    </button>
  );
}

function Shelves({ shelf }: { shelf: CareerView["shelf"] }) {
  const open = ALL.find((prize) => prize === route.value.query.get("open"));
  return (
    <>
      {ROWS.map((row, at) => (
        <Fragment key={at}>
          <div class="shelf-row">
            {row.map((prize) => <Place key={prize} prize={prize} niche={shelf[prize]} open={prize === open} />)}
          </div>
          {open && row.includes(open) && <Drawer key={open} prize={open} niche={shelf[open]} />}
        </Fragment>
      ))}
    </>
  );
}

export function ShelfScreen() {
  const { answer: career, refusal } = useCareer();
  const tally = career && (
    <span class="tally">
      <span>{t("已集", "")}</span>
      <b>{ALL.filter((prize) => career.shelf[prize]).length}</b>/ {ALL.length}
    </span>
  );
  const history = <a class="button small" href={addressOf("/history")}>{t("战绩", "History")}</a>;
  return (
    <div class="lettered shelf">
      <Page title={t("我的牌柜", "Shelf")} corner={<>{tally}{history}</>}>
        {refusal && <p class="dead-end" role="alert">{refusal.sentence}</p>}
        {!career && !refusal && (
          <p class="dead-end note" role="status">{t("正在翻旧账…", "Going through your deals…")}</p>
        )}
        {career && (
          <>
            <RankCard rank={career.rank} />
            <FormCard form={career.form} />
            <Shelves shelf={career.shelf} />
          </>
        )}
      </Page>
    </div>
  );
}
