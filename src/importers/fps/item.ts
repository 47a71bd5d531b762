import { fileHolding } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { message } from "../../rules/message.js";
import {
  languageOfText,
  mebibytesOf,
  millisecondsOf,
  USUAL_SETTINGS,
  type WrittenSetting,
} from "../defaults.js";
import { subtasksByName } from "../hustoj.js";
import { requireAnswers } from "../pairs.js";
import { arrange } from "../subtasks.js";
import { elementAt, textAt } from "../xml/element.js";
import { type ItemReading, judgingOf, solutionsOf, wrappersOf } from "./programs.js";
import { statementOf } from "./statement.js";
import { samplesOf, testsOf } from "./tests.js";

const KNOWN =
  /^(title|source|url|description|input|output|hint|img|(time|memory)_limit|(sample|test)_(in|out)put|solution|prepend|append|[st]pj|interactor|remote_(oj|id))$/;

function noteUnread({ item, title: file, skipped }: ItemReading): void {
  const names = item.content.flatMap((part) =>
    Buffer.isBuffer(part) || KNOWN.test(part.name) ? [] : part.name,
  );
  for (const name of new Set(names)) skipped.push(message("importer.fps.unread", { file, name }));
}

/** A limit with its unit, unless the item has none. */
function limitOf({ item, title: file, skipped }: ItemReading, name: string): WrittenSetting | undefined {
  const number = textAt(item, name);
  if (Number(number) !== 0)
    return { file, name, value: number + (elementAt(item, name)?.attributes.unit ?? "") };
  skipped.push(message("importer.fps.noLimit", { name }));
  return undefined;
}

export async function readItem(reading: ItemReading, slug: string): Promise<ProblemPackage> {
  const { item, title, skipped } = reading;
  noteUnread(reading);
  const judging = await judgingOf(reading);
  const wrappers = wrappersOf(reading);
  const { solutions, whole } = solutionsOf(reading, wrappers);
  const interactive = judging.interactor !== undefined;
  const samples = samplesOf(item, interactive);
  const tests = testsOf(reading, !interactive).map((test) =>
    interactive ? { ...test, answer: test.answer ?? fileHolding(test.name, "") } : test,
  );
  // Anyone's accepted submission may be among the solutions, so one is the reference only where it must be.
  const solver = tests.some(({ answer }) => !answer) ? whole[0] : undefined;
  if (!solver) requireAnswers(tests);
  const remote = textAt(item, "remote_oj");
  if (tests.length === 0 && remote) skipped.push(message("importer.fps.remote", { judge: remote }));

  const time = limitOf(reading, "time_limit");
  const memory = limitOf(reading, "memory_limit");
  return {
    ...USUAL_SETTINGS,
    ...judging,
    ...arrange(samples.judged, subtasksByName(tests), title),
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
