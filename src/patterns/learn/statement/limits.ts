/** What a statement says of one variable. Limits for subtasks are among them, so not all hold for every test. */
export interface Variable {
  readonly name: string;
  /** It is written as a_i or a[i]. */
  indexed: boolean;
  readonly least: number[];
  readonly most: number[];
  /** The variables that it is at most, or less than. */
  readonly under: Map<string, { readonly strictly: boolean }>;
}

const LONGEST_STATEMENT = 50_000;
const INPUT_HEADING =
  /^[\s#*【]*(?:\\\w+\*?\{)?(?:input|indata|inndata|invoer|eingabe|entrada|entrée|wejście|вход|формат вход|输入|輸入|入力|입력)/im;
const NEXT_HEADING = /\n(?:#|\\section)/;
const NUMBER = /^(-?)(\d+(?:\.\d+)?(?:e-?\d+)?)(?:\*(\d+))?(?:\^(-?\d+))?([+-]\d+)?$/;
const NAME = /^\|?([A-Za-z]\d?)([_i]?)\|?(-1)?$/;
const SUPERSCRIPTS = /[⁰¹²³⁴-⁹]+/g;

/** Formulas in one spelling, with no spaces inside and `_` for any subscript. */
function normalised(text: string): string {
  return text
    .replace(/<sub>[^<]*<\/sub>/g, "_")
    .replaceAll("<sup>", "^")
    .replace(/<\/?(?:i|b|em|var|sup|span|font|strong)(?: \w+="[^"]*")*>/g, "")
    .replace(/<\/?[a-z]\w*(?: \w+="[^"]*")* ?\/?>|&nbsp;/g, "\n")
    .replace(SUPERSCRIPTS, "^$&")
    .normalize("NFKC")
    .replace(/\\[,;:! ]|\\(?:left|right|mathrm|mathit|text\w*)\b|~/g, "")
    .replace(/\\leq?(?:slant)?(?![a-z])|<=|&lt;=|[≦⩽]/g, "≤")
    .replace(/\\geq?(?:slant)?(?![a-z])|>=|&gt;=|[≧⩾]/g, "≥")
    .replace(/\\lt(?![a-z])|&lt;/g, "<")
    .replace(/\\gt(?![a-z])|&gt;/g, ">")
    .replace(/\\(?:cdot|times)(?![a-z])|[×·⋅]/g, "*")
    .replace(/\\[lc]?dots|\.{3}/g, "")
    .replace(/\\[lr]?vert/g, "|")
    .replaceAll("−", "-")
    .replace(/\\neq?(?![a-z])|\\not ?=|≠/g, ",")
    .replace(/\\?_(?:\{[^{}]{0,20}\}|\w)|(?<=[A-Za-z])(?:\[[^\]]{1,10}\]){1,2}/g, "_")
    .replace(/[{}]/g, "")
    .replace(/(?<=\d)[ ,](?=\d00\b)/g, "")
    .replace(/[ \t]+/g, " ")
    .replace(/(?:(?<![A-Za-z]{2}) )?([,*^+-]) ?/g, "$1")
    .replace(/\s?\s?([≤<≥>])\s?\s?/g, "$1")
    .replace(/(?<=\b[A-Za-z]_?,)\r?\n/g, "");
}

function numberIn(text: string): number | undefined {
  const [, sign, first, second, power, more] = NUMBER.exec(text) ?? [];
  if (first === undefined) return undefined;
  const [factor, base] = second ? [Number(first), Number(second)] : [1, Number(first)];
  const size = base === 10 && power ? Number(`${factor}e${power}`) : factor * base ** Number(power ?? 1);
  return (sign ? -size : size) + Number(more ?? 0);
}

/** What stands next to a sign: one number, or names with commas between them. The nearest comes first. */
function operands(items: readonly string[]): string[] {
  const end = items.findIndex((item) => !NAME.test(item));
  return end === 0 ? items.slice(0, 1) : items.slice(0, end < 0 ? undefined : end);
}

class Variables {
  readonly all = new Map<string, Variable>();

  named(text: string): Variable | undefined {
    const [, name, indexed] = NAME.exec(text) ?? [];
    if (!name) return undefined;
    if (!this.all.has(name))
      this.all.set(name, { name, indexed: false, least: [], most: [], under: new Map() });
    const variable = this.all.get(name)!;
    variable.indexed ||= Boolean(indexed);
    return variable;
  }

  order(low: string, high: string, strictly: boolean): void {
    const [least, most] = [numberIn(low), numberIn(high)];
    const [lower, upper] = [this.named(low), this.named(high)];
    const step = strictly ? 1 : 0;
    if (upper && least !== undefined) upper.least.push(least + step);
    if (lower && most !== undefined) lower.most.push(most - step);
    if (lower && upper && lower !== upper && !low.endsWith("-1"))
      lower.under.set(upper.name, { strictly: strictly || high.endsWith("-1") });
  }

  /** In 1 ≤ k ≤ n ≤ 100, each name has both limits. */
  passOn(): void {
    for (const lower of [...this.all.values(), ...this.all.values()])
      for (const name of lower.under.keys()) {
        const upper = this.all.get(name)!;
        lower.most.push(...upper.most.filter((limit) => !lower.most.includes(limit)));
        if (upper.least.length === 0) upper.least.push(...lower.least);
      }
  }
}

function formulasOf(text: string): string {
  return text.match(/\$[^$]+\$/g)?.join(" ") ?? "";
}

function mentionsIn(text: string): string[] {
  return normalised(text).match(/(?<![\\A-Za-z])[A-Za-z]\d?_?(?![A-Za-z])/g) ?? [];
}

/** The statement's variables, in the order in which the input's description names them. */
export function variablesOf(statement: string): Variable[] {
  const whole = statement.slice(0, LONGEST_STATEMENT);
  const variables = new Variables();
  for (const [run] of normalised(whole).matchAll(/[\w.,|^*+≤<≥>-]+/g)) {
    const pieces = run.replace(/[.,]$/, "").split(/([≤<≥>])/);
    for (let at = 1; at < Math.min(pieces.length, 40); at += 2) {
      const [before, after] = [at - 1, at + 1].map((side) =>
        pieces[side]!.split(",").filter(Boolean).slice(0, 12),
      );
      const [lefts, rights] = [operands(before!.toReversed()), operands(after!)];
      const [lows, highs] = "≤<".includes(pieces[at]!) ? [lefts, rights] : [rights, lefts];
      for (const low of lows)
        for (const high of highs) variables.order(low, high, "<>".includes(pieces[at]!));
    }
  }
  variables.passOn();

  const start = Math.max(0, whole.search(INPUT_HEADING));
  const described = `${whole.slice(start)}\n${whole.slice(0, start)}`;
  const section = INPUT_HEADING.test(whole) ? described.trimStart().split(NEXT_HEADING)[0]! : "";
  for (const name of mentionsIn(formulasOf(section))) if (!/^[ij]/.test(name)) variables.named(name);
  const names = mentionsIn(`${formulasOf(described)} ${described}`).map((name) => NAME.exec(name)![1]!);
  return [...new Set(names)].flatMap((name) => variables.all.get(name) ?? []).slice(0, 60);
}

/** Whether the statement has a word for "distinct". It only lowers the evidence that the tests must give. */
export function speaksOfDistinct(statement: string): boolean {
  return /distin[ct]|different|unique|no two|olika|unik|verschieden|différent|различн|不同|互不|相异|相異|異なる|서로 다/i.test(
    statement,
  );
}
