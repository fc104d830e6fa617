import type { Drill, DrillKind, DrillProgress, Text } from "core/generated/messages.ts";
import { changeProgress, progress } from "core/practice.ts";
import { tableSettings } from "core/settings.ts";

export const HARDEST = 5;
const [RIGHT_TO_RISE, WRONG_TO_FALL] = [3, 2];

export const DRILLS: Record<DrillKind, { name: Text; tile: string }> = {
  discard: { name: ["打哪张", "Which discard"], tile: "9m" },
  waits: { name: ["听什么", "Which waits"], tile: "1s" },
  win: { name: ["胡不胡", "Win or wait"], tile: "C" },
  safe: { name: ["哪张安全", "Which is safe"], tile: "P" },
  score: { name: ["算几分", "What it pays"], tile: "F" },
};
export const DRILL_KINDS = Object.keys(DRILLS) as DrillKind[];

export function isDrill(name: string): name is DrillKind {
  return (DRILL_KINDS as string[]).includes(name);
}

export function standingIn(kind: DrillKind): DrillProgress {
  return progress.value.drills[kind] ?? { level: 1, run: 0, right: 0, asked: 0 };
}

export function newDrill(kind: DrillKind): Drill {
  const seed = Math.floor(Math.random() * 2 ** 50);
  return { kind, level: standingIn(kind).level, seed, rules: tableSettings.peek().rules };
}

export function noteAnswer(kind: DrillKind, right: boolean) {
  const before = standingIn(kind), run = right ? Math.max(0, before.run) + 1 : Math.min(0, before.run) - 1;
  const step = run >= RIGHT_TO_RISE ? 1 : run <= -WRONG_TO_FALL ? -1 : 0;
  const level = Math.max(1, Math.min(HARDEST, before.level + step));
  const after = { level, run: level === before.level ? run : 0, right: before.right + +right, asked: before.asked + 1 };
  changeProgress({ drills: { ...progress.peek().drills, [kind]: after } });
}
