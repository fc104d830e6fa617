import { COLOURS } from "core/faces.ts";
import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { Portrait } from "../people/Portrait.tsx";
import { Tile } from "../tiles/Tile.tsx";
import { Tiles } from "../tiles/Tiles.tsx";
import { FarBacks, SideBacks } from "./Backs.tsx";
import { fitTile, type Size, TILE_RATIO } from "./layout/boxes.ts";
import type { SeatProps } from "./sitter.ts";
import { useLayout } from "./Stage.tsx";

/** In tiles, as rack.css draws them. */
const [FED_MELD, OWN_MELD, MELD_HEIGHT, BACK] = [4.3, 3.2, TILE_RATIO + 0.2, 0.76];
const GAP = 3;

/** The face of whoever fed it points in from the end. A kong's fourth tile is stacked, so every meld is as wide. */
function Meld({ deal, sitters, seat, index, lit }: SeatProps & { index: number }) {
  const tiles = deal.seats[seat].melds[index], fed = deal.seats[seat].fed[index];
  const feeder = fed && sitters[fed.seat], given = fed ? tiles.lastIndexOf(fed.tile, 2) : -1;
  return (
    <span class="meld" style={feeder ? { "--from": COLOURS[feeder.face] } : undefined}>
      {tiles.map((tile, at) => (
        <Tile
          key={at}
          tile={tile}
          jing={deal.jing}
          lit={tile === lit}
          class={at === 3 ? "stacked" : at === given ? "fed" : undefined}
        />
      ))}
      {feeder && (
        <span class="feeder" role="img" aria-label={t(`${feeder.name}打的`, `from ${feeder.name}`)}>
          <Portrait face={feeder.face} />
        </span>
      )}
    </span>
  );
}

/** A seat's melds, and its hand, unless that is the near seat's. */
export function Rack(props: SeatProps) {
  const { deal, sitters, seat, position } = props;
  const { places, handTile, trayTile } = useLayout(), { rack, backs } = places[position];
  const { melds, fed, concealed } = deal.seats[seat];
  const open = position === 0 ? undefined : sitters[seat].tiles;
  const standing = position === 2 && !open, room = 14 - 3 * melds.length;
  const largest = position === 0 ? 0.64 * handTile : large.value ? 28 : 0.8 * trayTile;
  const tile = fitTile(rack, largest, GAP, (size): Size[] => [
    ...standing ? [{ width: room * BACK * size, height: size }] : [],
    ...open?.map(() => ({ width: size - GAP, height: size * TILE_RATIO })) ?? [],
    ...melds.map((_, at) => ({ width: (fed[at] ? FED_MELD : OWN_MELD) * size, height: MELD_HEIGHT * size })),
  ]);
  return (
    <>
      {backs && !open && <SideBacks count={concealed} box={backs} />}
      <div class="region rack row wrap" style={{ ...rack, "--tile": `${tile}px` }}>
        {standing && <FarBacks count={concealed} room={room} />}
        {open && (
          <span class="open-tiles">
            <Tiles tiles={open} jing={deal.jing} />
          </span>
        )}
        {melds.map((_, index) => <Meld key={index} {...props} index={index} />)}
      </div>
    </>
  );
}
