import { CTD } from "../../patterns/ctd/program.js";
import { type Message, message } from "../../rules/message.js";
import { FIGURE_LINE } from "../../rules/problems/drawing.js";
import type { ExportFormat } from "../../rules/problems/exports.js";
import { type BuiltProblem, SAMPLE_GROUP, specFor } from "../../rules/problems/problem.js";
import { ACCEPTED } from "../promises.js";
import { layoutOf, widestLimits } from "./layout.js";
import { typesOf } from "./metadata.js";
import { isLegalPath } from "./names.js";
import { losesModule } from "./plan.js";
import { PORTABLE_LANGUAGES } from "./programs.js";
import { solutionsOf } from "./solutions.js";

/** What other judges will do differently with an exported problem, and what the package lacks. */
export function exportWarnings(built: BuiltProblem, format: ExportFormat): Message[] {
  const { spec, content } = built;
  if (spec.unitTests) return [message("unit.export.onlyAssay")];
  const { statement } = content;
  const layout = layoutOf(spec, format);
  const { groups } = layout;
  const draft = format === "domjudge";
  const widest = widestLimits(spec);
  const judged = spec.tests.map((test) => specFor(spec, test));
  const validators = spec.module?.programs?.validators ?? [];
  const programs = [spec.checker, spec.interactor, ...validators].flatMap((one) => one?.program ?? []);
  const inclusions = Object.values(spec.included ?? {});
  const texts = [content.statement, content.editorial].flatMap(({ markdown }) => Object.values(markdown));
  const partlyScored = new Set(
    groups.filter(({ scoredBy }) => scoredBy !== "pass-fail").map(({ name }) => name),
  );
  const isDropped = (required: string): boolean =>
    draft ? layout.scoring && groups.some(({ name }) => name === required) : partlyScored.has(required);

  const flags = {
    twoTypes: draft && typesOf(spec, layout).length > 1,
    included: draft && inclusions.length > 0,
    pdfOnly: draft && Object.keys(statement.pdfs ?? {}).some((tag) => statement.markdown[tag] === undefined),
    lines: !spec.checker && !spec.interactor && judged.some(({ comparison }) => comparison.lines),
    numbers: !spec.checker && judged.some(({ comparison }) => comparison.numbersOnly),
    prompts: spec.ignorePrompts,
    sourceRules: spec.sourceRules !== undefined,
    libraries: spec.libraries !== undefined,
    rates: spec.rates !== undefined,
    promises: built.materials.solutions.some(({ further, timed }) => further || Array.isArray(timed)),
    fileIo: spec.fileName !== undefined,
    limits: judged.some(
      (one) => one.timeLimitMs < widest.timeLimitMs || one.memoryLimitMiB < widest.memoryLimitMiB,
    ),
    joined: inclusions.some(({ before, after, main, linked }) => before || after || main || linked === false),
    shown: spec.tests.some(({ group, visibility }) => visibility === "sample" && group !== SAMPLE_GROUP),
    confined: losesModule(spec),
    figures: texts.some((text) => text.search(FIGURE_LINE) >= 0),
    noValidator: validators.length === 0 && !spec.module?.programs?.pattern,
    noSolution: !solutionsOf(built).some(({ folder }) => folder === ACCEPTED),
  };
  const lists = {
    weights: groups
      .filter(
        ({ scoredBy, tests }) =>
          !draft && scoredBy === "sum" && new Set(tests.map(({ points = 1 }) => points)).size > 1,
      )
      .map(({ name }) => name),
    requires: groups.filter(({ requires }) => requires.some(isDropped)).map(({ name }) => name),
    pictures: Object.keys(draft ? statement.files : {}).filter((name) => /\.(svg|gif|webp)$/i.test(name)),
    languages: programs
      .map(({ language }) => language)
      .filter((id) => id !== CTD.id && !PORTABLE_LANGUAGES.includes(id)),
    renamed: [
      ...programs.flatMap(({ files, main }) => Object.keys(files).filter((name) => name !== main)),
      ...inclusions.flatMap(({ files = {} }) => Object.keys(files)),
    ].filter((name) => !isLegalPath(name)),
  };
  if (spec.functions) return [message("call.package.exported")];
  return [
    ...Object.entries(lists).flatMap(([key, names]) =>
      names.length > 0 ? message(`export.warning.${key}`, { names: [...new Set(names)].join(", ") }) : [],
    ),
    ...Object.entries(flags).flatMap(([key, applies]) => (applies ? message(`export.warning.${key}`) : [])),
  ];
}
