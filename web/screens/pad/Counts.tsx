import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DealEntry, FormChoices, JingRow, Preview } from "../../core/generated/messages.ts";
import { t } from "../../core/text/language.ts";
import { term, tileName } from "../../core/text/words.ts";
import { ThrownFields } from "../../parts/house_rules/SettingFields.tsx";
import { Tile } from "../../parts/tiles/Tile.tsx";
import { TilePicker } from "../../parts/tiles/TilePicker.tsx";
import { ColumnName } from "../../parts/ui/ColumnName.tsx";
import { Icon, IconButton } from "../../parts/ui/Icon.tsx";
import { Sheet } from "../../parts/ui/Sheet.tsx";
import { type Edit, withSeat } from "./draft.ts";
import { Key } from "./parts.tsx";
import { counting, countsIn } from "./tapped_jing.ts";

interface Props {
  names: string[];
  entry: DealEntry;
  edit: Edit;
  choices: FormChoices;
}

function Heading({ title, names }: { title: string; names: string[] }) {
  return (
    <div class="pad-count pad-heading" aria-hidden="true">
      <span class="note">{title}</span>
      {names.map((name, seat) => <ColumnName key={seat}>{name}</ColumnName>)}
    </div>
  );
}

/** A counter for each seat: one tap for each tile or kong, and back to none after the `most`. */
function Counters({ id, label, names, counts = names.map(() => 0), most, onChange, children }: {
  id: string;
  label: string;
  names: string[];
  counts?: number[];
  most: number;
  onChange: (counts: number[]) => void;
  children: ComponentChildren;
}) {
  return (
    <div class="pad-count" role="group" aria-label={label} data-count={id}>
      <span class="pad-label">{children}</span>
      {counts.map((count, seat) => (
        <button
          type="button"
          key={seat}
          class={count ? "pad-key pad-counter pad-counted" : "pad-key pad-counter"}
          aria-label={`${names[seat]} ${label} ${count}`}
          onClick={() => onChange(withSeat(counts, seat, count < most ? count + 1 : 0))}
        >
          {count || <Icon name="plus" />}
        </button>
      ))}
      <IconButton
        name="close"
        label={t(`清掉${label}`, `Clear ${label}`)}
        disabled={!counts.some(Boolean)}
        onClick={() => onChange(counts.map(() => 0))}
      />
    </div>
  );
}

function JingCounters(
  { row, names, entry, edit, choices, tapped }: Props & { row: JingRow; tapped: Preview["tapped_jing"] },
) {
  const role = row.role === "main" ? t("正精", "main") : t("副精", "second");
  return (
    <Counters
      id={row.key}
      label={`${term(row.reason)} ${row.tile ? tileName(row.tile) : role}`}
      names={names}
      counts={countsIn(entry, row.key, tapped)}
      most={choices.most_counted}
      onChange={(counts) => edit(counting(entry, row.key, counts, tapped))}
    >
      {row.tile ? <Tile tile={row.tile} /> : (
        <>
          <small>{term(row.reason)}</small>
          {role}
        </>
      )}
    </Counters>
  );
}

function Feeder({ fed, names, entry, edit }: Props & { fed: number }) {
  const question = t(`${names[fed]}冲关的那张精，是谁打的？`, `Who gave ${names[fed]} the jing that broke through?`);
  return (
    <div class="pad-feeder" role="group" aria-label={question}>
      <p class="note">{question}</p>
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
    </div>
  );
}

function LowerTile({ entry, edit }: Props) {
  const [picking, setPicking] = useState(false);
  const title = t("下精翻出哪张？", "Which lower tile was turned?");
  return (
    <div class="pad-keys pad-lower">
      <Key onClick={() => setPicking(true)}>
        {entry.lower_tile ? t("同一首歌，翻出", "Lower tile:") : title}
        {entry.lower_tile && <Tile tile={entry.lower_tile} />}
      </Key>
      {picking && (
        <Sheet title={title} onClose={() => setPicking(false)}>
          <TilePicker
            onPick={(tile) => {
              edit({ lower_tile: tile });
              setPicking(false);
            }}
          />
        </Sheet>
      )}
    </div>
  );
}

export function JingCounts({ preview, ...props }: Props & { preview: Preview }) {
  const counters = (row: JingRow) => <JingCounters key={row.key} row={row} tapped={preview.tapped_jing} {...props} />;
  return (
    <section class="card pad-counts pad-jing">
      <Heading title={t("几张", "Tiles")} names={props.names} />
      {preview.rows.filter((row) => !row.tile).map(counters)}
      {preview.asks_lower_tile && <LowerTile {...props} />}
      {preview.rows.filter((row) => row.tile).map(counters)}
      {preview.asks_feeder_of.map((fed) => <Feeder key={fed} fed={fed} {...props} />)}
      {preview.asks_thrown && (
        <div class="pad-thrown">
          <ThrownFields value={props.entry.thrown} onChange={(thrown) => props.edit({ thrown })} />
        </div>
      )}
    </section>
  );
}

export function KongCounts({ names, entry, edit, choices, reveal }: Props & { reveal: number }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (reveal) card.current!.scrollIntoView({ block: "nearest" });
  }, [reveal]);
  return (
    <section class="card pad-counts pad-kongs" ref={card}>
      <Heading title={t("几个", "Kongs")} names={names} />
      {choices.kongs.map((kind) => (
        <Counters
          key={kind}
          id={kind}
          label={term(kind)}
          names={names}
          counts={entry.kongs[kind]}
          most={choices.most_counted}
          onChange={(counts) => edit({ kongs: { ...entry.kongs, [kind]: counts } })}
        >
          {term(kind)}
        </Counters>
      ))}
    </section>
  );
}
