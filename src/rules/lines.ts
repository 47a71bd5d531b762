/** Without their ends, which may be those of any system. Comments, diffs and listings all number lines this way. */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** A source of nothing but line ends would otherwise make a page of many megabytes. */
export const MOST_LINES_SHOWN = 5000;
