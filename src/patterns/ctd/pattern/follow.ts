import { isDeepStrictEqual } from "node:util";
import { namesIn } from "../../evaluate.js";
import type { Expr, FieldType } from "../../model.js";
import { isFreeName } from "../../text/read-cells.js";
import { readRegex } from "../read-regex.js";
import {
  assignedIn,
  type Command,
  type CommandOf,
  everyCommand,
  partsOf,
  type Term,
  type Test,
  type Variable,
  variablesIn,
} from "../syntax.js";
import { boundsLength, choicesOf, openCount } from "./bounds.js";
import { type Carried, carriedBy } from "./carried.js";
import {
  type Context,
  called,
  constraintOf,
  depthsOf,
  exprOf,
  orderOf,
  shifted,
  textOf,
  truthOf,
} from "./meaning.js";
import { type Draft, NEWLINE, needed, type Piece, piecesOfText, SPACE, Unfit } from "./pieces.js";
import { piecesOfRegex } from "./words.js";

const MOST_STEPS = 5000;
const USUAL_PLACES = [0, 6] as const;
const READING = ["SPACE", "NEWLINE", "INT", "FLOAT", "STRING", "REGEX"];

interface Block extends Context {
  readonly pieces: Piece[];
  readonly carried: readonly Carried[];
  /** What is to stand after the loop around it. */
  readonly after: Piece[];
}

const reads = (commands: readonly Command[]): boolean =>
  everyCommand(commands).some(({ kind }) => READING.includes(kind));

/** Goes through a script once, without an input, and notes what it would read. */
export class Follower {
  /** Whether a condition was left for the interpreter alone. */
  isLooser = false;
  readonly #names: string[] = [];
  readonly #written: ReadonlySet<string>;
  #steps = 0;

  constructor(private readonly commands: readonly Command[]) {
    this.#written = new Set(everyCommand(commands).flatMap((one) => ("into" in one && one.into?.name) || []));
  }

  follow(): Piece[] {
    return this.#block(this.commands, {
      meanings: new Map(),
      frames: [],
      pieces: [],
      carried: [],
      after: [],
    });
  }

  #name(wanted?: string): string {
    const stems = wanted && isFreeName(wanted) ? [wanted] : [..."abcdefghpqrs"];
    for (let round = 1; ; round++) {
      const free = stems
        .map((stem) => (round === 1 ? stem : stem + round))
        .find((name) => !this.#names.includes(name) && (name === wanted || !this.#written.has(name)));
      if (free) return this.#names[this.#names.push(free) - 1]!;
    }
  }

  #block(commands: readonly Command[], block: Block): Piece[] {
    for (const [index, command] of commands.entries()) {
      if (++this.#steps > MOST_STEPS) throw new Unfit();
      const rest = commands.slice(index + 1);
      if (command.kind === "IF") {
        const truth = truthOf(command.test, block);
        if (truth !== undefined)
          return this.#block([...(truth ? command.body : command.otherwise), ...rest], block);
        if (this.#forksAt(command, rest, block)) break;
      } else {
        this.#command(command, rest, block);
        if ("into" in command && command.into && this.#forksOn(command.into.name, rest, block)) break;
      }
    }
    return block.pieces;
  }

  #command(command: Exclude<Command, { kind: "IF" }>, rest: readonly Command[], block: Block): void {
    const { pieces, meanings } = block;
    if (command.kind === "SPACE" || command.kind === "NEWLINE")
      pieces.push(command.kind === "SPACE" ? SPACE : NEWLINE);
    else if (command.kind === "STRING") pieces.push(...piecesOfText(needed(textOf(command.text, block))));
    else if (command.kind === "INT" || command.kind === "FLOAT") this.#number(command, block);
    else if (command.kind === "REGEX") this.#regex(command, block);
    else if (command.kind === "ASSERT") for (const test of partsOf(command.test)) this.#assert(test, block);
    else if (command.kind === "REP" || command.kind === "WHILE") this.#loop(command, rest, block);
    else if (command.kind === "SET") {
      for (const [{ name, indices }, term] of command.assignments) {
        const isKnown = indices.length === 0 && !block.carried.some((one) => one.name === name);
        meanings.set(name, isKnown ? { expr: exprOf(term, block), text: textOf(term, block) } : {});
      }
    }
  }

  #bind(into: Variable | undefined, field: Draft | undefined, block: Block): void {
    if (!into) return;
    const depths = depthsOf(into, block);
    const frames = depths.length > 0 ? block.frames : [];
    block.meanings.set(into.name, depths.includes(-1) ? {} : { expr: field?.name, depths, frames });
  }

  #number(command: CommandOf<"INT" | "FLOAT">, block: Block): void {
    const { into } = command;
    const name = this.#name(into?.name);
    const last = block.carried.find(
      ({ kind, of }) => kind === "last" && of.kind === "variable" && of.name === into?.name,
    );
    const boundOf = (
      term: Term,
      [loose, strict]: ["sorted", "increasing"] | ["reverse sorted", "decreasing"],
    ): Expr => {
      const plain = exprOf(term, block);
      if (plain !== undefined || !last) return needed(plain);
      const [base, step] = shifted(
        needed(exprOf(term, { ...block, meanings: new Map([[last.name, { expr: name }]]) })),
      );
      if (base !== name) throw new Unfit();
      block.after.push({ kind: "rule", rule: step === 0 ? loose : strict, names: [name] });
      return called("+", needed(last.start), step);
    };
    const range = {
      min: boundOf(command.min, ["sorted", "increasing"]),
      max: boundOf(command.max, ["reverse sorted", "decreasing"]),
    };
    let type: FieldType = { kind: "integer", ...range };
    if (command.kind === "FLOAT") {
      const [least, most] = command.places?.map((term) => exprOf(term, block)) ?? USUAL_PLACES;
      if (command.notation === "SCIENTIFIC" || typeof least !== "number" || typeof most !== "number")
        throw new Unfit();
      type = { kind: "decimal", ...range, places: [least, most] };
    }
    const field: Draft = { kind: "field", name, type };
    block.pieces.push(field);
    this.#bind(into, field, block);
  }

  #regex({ text, into }: CommandOf<"REGEX">, block: Block): void {
    const regex = readRegex(needed(textOf(text, block)));
    const pieces = piecesOfRegex(regex, (type) => ({ kind: "field", name: this.#name(into?.name), type }));
    const [only, ...others] = pieces.filter(({ kind }) => kind !== "rule");
    block.pieces.push(...pieces);
    this.#bind(into, only?.kind === "field" && others.length === 0 ? only : undefined, block);
  }

  #assert(test: Test, block: Block): void {
    if (truthOf(test, block)) return;
    const order = orderOf(test, block);
    const constraint = constraintOf(test, block);
    if (order) block.after.push(order);
    else if (!constraint) this.isLooser = true;
    else if (!boundsLength(constraint, block.pieces, this.#names)) block.pieces.push(constraint);
  }

  #loop(loop: CommandOf<"REP" | "WHILE">, rest: readonly Command[], block: Block): void {
    const { meanings, pieces } = block;
    const commands = [...(loop.separator ? [loop.separator] : []), ...loop.body];
    const isReading = reads(commands);
    const stated =
      loop.kind === "REP" ? exprOf(loop.count, block) : isReading ? openCount(loop, rest, block) : undefined;
    if (stated === undefined && !isReading) {
      this.#pass(commands, block);
      return;
    }
    const count = needed(stated);
    const carried = carriedBy(loop.body, block);
    this.#forget(commands, block);
    const hasLines = everyCommand(commands).some(({ kind }) => kind === "NEWLINE");
    const frames = [...block.frames, { count, hasLines, counter: loop.counter?.name }];
    const inner: Block = { meanings, frames, carried, pieces: [], after: [] };
    const separator = this.#block(commands.slice(0, -loop.body.length), { ...inner, pieces: [] });
    const body = this.#block(loop.body, inner);
    const totals = carried.map(({ name, kind, of, start }) => {
      const term = exprOf(of, inner);
      const isTotal =
        kind !== "last" && start !== undefined && term !== undefined && namesIn(term).length > 0;
      return [
        name,
        {
          expr: isTotal ? called(kind === "sum" ? "+" : kind, start, { op: kind, args: [term] }) : undefined,
        },
      ] as const;
    });
    // Of a plain variable only the last value is left, which a pattern cannot name.
    for (const name of assignedIn(commands)) if (!meanings.get(name)?.depths?.length) meanings.delete(name);
    for (const [name, meaning] of totals) meanings.set(name, meaning);
    if (loop.counter)
      meanings.set(loop.counter.name, { expr: loop.kind === "REP" ? (count as Expr) : undefined });

    if (isReading) pieces.push({ kind: "rounds", count, body, separator });
    else
      pieces.push(
        ...body.filter((piece) => piece.kind !== "check" || !JSON.stringify(piece).includes('"row"')),
      );
    pieces.push(...inner.after);
    const isAbout = (test: Test): boolean =>
      variablesIn(test).some(({ name }) => totals.some(([total]) => total === name));
    const tests = loop.body.flatMap((command) => (command.kind === "ASSERT" ? partsOf(command.test) : []));
    for (const test of tests)
      if (test.kind === "compare" && test.op[0] === "<" && isAbout(test)) this.#assert(test, block);
  }

  #forget(commands: readonly Command[], { meanings }: Block): void {
    for (const name of assignedIn(commands)) meanings.delete(name);
  }

  /** Goes past commands that read nothing, and of which it is not known whether they run. */
  #pass(commands: readonly Command[], block: Block): void {
    this.#forget(commands, block);
    if (everyCommand(commands).some(({ kind }) => kind === "ASSERT")) this.isLooser = true;
  }

  #branch(commands: readonly Command[], block: Block, first: Piece[] = []): Piece[] {
    return this.#block(commands, { ...block, meanings: new Map(block.meanings), pieces: first, after: [] });
  }

  /** An IF that depends on the input. Gives true if it has taken the rest of the block. */
  #forksAt({ test, body, otherwise }: CommandOf<"IF">, rest: readonly Command[], block: Block): boolean {
    const counter = block.frames.at(-1)?.counter;
    const isByRound = variablesIn(test).some(({ name }) => name === counter);
    const kinds = [body, otherwise].map((side) => side.map(({ kind }) => kind).join()).sort();
    if (!reads([...body, ...otherwise])) {
      const orders = body.flatMap(
        (one) => (isByRound && one.kind === "ASSERT" && orderOf(one.test, block)) || [],
      );
      block.after.push(...orders);
      if (orders.length < body.length + otherwise.length) this.#pass([...body, ...otherwise], block);
    } else if (isByRound && isDeepStrictEqual(kinds, ["", "SPACE"])) block.pieces.push({ kind: "between" });
    else if (isByRound && isDeepStrictEqual(kinds, ["NEWLINE", "SPACE"])) {
      block.pieces.push({ kind: "between" });
      block.after.push(NEWLINE);
    } else if (test.kind === "MATCH") {
      const branches = [body, otherwise].map((side) => this.#branch([...side, ...rest], block));
      const flat = branches.flatMap((one) => (one[0]?.kind === "fork" ? one[0].branches : [one]));
      block.pieces.push({ kind: "fork", name: this.#name("op"), branches: flat });
      this.#forget([...body, ...otherwise, ...rest], block);
      return true;
    } else throw new Unfit();
    return false;
  }

  /** A value with few choices that decides what is read next. Gives true if it has taken the rest of the block. */
  #forksOn(name: string, rest: readonly Command[], block: Block): boolean {
    const field = block.pieces.at(-1);
    const decides = (one: Command): boolean =>
      one.kind === "IF" && reads([one]) && variablesIn(one.test).some((variable) => variable.name === name);
    if (field?.kind !== "field" || !rest.some(decides)) return false;
    const branches = needed(choicesOf(field.type)).map((text) => {
      const meaning = field.type.kind === "integer" ? { expr: Number(text) } : { expr: undefined, text };
      const meanings = new Map(block.meanings).set(name, { ...block.meanings.get(name), ...meaning });
      return this.#branch(rest, { ...block, meanings }, [{ kind: "literal", text }]);
    });
    block.pieces.splice(-1, 1, { kind: "fork", name: field.name, branches });
    this.#forget(rest, block);
    return true;
  }
}
