/** 1条: a crested, long-tailed bird on a bamboo twig. */

import { BLUE, circle, GOLD, GREEN, INK, IVORY, RED } from "./paint.ts";

/** A tail feather that hangs from the bird's rump and ends in an eye. */
function plume(turn: number, scale: number) {
  return (
    <g key={turn} transform={`translate(59 64) rotate(${turn}) scale(${scale})`}>
      <path
        d="M-3 0C1 14-1 24-6 33c-5 9-1 16 3 21 7-3 13-9 12-19C8 22 8 12 3 0z"
        fill={GREEN}
        stroke={IVORY}
        stroke-width="1.2"
      />
      <path d="M2 29c-7 8-7 14-3 18 6-2 8-8 3-18z" fill={GOLD} />
      <path d={circle(3, 0.4, 40.5)} fill={RED} />
    </g>
  );
}

export const BIRD = (
  <g stroke-linecap="round" stroke-linejoin="round">
    <path d="M10 89l14-2.5M27.5 86l17-3" stroke={GREEN} stroke-width="5" />
    <path d="M24 89c-8 5-12 13-12 22 8-5 12-13 12-22zM26 90c-3 8-1 16 3 22 3-8 1-16-3-22z" fill={GREEN} />
    {[plume(-41, 0.86), plume(11, 1), plume(-16, 1.04)]}
    <path d="M37 70l-3 13-4 1m4-1 3 1M45 70l-3 12-3 1m3-1 3 0" fill="none" stroke={RED} stroke-width="2.2" />
    <path
      d="M31 19c-1-6 2-11 8-13 1 6-2 11-8 13zM33 20c3-6 9-9 15-8-2 6-8 9-15 8zM35 22c5-3 11-3 15 0-5 3-10 3-15 0z"
      fill={RED}
    />
    <path d="M22 23 8 29l14 3z" fill={RED} />
    <path
      d="M20 26c1-10 18-11 19 1 1 6-2 10 1 13 13 1 24 12 27 28-12 6-28 8-39 0-11-8-11-19-6-29 2-5-2-7-2-13z"
      fill={GREEN}
    />
    <path d="M22 39c-5 10-5 21 6 29 5 4 11 5 17 5-13-7-20-18-18-32z" fill={RED} />
    <path
      d="M37 50c2-10 14-10 24-15 10-5 18-12 26-21 2 8-1 14-5 18l8-2c-1 7-6 12-12 15l7 0c-3 6-9 9-15 10l5 2c-9 7-20 8-28 6-7-2-11-7-10-13z"
      fill={BLUE}
      stroke={IVORY}
      stroke-width="1.4"
    />
    <path
      d="M82 32c-8 7-16 11-25 13M78 45c-7 3-14 5-21 5.5M70 55c-5 1-10 1-15 .5M52 43c4 5 3 11-2 15M45 46c3 3 2 7-1 10"
      fill="none"
      stroke={IVORY}
      stroke-width="1.4"
    />
    <path d={circle(3.6, 28, 26)} fill={IVORY} />
    <path d={circle(2, 27.6, 26)} fill={INK} />
  </g>
);
