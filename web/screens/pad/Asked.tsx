/** The questions that only some house rules bring, and only in some deals. */

import "./asked.css";
import type { ComponentChildren } from "preact";
import type { DealEntry, FeedQuestion, Preview } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { ThrownFields } from "parts/house_rules/SettingFields.tsx";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { Icon } from "parts/ui/Icon.tsx";
import { type Edit, withSeat } from "./draft.ts";
import { Key, roleName } from "./parts.tsx";

interface Props {
  names: string[];
  entry: DealEntry;
  edit: Edit;
}

const ROLES = ["main", "second"] as const;

function Question({ words, children }: { words: string; children: ComponentChildren }) {
  return (
    <div class="pad-asked" role="group" aria-label={words}>
      <p class="note">{words}</p>
      {children}
    </div>
  );
}

function Feeder({ asked: { seat: fed, words }, names, entry, edit }: Props & { asked: FeedQuestion }) {
  return (
    <Question words={say(words)}>
      <div class="pad-keys">
        {names.map((name, seat) => {
          const feeder = seat === fed ? null : seat;
          return (
            <Key
              key={seat}
              on={entry.feeders[fed] === feeder}
              onClick={() => edit({ feeders: withSeat(entry.feeders, fed, feeder) })}
            >
              {feeder === null ? t("自己摸的", "Nobody") : <ColumnName>{name}</ColumnName>}
            </Key>
          );
        })}
      </div>
    </Question>
  );
}

function EveryFeed({ asked: { seat: fed, words, most }, names, entry, edit }: Props & { asked: FeedQuestion }) {
  const bySeat = names.map((_, seat) => entry.fed[seat] ?? []), listed = bySeat[fed];
  const change = (feeds: typeof listed) => edit({ fed: withSeat(bySeat, fed, feeds) });
  const givers = names.map((_, seat) => seat).filter((seat) => seat !== fed);
  return (
    <Question words={say(words)}>
      {ROLES.map((role, place) => (
        <div key={role} class="pad-keys">
          {givers.map((giver) => (
            <Key
              key={giver}
              disabled={listed.filter(([, each]) => each === role).length >= most![place]}
              onClick={() => change([...listed, [giver, role]])}
            >
              <small>
                <ColumnName>{names[giver]}</ColumnName>
              </small>
              {t(`打的${roleName(role)}`, `gave a ${roleName(role)}`)}
            </Key>
          ))}
        </div>
      ))}
      {listed.map(([giver, role], index) => (
        <button
          type="button"
          key={index}
          class="pad-fed row"
          onClick={() => change(listed.filter((_, each) => each !== index))}
        >
          <span class="grow one-line">
            {index + 1}. <bdi>{names[giver]}</bdi>
            {t(`打的${roleName(role)}`, `'s ${roleName(role)} jing`)}
          </span>
          <span class="unseen">{t("拿掉", "Remove")}</span>
          <Icon name="close" />
        </button>
      ))}
      {!listed.length && <p class="note">{t("都是自己摸的，就不用点", "If all were drawn, tap nothing")}</p>}
    </Question>
  );
}

/** Its answer is the same as the key for 德中德 gives, which a tapped hand does not have. */
function ConcealedJing({ entry: { extras }, edit }: Props) {
  const none = extras.includes("true_german"), others = extras.filter((each) => !each.endsWith("german"));
  return (
    <Question words={t("别家手里还有精吗？吃碰和打出的不算", "Has anybody else a jing in hand, not melded or thrown?")}>
      <div class="pad-keys">
        <Key
          on={!none}
          onClick={() =>
            edit({ extras: [...others, "german"] })}
        >
          {t("有", "Yes")}
        </Key>
        <Key on={none} onClick={() => edit({ extras: [...others, "true_german"] })}>{t("都没有", "No")}</Key>
      </div>
    </Question>
  );
}

export function Asked({ preview, ...props }: Props & { preview: Preview }) {
  return (
    <>
      {preview.asks_feeders.map((asked) =>
        asked.most
          ? <EveryFeed key={asked.seat} asked={asked} {...props} />
          : <Feeder key={asked.seat} asked={asked} {...props} />
      )}
      {preview.asks_thrown && (
        <div class="pad-asked pad-thrown">
          <ThrownFields value={props.entry.thrown} onChange={(thrown) => props.edit({ thrown })} />
        </div>
      )}
      {preview.asks_concealed_jing && <ConcealedJing {...props} />}
    </>
  );
}
