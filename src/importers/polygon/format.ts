import type { FileTree, TreeFile } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { type Message, message } from "../../rules/message.js";
import {
  mebibytesOf,
  millisecondsOf,
  missingSetting,
  USUAL_SETTINGS,
  type WrittenSetting,
} from "../defaults.js";
import type { PackageFormat } from "../format.js";
import { requireAnswers } from "../pairs.js";
import { slugOf } from "../slugs.js";
import { elementAt, elementsAt, textAt, type XmlElement } from "../xml/element.js";
import { readXml, startsWithTag } from "../xml/read.js";
import { graders, judgingOf, solutionsOf, validatorsOf } from "./assets.js";
import { groupTests } from "./groups.js";
import { DESCRIPTOR, type PolygonPackage } from "./package.js";
import { editorialOf, statementOf, titleOf } from "./statements.js";
import { testsOf } from "./tests.js";

function fileNameOf(judging: XmlElement | undefined): string | undefined {
  const { "input-file": input = "", "output-file": output = "" } = judging?.attributes ?? {};
  if (/^(stdin)?$/.test(input) && /^(stdout)?$/.test(output)) return undefined;
  const name = /^(\w[\w-]*)\.in$/.exec(input)?.[1];
  if (name && output === `${name}.out`) return name;
  throw unsupported(DESCRIPTOR, `input-file="${input}" output-file="${output}"`);
}

function mainTestset(judging: XmlElement | undefined, skipped: Message[]): XmlElement {
  const testsets = elementsAt(judging, "testset");
  const main = testsets.find(({ attributes }) => attributes.name === "tests") ?? testsets[0];
  if (!main) throw missingSetting(DESCRIPTOR, "judging/testset");
  for (const { attributes } of testsets.filter((other) => other !== main))
    skipped.push(message("importer.polygon.otherTestset", { name: attributes.name ?? "" }));
  return main;
}

async function readPolygon(
  tree: FileTree,
  descriptor: TreeFile,
  languages: readonly LanguageInfo[],
): Promise<ProblemPackage> {
  const root = await readXml(descriptor);
  const skipped: Message[] = [];
  const pkg: PolygonPackage = { tree, root, languages, skipped };
  const judging = elementAt(root, "judging");
  const runs = judging?.attributes["run-count"] ?? "1";
  if (runs !== "1") throw unsupported(DESCRIPTOR, `run-count="${runs}"`);
  const testset = mainTestset(judging, skipped);
  const setting = (name: string): WrittenSetting => ({
    file: DESCRIPTOR,
    name,
    value: textAt(testset, name),
  });
  const fileName = fileNameOf(judging);

  const rules = await judgingOf(pkg);
  const interactive = rules.interactor !== undefined;
  const included = graders(pkg);
  const { solutions, main } = await solutionsOf(pkg);
  // An interactive problem's solution cannot write an answer alone.
  const solver =
    main && !interactive
      ? { ...main, files: { ...included.included?.[main.language]?.files, ...main.files } }
      : undefined;
  const listed = await testsOf(pkg, testset, rules);
  if (!solver) requireAnswers(listed.map(({ test }) => test));
  const { groups, tests, sourceGroups } = await groupTests(pkg, testset, listed, rules);
  const validators = await validatorsOf(pkg, sourceGroups);
  const name = root.attributes["short-name"] || tree.name;
  return {
    ...USUAL_SETTINGS,
    ...rules,
    ...included,
    slug: await slugOf(name),
    title: titleOf(pkg, name),
    tags: elementsAt(root, "tags/tag").flatMap(({ attributes }) => attributes.value || []),
    statement: await statementOf(pkg, interactive),
    editorial: await editorialOf(pkg),
    attachments: attachmentsOf(pkg),
    timeLimit: millisecondsOf(setting("time-limit"), "ms"),
    memoryLimitMiB: mebibytesOf(setting("memory-limit"), "b"),
    fileName,
    groups,
    tests,
    programs:
      solver || validators.length > 0
        ? { solver, solverFileName: fileName, validators, generators: {} }
        : undefined,
    solutions,
    skipped,
  };
}

function attachmentsOf({ tree, root }: PolygonPackage): Record<string, TreeFile> {
  return Object.fromEntries(
    elementsAt(root, "files/attachments/file").flatMap(({ attributes: { path = "" } }) => {
      const file = tree.get(path);
      return file ? [[path.replace(/.*\//s, ""), file]] : [];
    }),
  );
}

export const polygon: PackageFormat = async (tree, languages) => {
  const descriptor = tree.get(DESCRIPTOR);
  if (!descriptor || (await startsWithTag(descriptor, "fps"))) return [];
  return [{ name: tree.name, read: () => readPolygon(tree, descriptor, languages) }];
};
