/** What this browser keeps of the player's practice. It goes into a backup, and no host stores it. */

import type { OwnMistake, PracticeProgress } from "./generated/messages.ts";
import { remembered } from "./storage.ts";

const MOST_MISTAKES = 30;
const MOST_MASTERED = 400;
const MOST_RERUNS = 10;
const MOST_CHALLENGES = 500;

const UNBEGUN: PracticeProgress = {
  drills: {},
  daily: {},
  mistakes: [],
  mastered: [],
  lesson_done: false,
  challenges: [],
};

export const progress = remembered("practice", UNBEGUN);
// What was stored before a field was added lacks it.
progress.value = { ...UNBEGUN, ...progress.peek() };

export function changeProgress(part: Partial<PracticeProgress>) {
  progress.value = { ...progress.peek(), ...part };
}

function joined<Entry extends { key: string }>(ours: Entry[], theirs: Entry[]): Entry[] {
  const keys = new Set(ours.map(({ key }) => key));
  return [...ours, ...theirs.filter(({ key }) => !keys.has(key))];
}

/** Only the costliest are kept, and none that is here already or has been mastered. */
function withMistakes(found: OwnMistake[], alsoMastered: string[]) {
  const { mistakes: own, mastered: before } = progress.peek();
  const mastered = [...new Set([...before, ...alsoMastered])].slice(-MOST_MASTERED);
  const mistakes = joined(own, found).filter(({ key }) => !mastered.includes(key));
  return { mistakes: mistakes.sort((a, b) => b.cost - a.cost).slice(0, MOST_MISTAKES), mastered };
}

export function addMistakes(found: OwnMistake[], alsoMastered: string[] = []) {
  changeProgress(withMistakes(found, alsoMastered));
}

function further<Entry>(ours: Record<string, Entry>, theirs: Record<string, Entry>, how: (entry: Entry) => number) {
  const ahead = Object.entries(theirs).filter(([key, entry]) => !ours[key] || how(entry) > how(ours[key]));
  return { ...ours, ...Object.fromEntries(ahead) };
}

/** This browser's progress with another's. Of two records of a drill or a day, the one that has gone further is kept. */
export function withProgress(other: PracticeProgress): PracticeProgress {
  const own = progress.peek();
  // The other's keys take only the room that is left, so none that was mastered here is forgotten.
  const mastered = other.mastered.filter((key) => !own.mastered.includes(key));
  const room = Math.max(0, MOST_MASTERED - own.mastered.length);
  return {
    drills: further(own.drills, other.drills, ({ asked }) => asked),
    daily: further(
      own.daily,
      other.daily,
      ({ solved, late, tries }) => solved ? (late ? 100 : Infinity) : tries.length,
    ),
    lesson_done: own.lesson_done || other.lesson_done,
    challenges: joined(own.challenges, other.challenges).slice(0, MOST_CHALLENGES),
    ...withMistakes(other.mistakes, mastered.slice(Math.max(0, mastered.length - room))),
  };
}

export type Actions = [seat: number, action: string][];

const reruns = remembered<{ key: string; actions: Actions }[]>("reruns", []);

// A link ends in the checksum of all that it holds.
export const keyOf = (packed: string) => packed.slice(-32);

/** How far a deal from a link has been played again, so that neither a reload nor a second tap takes a move back. */
export function rerunSoFar(packed: string): Actions {
  return reruns.peek().find(({ key }) => key === keyOf(packed))?.actions ?? [];
}

export function keepRerun(packed: string, actions: Actions) {
  const others = reruns.peek().filter(({ key }) => key !== keyOf(packed));
  reruns.value = [{ key: keyOf(packed), actions }, ...others].slice(0, MOST_RERUNS);
}

export function firstResultOf(packed: string): Actions | undefined {
  return progress.peek().challenges.find(({ key }) => key === keyOf(packed))?.actions;
}

/** A challenge that has a result already keeps it. */
export function keepFirstResult(packed: string, actions: Actions) {
  if (firstResultOf(packed)) return;
  changeProgress({
    challenges: [{ key: keyOf(packed), actions }, ...progress.peek().challenges].slice(0, MOST_CHALLENGES),
  });
}
