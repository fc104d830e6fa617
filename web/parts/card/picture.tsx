/**
 * A picture that becomes a PNG. Its art is one SVG. Its words are written on the canvas afterwards, since an SVG
 * that is drawn as an image cannot reach the page's fonts.
 */

import { type ComponentChild, Fragment, h, render } from "preact";
import { wantedArtLoaded } from "../art/later_art.ts";
import { letter, type Lettering } from "./lettering.ts";

export const WIDTH = 390;
/** The widest that chat apps pass on unshrunk. */
const PIXELS_WIDE = 1080;

export class Picture {
  height = 0;
  private readonly art: ComponentChild[] = [];
  private readonly words: Parameters<Picture["write"]>[] = [];

  draw(art: ComponentChild) {
    this.art.push(art);
  }

  /** For a ground whose size is known only once all else is in place. */
  drawBehind(art: ComponentChild) {
    this.art.unshift(art);
  }

  /** `y` is the middle of the text, however many lines it takes. */
  write(text: string, x: number, y: number, lettering: Lettering) {
    this.words.push([text, x, y, lettering]);
  }

  async paint(): Promise<HTMLCanvasElement> {
    const scale = PIXELS_WIDE / WIDTH;
    const [width, height] = [PIXELS_WIDE, Math.round(this.height * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d")!;
    await wantedArtLoaded();
    pen.drawImage(await this.artImage(width, height), 0, 0);
    pen.scale(scale, scale);
    for (const each of this.words) letter(pen, ...each);
    return canvas;
  }

  private artImage(width: number, height: number): Promise<HTMLImageElement> {
    const holder = document.createElement("div");
    render(
      <svg width={width} height={height} viewBox={`0 0 ${WIDTH} ${this.height}`} preserveAspectRatio="none">
        {h(Fragment, null, ...this.art)}
      </svg>,
      holder,
    );
    const svg = holder.firstElementChild!;
    document.querySelectorAll(".tile-sprite > defs").forEach((sprite) => svg.prepend(sprite.cloneNode(true)));
    return new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = reject;
      image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    });
  }
}
