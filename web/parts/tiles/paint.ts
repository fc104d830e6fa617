/** The paints and the shared geometry of the faces. A face is drawn on 100 × 124 units. */

/** The dark paints. TileSprite defines each as a gradient of one colour, which forced dark mode does not lighten. */
export const INKS = { red: "#c4201d", green: "#0b7339", blue: "#143c8f", black: "#151d38" };

export const RED = "url(#ink-red)";
export const GREEN = "url(#ink-green)";
export const BLUE = "url(#ink-blue)";
export const INK = "url(#ink-black)";
export const GOLD = "#e9ae2b";
export const IVORY = "#fffcf0";

/** A circle as path data. Nested in an even-odd path, circles become rings that the tile shows through. */
export function circle(radius: number, x = 0, y = 0): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** Path data repeated round the origin. `at(radius, offset)` gives a point, `offset` in steps between repeats. */
export function around(count: number, draw: (at: (radius: number, offset?: number) => string) => string): string {
  return Array.from({ length: count }, (_, step) =>
    draw((radius, offset = 0) => {
      const angle = 2 * Math.PI * (step + offset) / count;
      return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
    })).join("");
}
