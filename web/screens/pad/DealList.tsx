import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { PadView } from "../../core/generated/pads.ts";
import { navigate } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";
import { Accounts } from "../../parts/settlement/Accounts.tsx";
import { confirm } from "../../parts/ui/confirm.tsx";
import { Icon } from "../../parts/ui/Icon.tsx";
import { Points } from "../../parts/ui/Points.tsx";
import { outcome, useRequest } from "./parts.tsx";
import type { Change } from "./usePad.ts";

/** The one deal that is unfolded, so that no button in sight belongs to another. Null is none; "" the latest. */
export const openDeal = signal<string | null>("");

function Deal({ pad, index, open, change }: { pad: PadView; index: number; open: boolean; change: Change }) {
  const { id, entry, reckoning } = pad.deals[index];
  const card = useRef<HTMLLIElement>(null);
  const [busy, run] = useRequest();
  const number = index + 1, summary = outcome(reckoning, pad.names), dealer = pad.names[entry.dealer];

  useEffect(() => {
    if (openDeal.value === id) card.current!.scrollIntoView({ block: "nearest" });
  }, [openDeal.value]);

  async function undo() {
    const title = t(`撤销第 ${number} 局？`, `Undo deal ${number}?`);
    if (await confirm({ title, detail: summary, yes: t("撤销", "Undo") })) await change("undo_deal", {}, id);
  }

  return (
    <li class="card pad-deal" ref={card}>
      <button
        type="button"
        class="pad-deal-head"
        aria-expanded={open}
        onClick={() => openDeal.value = open ? null : id}
      >
        <span class="row">
          <b class="pad-number">{number}</b>
          <span class="grow">{summary}</span>
          <Icon name={open ? "down" : "next"} />
        </span>
        {!open && (
          <span class="pad-scores">
            {reckoning.points.map((points, seat) => (
              <span key={seat}>
                <span class="unseen">{pad.names[seat]}</span>
                <Points value={points} />
              </span>
            ))}
          </span>
        )}
      </button>
      {open && (
        <div class="pad-deal-body">
          <Accounts
            accounts={reckoning.accounts}
            names={pad.names}
            points={reckoning.points}
            totals={pad.totals[number]}
            rules={entry.rules}
          />
          <div class="row wrap">
            <span class="note grow">{t(`${dealer}坐庄`, `Dealer: ${dealer}`)}</span>
            {pad.mine && (
              <>
                <button type="button" class="button small" disabled={busy} onClick={() => run(undo)}>
                  {t("撤销", "Undo")}
                </button>
                <button type="button" class="button small" onClick={() => navigate(`/pad/${pad.id}?deal=${id}`)}>
                  {t(`改第 ${number} 局`, `Edit deal ${number}`)}
                </button>
              </>
            )}
          </div>
        </div>
      )}
    </li>
  );
}

/** The latest deal first, and open unless another is chosen. */
export function DealList({ pad, change }: { pad: PadView; change: Change }) {
  const ids = pad.deals.map(({ id }) => id);
  const open = openDeal.value === null || ids.includes(openDeal.value) ? openDeal.value : ids[ids.length - 1];
  return (
    <ol class="pad-deals stack" reversed>
      {ids.map((id, index) => <Deal key={id} pad={pad} index={index} open={id === open} change={change} />).reverse()}
    </ol>
  );
}
