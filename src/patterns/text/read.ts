import { Refusal } from "../../rules/refusal.js";
import type { Choice, Constraint, Group, Item, Option, Pattern, Repeat } from "../model.js";
import { RULES } from "../rules/table.js";
import { inspect } from "./inspect.js";
import { declare, MOST_DEPTH, type Reading, readCells, readCount, withMarker } from "./read-cells.js";
import { isConstraintLine, readConstraints } from "./read-constraints.js";
import { readQuoted } from "./read-expr.js";
import { readOneToken } from "./read-type.js";
import { outermostLines, type Tokens } from "./tokens.js";

export const MOST_PATTERN_CHARACTERS = 20_000;
const REPEATING = ["lines", "line", "times", "cases"];

function isRepeat(tokens: Tokens): boolean {
  for (const [index, { kind }] of tokens.rest.entries()) {
    if (kind === "quoted" || tokens.sees(":", index) || tokens.sees("[", index)) return false;
    const followsCount =
      index > 0 && (tokens.rest[index - 1]!.kind !== "sign" || tokens.sees(")", index - 1));
    if (followsCount && REPEATING.some((word) => tokens.sees(word, index))) return true;
  }
  return false;
}

function demandAlone(tokens: Tokens): void {
  tokens.demandEnd();
  tokens.children[0]?.refuse("patternText.strayIndent");
}

class PatternReader implements Reading {
  readonly types: Reading["types"] = new Map();
  readonly waiting: Reading["waiting"] = [];
  readonly #lines = new Map<Item | Option, number>();
  /** How many repeats and options are open. */
  #nesting = 0;

  read(text: string): Pattern {
    const all = outermostLines(text);
    const groupLines = all.filter((tokens) => tokens.sees("group") && tokens.rest[1]?.kind === "quoted");
    const looseLines = all.filter((tokens) => tokens.takes("any line breaks"));
    looseLines.forEach(demandAlone);
    const items = this.#block(
      all.filter((tokens) => !tokens.done && !groupLines.includes(tokens)),
      0,
    );
    const groups: Group[] = [];
    for (const tokens of groupLines) groups.push(this.#group(tokens, groups));
    const pattern: Pattern = { items, groups, ...(looseLines.length > 0 && { loose: true }) };
    inspect(pattern, this.#lines);
    return pattern;
  }

  #noted<Node extends Item | Option>(line: number, node: Node): Node {
    this.#lines.set(node, line);
    return node;
  }

  #block(lines: readonly Tokens[], depth: number): Item[] {
    if (++this.#nesting > MOST_DEPTH) lines[0]?.refuse("patternText.tooDeep", { most: MOST_DEPTH });
    const items = lines.flatMap((tokens) => [
      ...this.#statement(tokens, depth).map((item) => this.#noted(tokens.line, item)),
      ...this.#rulesDue(depth),
    ]);
    this.#nesting--;
    return items;
  }

  /** The rules written after a type whose list or grid has just ended. */
  #rulesDue(depth: number): Item[] {
    const due = this.waiting.filter(({ rule, depth: own }) => {
      const isWord = ["word", "text"].includes(this.types.get(rule.names[0]!)!.kind);
      return depth === 0 || own - depth >= Math.min(RULES[rule.rule].levels, isWord ? 1 : 2);
    });
    for (const one of due) this.waiting.splice(this.waiting.indexOf(one), 1);
    return due.map(({ rule, line }) => this.#noted(line, rule));
  }

  #statement(tokens: Tokens, depth: number): Item[] {
    if (tokens.takes("blank line")) {
      demandAlone(tokens);
      return [{ kind: "line", cells: [] }];
    }
    if (isRepeat(tokens)) return [this.#repeat(tokens, depth)];
    if (tokens.sees(": one of", 1) && tokens.rest[0]?.kind === "name") return [this.#choice(tokens, depth)];
    if (isConstraintLine(tokens, this.types)) return this.#constraints(tokens);
    const cells = readCells(tokens, this, depth);
    demandAlone(tokens);
    return [{ kind: "line", cells }];
  }

  #constraints(tokens: Tokens): Constraint[] {
    const constraints = readConstraints(tokens, this.types);
    demandAlone(tokens);
    return constraints.map((constraint) => this.#noted(tokens.line, constraint));
  }

  #repeat(tokens: Tokens, depth: number): Repeat {
    let count = readCount(tokens, this.types);
    if (!REPEATING.some((word) => tokens.takes(word))) tokens.expected("sign", { sign: "lines of" });
    if (tokens.sees("until", tokens.rest.length - 2) && tokens.rest.at(-1)?.kind === "quoted")
      count = withMarker(tokens, count, tokens.rest.splice(-2)[1]!.text);
    if (!tokens.takes("of")) tokens.takes(":");
    return { kind: "repeat", count, items: this.#block(tokens.done ? tokens.children : [tokens], depth + 1) };
  }

  #choice(tokens: Tokens, depth: number): Choice {
    const name = tokens.takeKind("name")!;
    tokens.takes(": one of");
    tokens.demandEnd();
    if (tokens.children.length === 0) tokens.refuse("patternText.noOptions");
    const words: string[] = [];
    declare(tokens, this, name, { kind: "enum", words });
    const options = tokens.children.map((line) => {
      const tag = line.takeKind("number") ?? readOneToken(line);
      if (words.includes(tag)) line.refuse("patternText.optionTwice", { tag });
      words.push(tag);
      const cells = readCells(line, this, depth);
      line.demandEnd();
      const items = [...this.#rulesDue(depth), ...this.#block(line.children, depth)];
      return this.#noted(line.line, { tag, cells, items });
    });
    return { kind: "choice", name, options };
  }

  #group(tokens: Tokens, earlier: readonly Group[]): Group {
    tokens.takes("group");
    const name = readQuoted(tokens);
    if (earlier.some((group) => group.name === name)) tokens.refuse("patternText.groupTwice", { name });
    tokens.takes(":");
    const lines = tokens.done ? tokens.children : [tokens];
    return { name, limits: lines.flatMap((line) => this.#constraints(line)) };
  }
}

/** A bad pattern is refused with its line and cause. */
export function readPattern(text: string): Pattern {
  if (text.length > MOST_PATTERN_CHARACTERS)
    throw new Refusal("too_large", "patternText.tooLong", { most: MOST_PATTERN_CHARACTERS });
  return new PatternReader().read(text);
}
