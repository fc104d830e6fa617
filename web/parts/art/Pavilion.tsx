const FLOCK = [[240, 50, 1], [262, 68, 0.7], [52, 72, 0.8]];

/** 滕王阁 with its ducks and its river, on 300 × 210, for use inside an SVG. */
export function Pavilion({ ink, wall, roof = wall }: { ink: string; wall: string; roof?: string }) {
  return (
    <>
      <use href="#pavilion" stroke={ink} fill={wall} style={{ color: roof }} />
      <use href="#waves" stroke={ink} />
      {FLOCK.map(([x, y, size]) => (
        <use key={x} href="#bird" fill={ink} transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </>
  );
}
