import { Tiles } from "../tiles/Tiles.tsx";
import { FarBacks, SideBacks } from "./Backs.tsx";
import { FED_MELD, fitTile, MELD_HEIGHT, OWN_MELD, type Size, TILE_RATIO, UNTAGGED_MELD } from "./layout/boxes.ts";
import { Meld } from "./Meld.tsx";
import type { SeatProps } from "./sitter.ts";
import { useLayout } from "./Stage.tsx";

/** In tiles, as rack.css draws it. */
const BACK = 0.76;
const GAP = 3;
/** The narrowest tile whose tag has room for a word, in ordinary and in large type. */
const [WORDED, WORDED_LARGE] = [18, 25];

/** A seat's melds, and its hand, unless that is the near seat's. */
export function Rack(props: SeatProps) {
  const { deal, sitters, seat, position } = props;
  const { places, handTile, trayTile, large } = useLayout(), { rack, backs } = places[position];
  const { melds, fed, concealed } = deal.seats[seat];
  const open = position === 0 ? undefined : sitters[seat].tiles;
  const standing = position === 2 && !open && !large, room = 14 - 3 * melds.length;
  const largest = position === 0 ? 0.64 * handTile : large ? 30 : 0.8 * trayTile;
  const fit = (fedMeld: number) =>
    fitTile(rack, largest, GAP, (size): Size[] => [
      ...standing ? [{ width: room * BACK * size, height: size }] : [],
      ...open?.map(() => ({ width: size - GAP, height: size * TILE_RATIO, UNTAGGED_MELD })) ?? [],
      ...melds.map((_, at) => ({ width: (fed[at] ? fedMeld : OWN_MELD) * size, height: MELD_HEIGHT * size })),
    ]);
  const withTags = fit(FED_MELD), tagged = withTags >= (large ? WORDED_LARGE : WORDED);
  const tile = tagged ? withTags : fit(UNTAGGED_MELD);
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
        {melds.map((_, index) => <Meld key={index} {...props} index={index} tagged={tagged} />)}
      </div>
    </>
  );
}
