import { Readable } from "node:stream";
import type { TreeFile } from "../../files/tree.js";
import type { StoredTest } from "../../packages/package.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import type { BareData } from "../bare-data.js";
import { badSetting, mebibytesOf, millisecondsOf } from "../defaults.js";
import { type Subtask, subtaskName, totalOf } from "../subtasks.js";
import type { Conf } from "./conf.js";

type Test = Omit<StoredTest, "group">;

/** What a program loses that passes every test but an extra one. */
const EXTRA_PENALTY = 3;

async function* withoutTrailingSpaces(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let held = "";
  for await (const chunk of chunks) {
    const text = held + chunk.toString("latin1");
    let end = text.length;
    while (text[end - 1] === " " || text[end - 1] === "\r") end--;
    held = text.slice(end);
    yield Buffer.from(text.slice(0, end).replace(/(?<![ \r])[ \r]+\n/g, "\n"), "latin1");
  }
}

/** UOJ takes the spaces off the ends of its data's lines, and validators and exact checkers count on that. */
function formatted(file: TreeFile): TreeFile {
  const open = async (): Promise<Readable> => Readable.from(withoutTrailingSpaces(await file.open()));
  return { name: file.name, size: file.size, open };
}

/** Tests 1 to `count`, or the extra ones, whose numbers are negative in the settings. */
export function testsOf(
  data: BareData,
  conf: Conf,
  count: number,
  kind: "main" | "extra" | "handout",
): Test[] {
  const tests: Test[] = [];
  for (let number = 1; number <= count; number++) {
    const [input = "", output = ""] = ["input", "output"].map(
      (side) => `${kind === "extra" ? "ex_" : ""}${conf.text(`${side}_pre`) ?? side}${number}`,
    );
    const limit = (name: string): ReturnType<Conf["setting"]> =>
      kind === "handout" ? undefined : conf.setting(`${name}_limit_${kind === "extra" ? -number : number}`);
    const [time, memory] = [limit("time"), limit("memory")];
    tests.push({
      name: kind === "handout" ? output : input,
      input: formatted(data.named(`${input}.${conf.text("input_suf") ?? "txt"}`)),
      answer: formatted(data.named(`${output}.${conf.text("output_suf") ?? "txt"}`)),
      ...(kind === "handout" && { handout: true }),
      ...(time && { timeLimitMs: millisecondsOf(time, "s") }),
      ...(memory && { memoryLimitMiB: mebibytesOf(memory, "m") }),
    });
  }
  return tests;
}

function dependenciesOf({ file }: BareData, conf: Conf, number: number): number[] {
  const name = `subtask_dependence_${number}`;
  const stated = conf.text(name);
  const needed: number[] = [];
  if (stated === "many") {
    for (let next = conf.count(`${name}_1`); next; next = conf.count(`${name}_${needed.length + 1}`))
      needed.push(next);
  } else if (stated !== "none") needed.push(conf.count("subtask_dependence", number) ?? 0);
  const later = needed.find((other) => other >= number);
  if (later) throw badSetting({ file, name, value: String(later) });
  return needed.filter(Boolean);
}

/** `partial` says that the checker may give a part of a test's marks. */
export function subtasksOf(data: BareData, conf: Conf, tests: readonly Test[], partial: boolean): Subtask[] {
  const { file } = data;
  const count = conf.count("n_subtasks") ?? 0;
  const typeOf = (number: number): string => conf.text(`subtask_type_${number}`) ?? "packed";
  if (count === 0) {
    const share = Math.floor(FULL_SCORE / tests.length);
    // With over 100 tests, UOJ gives nothing until all pass.
    const scored = tests.map((test, at) => ({ ...test, points: conf.count("point_score", at + 1) ?? share }));
    if (totalOf(scored) === 0) return [{ name: SECRET_GROUP, points: FULL_SCORE, tests }];
    return [{ name: SECRET_GROUP, points: totalOf(scored), aggregation: "sum", tests: scored }];
  }
  if (count === 1 && typeOf(1) === "packed") return [{ name: SECRET_GROUP, points: FULL_SCORE, tests }];

  const subtasks: (Subtask & { tests: Test[] })[] = [];
  let start = 0;
  for (let number = 1; number <= count; number++) {
    const type = typeOf(number);
    if (type !== "packed" && type !== "min")
      throw badSetting({ file, name: `subtask_type_${number}`, value: type });
    const end = conf.count("subtask_end", number) ?? 0;
    if (end <= start || end > tests.length)
      throw badSetting({ file, name: `subtask_end_${number}`, value: String(end) });
    const points = conf.count("subtask_score", number) ?? Math.floor(FULL_SCORE / count);
    const stated = dependenciesOf(data, conf, number);
    // A `min` subtask takes on the worst test of the `min` ones that it depends on, and minds no other.
    const needed = stated.filter((other) => type === "packed" || typeOf(other) === "min");
    if (needed.length < stated.length) data.note("noEffect", `subtask_dependence_${number}`);
    const inherits = type === "min" && partial;
    const taken = inherits ? needed.flatMap((other) => subtasks[other - 1]?.tests ?? []) : [];
    const members = new Map([...taken, ...tests.slice(start, end)].map((test) => [test.name, test]));
    subtasks.push({
      name: subtaskName(number),
      points,
      ...(type === "min" && { aggregation: "min" }),
      requires: inherits ? [] : needed.map(subtaskName),
      tests: [...members.values()].map((test) => (type === "min" ? { ...test, points } : test)),
    });
    start = end;
  }
  if (start < tests.length)
    data.note(
      "noEffect",
      tests
        .slice(start)
        .map(({ input }) => input.name)
        .join(", "),
    );
  return subtasks;
}

export function extraSubtask(tests: readonly Test[], scored: readonly Subtask[]): Subtask {
  return {
    name: "extra",
    points: 0,
    penalty: EXTRA_PENALTY,
    requires: scored.map(({ name }) => name),
    tests,
  };
}
