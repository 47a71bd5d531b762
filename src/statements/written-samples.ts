/** A sample that a statement spells out, and the lines that it takes up, with its labels. */
export interface WrittenSample {
  readonly input: string;
  readonly answer: string;
  readonly from: number;
  /** The first line after it. */
  readonly to: number;
}

interface Label {
  readonly names: "input" | "output" | "both";
  readonly numbered: boolean;
  /** It says only “Input” or “Output”, as the heading over a format does too. */
  readonly bare: boolean;
}

/** A fenced block, or lines that are neither blank, a heading nor a label. */
interface Block extends Pick<WrittenSample, "from" | "to"> {
  readonly label?: Label;
  readonly data?: string;
  readonly fenced?: boolean;
}

const SAMPLE = /(?:测试|測試)?(?:[样樣範范示]例|例子?)|(?:sample|example)s?/g;
const FILLER = /[\s#*_\\:.、/&|()[\]【】「」<>-]|数据|資料|复制|複製|copy|data|the|for|and|[与與和及]/g;
const NUMBER = /[\d一二三四五六七八九十]/g;
const SIDES: readonly (readonly [Label["names"], RegExp])[] = [
  ["input", /^(输入|輸入|入力|input)$/],
  ["output", /^(输出|輸出|出力|output)$/],
  ["both", /^(输入输出|輸入輸出|入出力|inputoutput|)$/],
];
const LONGEST_LABEL = 60;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^ {0,3}#{1,6} +\S|^\s*(\*\*[^*]+\*\*|【.+】)[:：]?\s*$/;

function labelIn(line: string): Label | undefined {
  if (line.length > LONGEST_LABEL) return undefined;
  const spelled = line.normalize("NFKC").toLowerCase().replace(FILLER, "");
  const words = spelled.replace(NUMBER, "").replace("outputsampleinput", "sampleoutput");
  const side = words.replace(SAMPLE, "");
  const names = words ? SIDES.find(([, pattern]) => pattern.test(side))?.[0] : undefined;
  return names && { names, numbered: spelled.search(NUMBER) >= 0, bare: side === words };
}

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  const firstFrom = (start: number, ends: (line: string) => boolean): number => {
    let at = start;
    while (at < lines.length && !ends(lines[at] ?? "")) at++;
    return at;
  };
  const isFilled = (line: string): boolean => line.trim() !== "";
  for (let from = firstFrom(0, isFilled); from < lines.length; ) {
    const line = lines[from] ?? "";
    const fence = FENCE.exec(line)?.[1];
    const label = labelIn(line);
    let to = from + 1;
    if (fence) {
      to = firstFrom(to, (next) => next.trim().startsWith(fence) && /^[\s`~]+$/.test(next)) + 1;
      blocks.push({ from, to, data: lines.slice(from + 1, to - 1).join("\n"), fenced: true });
    } else if (label || HEADING.test(line)) {
      blocks.push({ from, to, label });
    } else {
      to = firstFrom(
        to,
        (next) => !isFilled(next) || FENCE.test(next) || HEADING.test(next) || !!labelIn(next),
      );
      const own = lines.slice(from, to);
      const indent = own.every((each) => /^( {4}|\t)/.test(each)) ? /^( {4}|\t)/ : /^/;
      blocks.push({ from, to, data: own.map((each) => each.replace(indent, "").trimEnd()).join("\n") });
    }
    from = firstFrom(to, isFilled);
  }
  return blocks;
}

/** The samples under labels such as 样例输入, 範例輸出, 输入样例 #1 or Sample Input, in order. */
export function samplesWrittenIn(markdown: string): WrittenSample[] {
  const blocks = blocksOf(markdown.split(/\r?\n/));
  const samples: WrittenSample[] = [];
  let amongSamples = false;
  for (const [index, { label, from }] of blocks.entries()) {
    if (label?.names === "both" && !label.bare) amongSamples = true;
    if (label?.names !== "input" || (label.bare && !label.numbered && !amongSamples)) continue;
    let middle = index + 1;
    while (blocks[middle]?.data !== undefined) middle++;
    const given = blocks.slice(index + 1, middle);
    const last = blocks[middle + 1];
    if (blocks[middle]?.label?.names !== "output" || last?.data === undefined) continue;
    // Words beside a fenced input would be lost with it.
    if (given.length > 1 && given.some(({ fenced }) => fenced)) continue;
    const above = blocks[index - 1];
    samples.push({
      input: given.map(({ data }) => `${data}\n`).join("\n"),
      answer: `${last.data}\n`,
      from: above?.label?.names === "both" && above.label.numbered ? above.from : from,
      to: last.to,
    });
  }
  return samples;
}

/** Puts a line in the place of each of these samples, which are in order. */
export function withSamplesReplaced(
  markdown: string,
  replacements: readonly (readonly [WrittenSample, string])[],
): string {
  const lines = markdown.split(/\r?\n/);
  for (const [{ from, to }, line] of [...replacements].reverse()) {
    const [before, after] = [lines[from - 1], lines[to]].map((beside) => (beside?.trim() ? "\n" : ""));
    lines.splice(from, to - from, `${before}${line}${after}`);
  }
  return lines.join("\n");
}
