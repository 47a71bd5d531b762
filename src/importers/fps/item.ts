import { fileHolding } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { type Message, message } from "../../rules/message.js";
import { languageOfText, mebibytesOf, millisecondsOf, type Setting, USUAL_TERMS } from "../defaults.js";
import { requireAnswers } from "../pairs.js";
import { arrange, wholeProblem } from "../subtasks.js";
import { elementAt, textAt, type XmlElement } from "../xml/element.js";
import { type ItemContext, judgingOf, solutionsOf, wrappersOf } from "./programs.js";
import { statementOf } from "./statement.js";
import { samplesOf, testsOf } from "./tests.js";

/** A limit with its unit, unless the item has none. */
function limitOf(item: XmlElement, name: string, file: string, skipped: Message[]): Setting | undefined {
  const number = textAt(item, name);
  if (Number(number) !== 0)
    return { file, name, value: number + (elementAt(item, name)?.attributes.unit ?? "") };
  skipped.push(message("importer.fps.noLimit", { name }));
  return undefined;
}

export async function readItem(item: XmlElement, context: ItemContext): Promise<ProblemPackage> {
  const { title, slug } = context;
  const skipped: Message[] = [];
  const judging = await judgingOf(item, context);
  const wrappers = wrappersOf(item, context);
  const { solutions, whole } = solutionsOf(item, context, wrappers, skipped);
  const interactive = judging.interactor !== undefined;
  const samples = samplesOf(item, interactive);
  const tests = testsOf(item, title, !interactive, skipped).map((test) =>
    interactive ? { ...test, answer: test.answer ?? fileHolding(test.name, "") } : test,
  );
  // Anyone's accepted submission may be among the solutions, so one is the reference only where it must be.
  const solver = tests.some(({ answer }) => !answer) ? whole[0] : undefined;
  if (!solver) requireAnswers(tests);
  const remote = textAt(item, "remote_oj");
  if (tests.length === 0 && remote) skipped.push(message("importer.fps.remote", { judge: remote }));

  const time = limitOf(item, "time_limit", title, skipped);
  const memory = limitOf(item, "memory_limit", title, skipped);
  return {
    ...USUAL_TERMS,
    ...judging,
    ...arrange(samples.judged, [wholeProblem(tests)], title),
    ...(time && { timeLimit: millisecondsOf(time, "s") }),
    ...(memory && { memoryLimitMiB: mebibytesOf(memory, "m") }),
    ...(solver && { programs: { solver, validators: [], generators: {} } }),
    ...(Object.keys(wrappers).length > 0 && { included: wrappers }),
    slug,
    title: { [languageOfText(title)]: title },
    source: textAt(item, "source") || undefined,
    statement: statementOf(item, title, samples.shown),
    solutions,
    skipped,
  };
}
