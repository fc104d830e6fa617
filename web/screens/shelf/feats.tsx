/** The prizes that need no win, and their card. */

import type { Account, Keepsake, Prize, ShelvedHand } from "core/generated/messages.ts";
import { signed, term } from "core/text/words.ts";
import { ShareHandButton } from "parts/card/HandCard.tsx";
import { Picture, WIDTH } from "parts/card/picture.tsx";
import { dayOf, frame, INKS, mat, paper, portrait, tile } from "parts/card/pieces.tsx";
import { atTable } from "parts/people/person.ts";
import { copiesOf } from "parts/tiles/Tiles.tsx";
import { prizeName } from "./prizes.ts";

const [MIDDLE, HORIZON, TILE] = [WIDTH / 2, 270, 42];

interface JingFeat {
  reason: Account["reason"];
  tiles: string[];
  jing: string[];
}

interface Props {
  prize: Prize;
  kept: Keepsake;
  hand: ShelvedHand;
  feat: JingFeat;
}

/** The tiles that earned the prize. A prize that is a win has none. */
export function featIn({ settlement: { accounts, jing }, seat }: ShelvedHand, prize: Prize): JingFeat | undefined {
  const own = ({ lines }: Account) => lines.filter(({ payee }) => payee === seat);
  const gain = (account: Account) => own(account).reduce((sum, { amount }) => sum + amount, 0);
  const earns = (account: Account) =>
    prize === "jing_kong"
      ? account.reason === "kong" && jing.includes(account.tiles[0]) && gain(account) > 0
      : account.holdings && own(account).some(({ factors }) => factors.some(([name]) => name === prize));
  const [best] = accounts.filter(earns).sort((one, other) => gain(other) - gain(one));
  if (!best) return undefined;
  const { reason, tiles, holdings } = best;
  return { reason, tiles: copiesOf(tiles, holdings?.[seat] ?? [4]), jing: holdings ? tiles : jing };
}

function featPicture({ prize, kept, hand: { settlement, seat }, feat: { reason, tiles, jing } }: Props): Picture {
  const picture = new Picture(), person = atTable(settlement.players, seat)[seat];
  const onSky = { colour: INKS.gold, edge: INKS.edge, align: "center", room: 340 } as const;
  portrait(picture, person, MIDDLE, 104, 88, true);
  picture.write(person.name, MIDDLE, 172, { ...onSky, colour: INKS.ivory, size: 22, bold: true });
  picture.write(prizeName(prize), MIDDLE, 224, { ...onSky, size: 64, brush: true });
  picture.draw(paper(HORIZON, 160));
  picture.write(term(reason), 28, HORIZON + 36, { size: 22, bold: true, colour: INKS.dark, room: 190 });
  picture.write(signed(kept.gain), 362, HORIZON + 36, {
    size: 52,
    bold: true,
    colour: INKS.red,
    align: "right",
    room: 136,
  });
  picture.draw(mat(HORIZON + 72, 82));
  tiles.forEach((name, at) => tile(picture, name, MIDDLE + (at - tiles.length / 2) * TILE, HORIZON + 83, TILE, jing));
  frame(picture, HORIZON + 172, HORIZON, dayOf(kept.finished));
  return picture;
}

export function FeatCardButton(props: Props) {
  const compose = () => ({
    picture: featPicture(props),
    description: `${prizeName(props.prize)} ${signed(props.kept.gain)}`,
  });
  return <ShareHandButton compact compose={compose} />;
}
