import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DealEntry, FormChoices, JingReason, JingRow, JingRows, Preview } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { term, tileName } from "core/text/words.ts";
import { Tile } from "parts/tiles/Tile.tsx";
import { ColumnName } from "parts/ui/ColumnName.tsx";
import { Icon, IconButton } from "parts/ui/Icon.tsx";
import { Asked } from "./Asked.tsx";
import { type Edit, withSeat } from "./draft.ts";
import { roleName } from "./parts.tsx";
import { PickedTiles } from "./PickedTiles.tsx";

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

/** What a row shows, and how it is changed. A winner's counter over tapped tiles is kept as what it adds to them. */
function boundTo({ key, tapped }: JingRow, { names, entry, edit }: Props) {
  const { jing, hand, winner } = entry, entered = jing[key] ?? names.map(() => 0);
  const enter = (counts: number[], more?: Partial<DealEntry>) => edit({ jing: { ...jing, [key]: counts }, ...more });
  if (!tapped || !hand?.jing_beyond || winner === null) return { counts: entered, onChange: enter };
  const [least, place] = tapped, beyond = hand.jing_beyond, shown = Math.max(entered[winner], least + beyond[place]);
  return {
    counts: withSeat(entered, winner, shown),
    onChange(counts: number[]) {
      if (counts[winner] === shown) return enter(withSeat(counts, winner, entered[winner]));
      const [main, second] = withSeat(beyond, place, Math.max(0, counts[winner] - least));
      enter(withSeat(counts, winner, 0), { hand: { ...hand, jing_beyond: [main, second] } });
    },
  };
}

function JingCounters({ row, reason, ...props }: Props & { row: JingRow; reason: JingReason }) {
  const role = roleName(row.role);
  return (
    <Counters
      id={row.key}
      label={`${term(reason)} ${row.tile ? tileName(row.tile) : role}`}
      names={props.names}
      most={props.choices.most_counted}
      {...boundTo(row, props)}
    >
      {row.tile ? <Tile tile={row.tile} /> : (
        <>
          <small>{term(reason)}</small>
          {role}
        </>
      )}
    </Counters>
  );
}

export function JingCounts({ preview, ...props }: Props & { preview: Preview }) {
  const rowsOf = (count: JingRows) => (
    <Fragment key={count.reason}>
      <PickedTiles count={count} entry={props.entry} edit={props.edit} />
      {count.rows.map((row) => <JingCounters key={row.key} row={row} reason={count.reason} {...props} />)}
    </Fragment>
  );
  // The questions are about the upper jing, and would be lost below ten rows of picked tiles.
  return (
    <section class="card stack pad-counts pad-jing">
      <Heading title={t("几张", "Tiles")} names={props.names} />
      {preview.counts.filter(({ picking }) => !picking).map(rowsOf)}
      <Asked preview={preview} {...props} />
      {preview.counts.filter(({ picking }) => picking).map(rowsOf)}
    </section>
  );
}

export function KongCounts({ names, entry, edit, choices, reveal }: Props & { reveal: number }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (reveal) card.current!.scrollIntoView({ block: "nearest" });
  }, [reveal]);
  return (
    <section class="card stack pad-counts pad-kongs" ref={card}>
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
