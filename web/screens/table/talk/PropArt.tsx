import type { Prop, Text } from "core/generated/messages.ts";

const STEAM =
  `<path d="M19 13q-3-3 0-6t0-5M28 13q-3-3 0-6t0-5" fill="none" stroke="#c9b08a" stroke-width="1.8" stroke-linecap="round"/>`;
const PETALS = [0, 72, 144, 216, 288]
  .map((turn) => `<circle cx="24" cy="9" r="7.4" transform="rotate(${turn} 24 17.5)" fill="#ec4a52"/>`).join("");

export const PROPS: Record<Prop["kind"], { name: Text; art: string }> = {
  tea: {
    name: ["敬茶", "Tea"],
    art:
      `${STEAM}<ellipse cx="24" cy="41" rx="20" ry="4.5" fill="#3465a8"/><path d="M7 19H41Q40 39 24 40Q8 39 7 19Z" fill="#fff" stroke="#3465a8" stroke-width="1.6"/><ellipse cx="24" cy="19" rx="17" ry="4" fill="#a9c450" stroke="#3465a8" stroke-width="1.6"/><path d="M13 29q3-4 5.5 0t5.5 0 5.5 0 5.5 0" fill="none" stroke="#3465a8" stroke-width="1.8"/>`,
  },
  flower: {
    name: ["送花", "Flower"],
    art:
      `<path d="M24 26Q25 38 21 46" fill="none" stroke="#1f8a5a" stroke-width="3"/><path d="M23 41Q28 30 39 33Q35 43 23 41ZM23 38Q19 30 10 33Q14 40 23 38Z" fill="#2fa56c"/>${PETALS}<circle cx="24" cy="17.5" r="5" fill="#ffd770"/>`,
  },
  slipper: {
    name: ["拖鞋", "Slipper"],
    art:
      `<g transform="rotate(32 24 24)"><path d="M24 3C38 3 36 20 34 28C36 50 12 50 14 28C12 20 10 3 24 3Z" fill="#23609e"/><path d="M24 2C36 2 34.5 18 32.5 27C34 46 14 46 15.5 27C13.5 18 12 2 24 2Z" fill="#8fcdf2"/><path d="M11 13Q24 5 37 13L36 26Q24 18 12 26Z" fill="#e2482f"/><path d="M12 19Q24 11 36 19" fill="none" stroke="#fff" stroke-width="2"/></g>`,
  },
  noodles: {
    name: ["拌粉", "Noodles"],
    art:
      `<path d="M27 17L44 2M31 18L47 7" stroke="#8a4a23" stroke-width="2.2" stroke-linecap="round"/><path d="M6 25C7 7 41 7 42 25Z" fill="#f0cf94"/><path d="M10 24q3-11 14-9M16 24q3-7 11-5t7 5M26 14q10 1 12 10M22 24q3-3 6 0" fill="none" stroke="#c08a44" stroke-width="1.3"/><path d="M18 14h.1M30 17h.1M24 19h.1" stroke="#d8302a" stroke-width="3.6" stroke-linecap="round"/><path d="M23 12.5h2M14 19l1.5-1M33 21l2 .5" stroke="#2f9a4c" stroke-width="2.8" stroke-linecap="round"/><path d="M3 24H45Q43 38 32 41V44H16V41Q5 38 3 24Z" fill="#cf3826"/><path d="M6 29H42" stroke="#ffd770" stroke-width="2"/>`,
  },
  soup: {
    name: ["瓦罐汤", "Soup"],
    art:
      `${STEAM}<path d="M13 18C2 26 6 40 15 45H33C42 40 46 26 35 18Z" fill="#7b3f1e"/><path d="M13 18C7 22 6 27 6.5 30Q24 36 41.5 30C42 27 41 22 35 18Z" fill="#4f2612"/><ellipse cx="24" cy="17.5" rx="13.5" ry="4" fill="#f0c878" stroke="#a9632f" stroke-width="2.2"/><path d="M24 28l6.5 6.5L24 41l-6.5-6.5z" fill="#e2482f" stroke="#ffd770"/>`,
  },
};

export function PropArt({ kind }: { kind: Prop["kind"] }) {
  // deno-lint-ignore react-no-danger
  return (
    <svg
      class="prop-art"
      viewBox="0 0 48 48"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: PROPS[kind].art }}
    />
  );
}
