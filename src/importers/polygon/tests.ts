import { posix } from "node:path";
import { fileHolding, type TreeFile } from "../../files/tree.js";
import type { ScriptedTest } from "../../packages/package.js";
import { Refusal } from "../../rules/refusal.js";
import { badSetting, pointsOf } from "../defaults.js";
import type { LooseTest } from "../subtasks.js";
import { elementsAt, textAt, type XmlElement } from "../xml/element.js";
import { type PolygonJudging, readsAnswers } from "./assets.js";
import { DESCRIPTOR, type PolygonPackage, programIn, sourcePathOf } from "./package.js";

export interface PolygonTest {
  readonly test: LooseTest & { readonly input?: TreeFile; readonly answer?: TreeFile };
  readonly group: string;
  readonly sample: boolean;
}

const NUMBER_PLACE = /%(?:0(\d))?d/;

function pathPattern(testset: XmlElement, name: string, usual: string): (number: number) => string {
  const value = textAt(testset, name).replaceAll("\\", "/") || usual;
  if (!NUMBER_PLACE.test(value)) throw badSetting({ file: DESCRIPTOR, name, value });
  return (number) =>
    value.replace(NUMBER_PLACE, (_, width = "0") => String(number).padStart(Number(width), "0"));
}

/** How to make an input that the package leaves out. */
async function commandOf(
  pkg: PolygonPackage,
  { attributes }: XmlElement,
  path: string,
): Promise<ScriptedTest["command"]> {
  const words = (attributes.cmd ?? "").match(/"[^"]*"|\S+/g) ?? [];
  const [name, ...args] = words.map((word) => word.replace(/^"(.*)"$/s, "$1"));
  const generator = elementsAt(pkg.root, "files/executables/executable").find(
    (executable) => posix.parse(sourcePathOf(executable)).name === name?.replace(/\.exe$/, ""),
  );
  // One that writes several tests at once does not print them.
  if (!generator || attributes["from-file"])
    throw new Refusal("invalid", "importer.polygon.missingTest", { file: path });
  return { program: await programIn(pkg, generator), args };
}

export async function testsOf(
  pkg: PolygonPackage,
  testset: XmlElement,
  judging: PolygonJudging,
): Promise<PolygonTest[]> {
  const interactive = judging.interactor !== undefined;
  const inputPath = pathPattern(testset, "input-path-pattern", "tests/%02d");
  const answerPath = pathPattern(testset, "answer-path-pattern", "tests/%02d.a");
  const elements = elementsAt(testset, "tests/test");
  const count = textAt(testset, "test-count");
  if (count !== "" && Number(count) !== elements.length)
    throw new Refusal("invalid", "importer.polygon.testCount", {
      stated: count.slice(0, 20),
      listed: elements.length,
    });
  const answerless = interactive && !(await readsAnswers(judging));

  const tests: PolygonTest[] = [];
  for (const [index, element] of elements.entries()) {
    const { group = "", sample, points } = element.attributes;
    const path = inputPath(index + 1);
    const input = pkg.tree.get(path);
    const unread = answerless ? fileHolding(answerPath(index + 1), "") : undefined;
    const test = {
      name: posix.basename(path).replace(/\.(in|txt)$/, ""),
      points: pointsOf(DESCRIPTOR, "points", points),
      answer: pkg.tree.get(answerPath(index + 1)) ?? unread,
      ...(input ? { input } : { command: await commandOf(pkg, element, path) }),
    };
    // An interactive problem's input is the interactor's secret, and its statement has the dialogue.
    tests.push({ test, group, sample: sample === "true" && !interactive });
  }
  return tests;
}
