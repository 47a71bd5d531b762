import type { ValueWatcher } from "../../kit/reader.js";
import type { Text } from "../../rules/message.js";
import { type Breach, breachOf, complaintOf } from "../constraints.js";
import { evaluate } from "../evaluate.js";
import { withGroup } from "../groups.js";
import {
  type Cell,
  type Choice,
  type Constraint,
  type Expr,
  type Field,
  type Item,
  isOpen,
  type Joined,
  type List,
  type Loop,
  type Open,
  type Pattern,
  type Scalar,
  type Values,
} from "../model.js";
import { outlineOf } from "../outline.js";
import { printExpr } from "../text/print-expr.js";
import { openLoop, type Scope, setValue } from "../values.js";
import { FieldReader, shown } from "./fields.js";
import { Scanner } from "./scanner.js";

/** Rounds that read nothing, such as rows of no numbers, would let a few bytes ask for endless work. */
const MOST_IDLE_ROUNDS = 100_000;

interface Settings {
  readonly strict: boolean;
  readonly watcher?: ValueWatcher;
  /** A breach that an earlier pass found, to be refused on the line of its value. */
  readonly blamed?: Breach & { readonly constraint: Text };
}

class Parser {
  readonly #at: number[] = [];
  readonly #loops: Loop[] = [];
  readonly #scope: Scope;
  readonly #scanner: Scanner;
  readonly #fields: FieldReader;
  #idleRounds = 0;

  constructor(
    private readonly pattern: Pattern,
    private readonly bytes: Uint8Array,
    private readonly settings: Settings,
  ) {
    const outline = outlineOf(pattern);
    const values = Object.fromEntries([...outline.columns.keys()].map((name) => [name, null]));
    this.#scope = { outline, values, loops: this.#loops, at: this.#at, totals: new Map() };
    this.#scanner = new Scanner(bytes, pattern.loose ?? false);
    this.#fields = new FieldReader(this.#scanner, this.#scope, settings.strict, settings.watcher);
  }

  parse(): Values {
    this.#items(this.pattern.items);
    this.#scanner.end();
    return this.#scope.values;
  }

  #items(items: readonly Item[]): void {
    for (const item of items) {
      if (item.kind === "line") {
        this.#cells(item.cells);
        this.#scanner.endLine();
      } else if (item.kind === "repeat") this.#loop(item);
      else if (item.kind === "choice") this.#choice(item);
      else if (this.settings.strict && !this.settings.blamed) this.#demand(item);
    }
  }

  #cells(cells: readonly Cell[]): void {
    const scanner = this.#scanner;
    for (const cell of cells) {
      if (cell.kind === "field") this.#keep(cell.name, this.#fields.read(cell));
      else if (cell.kind === "list") this.#loop(cell);
      else this.#token(cell.kind === "joined" ? cell.parts : [cell]);
      if (cell.kind !== "field" && !scanner.fresh && !scanner.isBoundary())
        scanner.refuse("input.extraInToken", { found: scanner.quote() });
    }
  }

  #token(parts: Joined["parts"]): void {
    const scanner = this.#scanner;
    const first = parts[0]!;
    if (!scanner.seek())
      scanner.refuseMissing(first.kind === "field" ? this.#fields.label(first.name) : first.text);
    for (const [index, part] of parts.entries()) {
      const next = parts[index + 1];
      if (part.kind === "literal") this.#literal(part.text);
      else this.#keep(part.name, this.#fields.read(part, next?.kind === "literal" ? next.text : ""));
    }
  }

  #literal(text: string): void {
    const scanner = this.#scanner;
    if (scanner.takes(text)) return;
    if (scanner.isBoundary()) scanner.refuse("input.missingText", { text });
    scanner.refuse("input.notText", { text, found: scanner.quote() });
  }

  #keep(name: string, value: Scalar): void {
    const { blamed } = this.settings;
    if (blamed?.name === name && this.#at.every((round, level) => round === (blamed.at[level] ?? round)))
      this.#scanner.refuse("input.broken", { constraint: blamed.constraint });
    setValue(this.#scope.values, name, this.#at, value);
  }

  #choice({ name, options }: Choice): void {
    const scanner: Scanner = this.#scanner;
    const { outline, values } = this.#scope;
    if (!scanner.seek()) scanner.refuseMissing(this.#fields.label(name));
    const start = scanner.position;
    const tag = scanner.take(scanner.tokenEnd());
    const taken = options.find((option) => option.tag === tag);
    if (!taken) {
      const words = options.map((option) => option.tag).join(", ");
      scanner.refuse("input.notOneOf", {
        name: this.#fields.label(name),
        found: scanner.quote(start),
        words,
      });
    }
    this.#keep(name, taken.tag);
    for (const option of options)
      if (option !== taken)
        for (const other of outline.inside.get(option)!) setValue(values, other, this.#at, null);
    this.#cells(taken.cells);
    scanner.endLine();
    this.#items(taken.items);
  }

  #loop(loop: Loop): void {
    openLoop(loop, this.#scope);
    if (isOpen(loop.count)) this.#uncounted(loop, loop.count);
    else this.#counted(loop, loop.count);
  }

  #counted(loop: Loop, count: Expr): void {
    const scanner = this.#scanner;
    const stated = evaluate(count, this.#scope);
    const rounds = Number(stated);
    if (!(rounds >= 0) || rounds % 1 > 0)
      scanner.refuse("input.badCount", {
        line: scanner.lastLine,
        name: printExpr(count),
        found: shown(stated),
      });
    const level = this.#enter(loop);
    for (let round = 0; round < rounds; round++) {
      const start = scanner.position;
      this.#at[level] = round;
      this.#round(loop, round);
      if (scanner.position === start && ++this.#idleRounds > MOST_IDLE_ROUNDS)
        scanner.refuse("input.emptyRows", { most: MOST_IDLE_ROUNDS });
    }
    this.#leave();
  }

  #uncounted(loop: Loop, { min, max, until }: Open): void {
    const scanner = this.#scanner;
    const [least, most] = [evaluate(min, this.#scope), evaluate(max, this.#scope)];
    const marker = until?.split(" ");
    if (loop.kind === "list" && least > 0) scanner.skipBlankLines();
    const level = this.#enter(loop);
    let rounds = 0;
    for (let start = -1; !this.#ends(loop, rounds, marker); rounds++) {
      const isStuck = scanner.position === start;
      if (until && (isStuck || scanner.inputIsOver())) scanner.refuse("input.missingText", { text: until });
      if (isStuck) break;
      start = scanner.position;
      this.#at[level] = rounds;
      this.#round(loop, rounds);
    }
    this.#leave();
    if (this.settings.strict && !(rounds >= least && rounds <= most)) {
      const name = `count(${this.#scope.outline.inside.get(loop)![0]})`;
      scanner.refuse("input.outOfRange", {
        line: scanner.lastLine,
        name,
        found: rounds,
        min: shown(least),
        max: shown(most),
      });
    }
    if (marker && loop.kind === "repeat") scanner.endLine();
  }

  #ends(loop: Loop, rounds: number, marker?: readonly string[]): boolean {
    const scanner = this.#scanner;
    if (marker) return scanner.takesMarker(marker, loop.kind === "repeat");
    if (loop.kind === "repeat") return scanner.inputIsOver();
    if (!loop.separator || rounds === 0) return scanner.lineIsOver();
    const start = scanner.position;
    const goesOn = scanner.seek(false) && scanner.sees(loop.separator.trim());
    scanner.position = start;
    return !goesOn;
  }

  #enter(loop: Loop): number {
    this.#loops.push(loop);
    return this.#at.push(0) - 1;
  }

  #leave(): void {
    this.#loops.pop();
    this.#at.pop();
  }

  #round(loop: Loop, round: number): void {
    if (loop.kind === "repeat") this.#items(loop.items);
    else if (loop.separator) this.#separated(loop, loop.separator.trim(), round);
    else this.#cells(loop.cells);
  }

  #separated({ cells }: List, separator: string, round: number): void {
    const scanner = this.#scanner;
    const field = cells[0] as Field;
    if (round > 0 && scanner.seek()) this.#literal(separator);
    if (!scanner.seek()) scanner.refuseMissing(this.#fields.label(field.name));
    this.#keep(field.name, this.#fields.read(field, separator));
  }

  #demand(item: Constraint): void {
    const breach = breachOf(item, this.#scope);
    if (!breach) return;
    const constraint = complaintOf(item);
    // Reading again costs less than keeping the line of every value of every legal input.
    if (breach.name)
      new Parser(this.pattern, this.bytes, { strict: true, blamed: { ...breach, constraint } }).parse();
    this.#scanner.refuse("input.broken", { line: this.#scanner.lastLine, constraint });
  }
}

/** Both parser and validator: an illegal input throws a Refusal with its line and cause. */
export function parseInput(
  pattern: Pattern,
  bytes: Uint8Array,
  group?: string,
  watcher?: ValueWatcher,
): Values {
  return new Parser(withGroup(pattern, group), bytes, { strict: true, watcher }).parse();
}

/** Minds the layout, the counts and the kinds of tokens, but no bounds, alphabets or constraints. */
export function parseShape(pattern: Pattern, bytes: Uint8Array): Values {
  return new Parser(pattern, bytes, { strict: false }).parse();
}
