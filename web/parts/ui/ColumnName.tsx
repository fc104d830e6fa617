/** About how many Chinese characters wide a text is. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, each) => sum + (each > "\u2e7f" ? 1 : 0.58), 0);
}

/** A name over a narrow column. A long one gets smaller type and more lines, so that it can still be read. */
export function ColumnName({ children }: { children: string }) {
  const width = widthOf(children);
  return <bdi class={`column-name ${width > 6 ? "longest" : width > 3 ? "long" : ""}`}>{children}</bdi>;
}
