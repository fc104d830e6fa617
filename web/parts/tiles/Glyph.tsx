import outlines from "./outlines.json" with { type: "json" };

/** The grid on which scripts/make_lettering.py writes the outlines. */
const EM = 400;

interface Props {
  character: string;
  x?: number;
  y: number;
  width: number;
  height?: number;
  paint: string;
  /** How much the strokes are thickened, in units of the face. */
  weight?: number;
}

/** A character centred on (x, y), its em square stretched to width × height. */
export function Glyph({ character, x = 50, y, width, height = width, paint, weight = 1 }: Props) {
  return (
    <path
      d={(outlines as Record<string, string>)[character]}
      transform={`translate(${x} ${y}) scale(${width / EM} ${height / EM})`}
      fill={paint}
      stroke={paint}
      stroke-width={weight * EM / width}
      stroke-linejoin="round"
    />
  );
}
