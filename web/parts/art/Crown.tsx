/** On 40 × 28, for use inside an SVG. */
export function Crown() {
  return (
    <>
      <path
        d="M5 25L2 7l10 8 8-13 8 13 10-8-3 18z"
        fill="url(#gold)"
        stroke="#9a5a12"
        stroke-width="1.4"
        stroke-linejoin="round"
      />
      <circle cx="20" cy="18" r="2.8" fill="#d02c22" />
    </>
  );
}
