import { wantArt } from "../art/later_art.ts";

/** The width that each landmark needs. */
const WIDTHS: Record<string, number> = { palace: 184, bridge: 230, square: 200, pavilion: 310 };

/** A sketch of the first stop, so that a first visit loads none of the road's art. */
function Pagoda() {
  return (
    <>
      <path d="M56 5v10M41 78h30" stroke="#ffd770" stroke-width="2.5" stroke-linecap="round" />
      {[0, 1, 2, 3, 4, 5, 6].map((floor) => (
        <g key={floor} transform={`translate(56 ${77 - 9 * floor}) scale(${1 - floor / 13} 1)`}>
          <path d="M-12 0v-8h24v8z" fill="#f7edd2" />
          <path d="M-5 0v-8H5v8z" fill="#b7281e" />
          <path
            d="M-20-9q2 3 7 3h26q5 0 7-3-7 1-10-1h-20q-3 2-10 1"
            fill="#173f3a"
            stroke="#ffdf9a"
            stroke-width=".6"
          />
        </g>
      ))}
    </>
  );
}

/** A stop as a small picture, which fills its box. */
export function StopPicture({ stop }: { stop: string }) {
  const width = WIDTHS[stop];
  if (width) wantArt("landmarks");
  return (
    <svg class="stop-picture" viewBox="0 0 112 88" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <rect x="-200" y="-200" width="512" height="288" fill="#2a87a6" />
      <path d="M80 20h22m-12-4h18M6 31h22m-14-4h20" stroke="#6cb9cc" stroke-width="4.5" stroke-linecap="round" />
      <rect x="-200" y="74" width="512" height="15" fill={stop === "bridge" ? "#1d6f8e" : "#2a9468"} />
      {width ? <use href={`#landmark-${stop}`} transform={`translate(56 79) scale(${112 / width})`} /> : <Pagoda />}
    </svg>
  );
}
