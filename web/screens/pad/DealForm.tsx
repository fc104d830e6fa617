import "./form.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../core/connection/api.ts";
import { Refusal } from "../../core/connection/refusal.ts";
import type { DealEntry, FormChoices, PadDeal, PadView, Preview } from "../../core/generated/pads.ts";
import { goBackOr } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";
import { dealName, term } from "../../core/text/words.ts";
import { Accounts } from "../../parts/settlement/Accounts.tsx";
import { confirm } from "../../parts/ui/confirm.tsx";
import { useArmed } from "../../parts/ui/hooks.ts";
import { Icon } from "../../parts/ui/Icon.tsx";
import { Page } from "../../parts/ui/Page.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";
import { JingCounts, KongCounts } from "./Counts.tsx";
import { openDeal } from "./DealList.tsx";
import { UPPER_ROWS, useDraft } from "./draft.ts";
import { HandSheet } from "./HandSheet.tsx";
import { DealerBadge, Key, Name, outcome, Scores, useRequest } from "./parts.tsx";
import type { Change } from "./usePad.ts";
import { WaySheet, WinKeys } from "./WinKeys.tsx";

const RETRY_MS = 2000;

/** The server's word on the entry. Without it the form keeps its last rows, and asks until it is answered. */
function usePreview(names: string[], entry: DealEntry) {
  const [preview, setPreview] = useState<Preview>();
  const [trouble, setTrouble] = useState<Refusal>();
  const [answered, setAnswered] = useState("");
  const question = JSON.stringify([names, entry]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>, wanted = true;
    const ask = () =>
      api<Preview>("preview_deal", { body: { names, entry } }).then((answer) => {
        if (!wanted) return;
        setPreview(answer);
        setAnswered(question);
        setTrouble(undefined);
      }, (refusal: Refusal) => {
        if (!wanted) return;
        setTrouble(refusal);
        if (refusal.status !== 400) timer = setTimeout(ask, RETRY_MS);
      });
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { preview, trouble, stale: answered !== question };
}

function Status({ preview, trouble, names }: { preview?: Preview; trouble?: Refusal; names: string[] }) {
  const reckoning = preview?.reckoning;
  const text = trouble?.text ?? preview?.refusal ?? preview?.missing ?? reckoning?.remark;
  return (
    <p class={trouble || preview?.refusal ? "pad-status pad-refused" : "pad-status"} role="status">
      {text ? new Refusal(text).sentence : reckoning && outcome(reckoning, names)}
    </p>
  );
}

/** Nearly every deal has a jing somewhere, and a win with none entered is paid as 德中德. */
function jingLookForgotten({ way, extras, jing }: DealEntry): boolean {
  return way !== null && !extras.includes("true_german") && !UPPER_ROWS.some((key) => jing[key]?.some(Boolean));
}

function needsKong({ way, hand }: DealEntry, { ways, melds }: FormChoices): boolean {
  const kong = melds.find(({ verb }) => verb === "kong");
  return ways.some((each) => each.way === way && each.needs_kong) ||
    Boolean(hand?.melds.some((meld) => meld.length === kong?.size));
}

function noJingQuestion() {
  return {
    title: t("四家都没有上精？", "Nobody has an upper jing?"),
    detail: t("还没记上精。要是漏了，请先回去记上。", "None is entered. If any were left out, go back and enter them."),
    yes: t("都没有，记下", "None; save"),
  };
}

/** Enter the next deal, or edit `deal`. */
export function DealForm({ pad, deal, change }: { pad: PadView; deal?: PadDeal; change: Change }) {
  const { names } = pad;
  const draft = useDraft(pad, deal);
  const { entry, edit } = draft;
  const { preview, trouble, stale } = usePreview(names, entry);
  const [panel, open] = useState<"dealer" | "way" | "hand" | "sums" | null>(null);
  const [kongsWanted, setKongsWanted] = useState(false);
  const [busy, run] = useRequest();
  const armed = useArmed();
  const left = useRef(false);
  const close = () => open(null);

  const number = pad.deals.findIndex(({ id }) => id === draft.id) + 1 || pad.deals.length + 1;
  const reckoning = trouble ? null : preview?.reckoning;
  const kongsNeeded = preview !== undefined && needsKong(entry, preview.choices);
  const kongsShown = kongsWanted || kongsNeeded || Object.values(entry.kongs).flat().some(Boolean);
  const oldRules = Object.keys(pad.rules).some((name) => pad.rules[name] !== entry.rules[name]);
  const form = preview && { names, entry, edit, choices: preview.choices };
  const status = <Status preview={preview} trouble={trouble} names={names} />;

  function leave() {
    if (left.current) return;
    left.current = true;
    goBackOr(`/pad/${pad.id}`);
  }

  async function save() {
    if (jingLookForgotten(entry) && !await confirm(noJingQuestion())) return;
    await change("enter_deal", { entry }, draft.id);
    openDeal.value = deal ? deal.id : "";
    draft.forget();
    leave();
  }

  async function reset() {
    if (await confirm({ title: t("这一局重新记？", "Start this entry again?"), yes: t("重记", "Start again") })) {
      draft.reset();
    }
  }

  // A save can be answered after the keeper has gone back.
  useEffect(() => () => left.current = true, []);

  return (
    <Page
      wide
      title={deal ? t(`改第 ${number} 局`, `Edit deal ${number}`) : dealName(number)}
      onBack={leave}
      corner={
        <button type="button" class="pad-dealer" onClick={() => open("dealer")}>
          <DealerBadge />
          <Name>{names[entry.dealer]}</Name>
          <Icon name="down" />
        </button>
      }
      foot={
        <div class="pad-foot">
          {status}
          <button
            type="button"
            class="pad-sums"
            aria-busy={stale}
            title={t("看算法", "See the sums")}
            disabled={!reckoning}
            onClick={() => open("sums")}
          >
            <Scores names={names} points={reckoning?.points ?? [0, 0, 0, 0]} />
          </button>
          <button
            type="button"
            class={reckoning ? "button primary" : "button"}
            disabled={busy || !armed}
            onClick={() => run(save)}
          >
            {t("记下", "Save")}
          </button>
        </div>
      }
    >
      {oldRules && (
        <div class="row note">
          <span class="grow">{t("这一局按当时的规矩算", "This deal keeps the rules it was played under")}</span>
          <button type="button" class="button small" onClick={() => edit({ rules: pad.rules })}>
            {t("改按现在的", "Use the current rules")}
          </button>
        </div>
      )}
      {form && (
        <div class="pad-form">
          <WinKeys {...form} reckoning={reckoning} onTapTiles={() => open("hand")} />
          <JingCounts {...form} preview={preview} />
          <div class="pad-keys pad-more">
            <Key
              on={kongsShown}
              onClick={() => {
                if (kongsShown) edit({ kongs: {} });
                setKongsWanted(!kongsShown);
              }}
            >
              {t("有杠", "Kongs")}
            </Key>
            {preview.asks_follow && (
              <Key on={entry.follow} onClick={() => edit({ follow: !entry.follow })}>{term("follow")}</Key>
            )}
            <Key disabled={entry.winner === null} onClick={() => open("way")}>
              {t("其他胡法", "Other ways")}
              <small>{t("杠开 抢杠…", "")}</small>
            </Key>
            <Key disabled={!draft.touched} onClick={reset}>{t("重记", "Start again")}</Key>
          </div>
          {kongsShown && <KongCounts {...form} reveal={kongsWanted || kongsNeeded} />}
        </div>
      )}
      {panel === "dealer" && (
        <Sheet title={t("这一局谁坐庄？", "Who is the dealer?")} onClose={close}>
          <div class="pad-keys">
            {names.map((name, seat) => (
              <Key
                key={seat}
                on={seat === entry.dealer}
                onClick={() => {
                  edit({ dealer: seat });
                  close();
                }}
              >
                <Name>{name}</Name>
              </Key>
            ))}
          </div>
        </Sheet>
      )}
      {panel === "way" && preview && <WaySheet ways={preview.choices.ways} entry={entry} edit={edit} onClose={close} />}
      {panel === "hand" && preview && (
        <HandSheet entry={entry} edit={edit} preview={preview} status={status} onClose={close} />
      )}
      {panel === "sums" && reckoning && (
        <Sheet title={outcome(reckoning, names)} onClose={close}>
          <Accounts accounts={reckoning.accounts} names={names} points={reckoning.points} rules={entry.rules} />
        </Sheet>
      )}
    </Page>
  );
}
