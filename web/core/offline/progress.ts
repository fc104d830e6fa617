/** How the workers tell the pages of a download. */

export type Obstacle = "network" | "full" | "refused";
export type Download = { share: number } | { obstacle: Obstacle };
export type Report = Download | { engineShare: number | null };
/** A file of the release that is not in the cache. */
export interface Missing {
  url: string;
  bytes: number;
}

export function downloadChannel(root: string): BroadcastChannel {
  return new BroadcastChannel(`nanchang.download ${root}`);
}

export function obstacleOf(error: unknown): Obstacle {
  if (!(error instanceof DOMException) || /Abort|Network|Timeout/.test(error.name)) return "network";
  return error.name === "QuotaExceededError" ? "full" : "refused";
}
