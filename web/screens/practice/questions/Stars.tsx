import { t } from "core/text/language.ts";
import { HARDEST } from "./drills.ts";

export function Stars({ level }: { level: number }) {
  return (
    <span class="stars" role="img" aria-label={t(`难度 ${level}`, `Level ${level}`)}>
      {"★".repeat(level)}
      {"☆".repeat(HARDEST - level)}
    </span>
  );
}
