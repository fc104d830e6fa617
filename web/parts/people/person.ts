/** How somebody is pictured where he may never have picked a portrait, as on a score pad. */

import { COLOURS, type Face, facesOf, PEOPLE } from "core/faces.ts";
import type { Player, Portrait } from "core/generated/messages.ts";
import { playerNames } from "core/text/players.ts";

export interface Person {
  name: string;
  /** With none, a character of his name stands for him. */
  face: Face | null;
}

const KIN: [RegExp, Portrait][] = [
  [/([外阿太婆姑姨舅]婆|奶奶?|姥姥)$|^(grandma|granny)\b/i, "grandma"],
  [/([外阿太公姑姨舅叔]公|[爷姥]爷)$|^(grandpa|grandad)\b/i, "grandpa"],
  [/[妈姨姑婶嫂母]$|^(aunt|auntie|mum|mom)\b/i, "aunt"],
  [/[爸舅叔伯父]$|^(uncle|dad)\b/i, "uncle"],
  [/([姐妹]|女儿?|姑娘)$/, "girl"],
  [/([哥弟]|儿子|孙子)$/, "lad"],
];

/** A name such as 外婆 or 二舅 says whose portrait suits it. Any other gets none, rather than a wrong one. */
export function byName(name: string): Person {
  return { name, face: KIN.find(([words]) => words.test(name))?.[1] ?? null };
}

export function personOf({ name, portrait }: Pick<Player, "name" | "portrait">): Person {
  return portrait ? { name, face: portrait } : byName(name);
}

/** One that is not `worn` yet, and is as near as may be to what the name suggests. */
export function freePortrait(name: string, worn: readonly Portrait[]): Portrait {
  const suited = KIN.find(([words]) => words.test(name))?.[1], place = PEOPLE.indexOf(suited ?? "aunt");
  // Women and men alternate in the list, from the old to the young.
  const distance = (each: Portrait) => {
    const apart = Math.abs(PEOPLE.indexOf(each) - place);
    return apart + PEOPLE.length * (Number(Boolean(suited)) * (apart % 2) + 2 * Number(worn.includes(each)));
  };
  return [...PEOPLE].sort((a, b) => distance(a) - distance(b))[0];
}

export function atTable(players: readonly Player[], me: number | null): Person[] {
  const faces = facesOf(players);
  return playerNames(players, me).map((name, seat) => ({ name, face: faces[seat] }));
}

/** The last character of a Chinese name, since families share the first. */
export function initialOf(name: string): string {
  const [first = ""] = name;
  return name.match(/[\u4e00-\u9fff]$/)?.[0] ?? first.toUpperCase();
}

export function groundOf({ name, face }: Person): string {
  const grounds = Object.values(COLOURS);
  return face ? COLOURS[face] : grounds[(initialOf(name).codePointAt(0) ?? 0) % grounds.length];
}
