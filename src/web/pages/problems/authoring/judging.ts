import type { Request, Router } from "express";
import { EVERY_LANGUAGE, saveIncluded, saveJudging } from "../../../../actions/problems/authoring/judging.js";
import { revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { offeredLanguages } from "../../../../actions/submissions/programs.js";
import { mapFields } from "../../../../rules/fields.js";
import {
  type JudgingSettings,
  judgingOf,
  judgingSettings,
  RANGES,
} from "../../../../rules/problems/authoring/judging.js";
import { kindOf } from "../../../../rules/problems/kinds/index.js";
import { LINE_MODES } from "../../../../rules/problems/problem.js";
import { uploadedFiles } from "../../../bodies.js";
import { field, fieldList } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { editorPage, numberField, optionalNumber } from "./editor.js";

function typedJudging(request: Request): Partial<JudgingSettings> {
  const ticked = (name: string): boolean => field(request, name) !== "";
  const typed: JudgingSettings = {
    ...mapFields<JudgingSettings>(judgingSettings, {}, ({ name, kind }) =>
      kind === "boolean" ? ticked(name) : (kind === "number" ? numberField : field)(request, name),
    ),
    timeLimitMs: Math.round(numberField(request, "seconds") * 1000),
    comparison: {
      caseSensitive: ticked("caseSensitive"),
      spaceSensitive: ticked("spaceSensitive") || undefined,
      numbersOnly: ticked("numbersOnly") || undefined,
      lines: LINE_MODES.find((mode) => mode === field(request, "lines")),
      absoluteTolerance: optionalNumber(request, "absoluteTolerance"),
      relativeTolerance: optionalNumber(request, "relativeTolerance"),
    },
  };
  const { timeLimitMs, memoryLimitMiB, outputLimitMiB } = typed;
  return field(request, "do") === "limits" ? { timeLimitMs, memoryLimitMiB, outputLimitMiB } : typed;
}

export function judgingPage(router: Router, site: Site): void {
  const isIncluding = (request: Request): boolean => field(request, "do") === "include";
  editorPage(router, site, {
    path: "judging",
    section: "judging",
    view: "problems/authoring/judging",
    async data(request, { spec, current }, error) {
      const stored = judgingOf(spec);
      const returned = error && !isIncluding(request);
      return {
        compared: !spec.checker && kindOf(spec).judgesOutputs,
        onlyLimits: !!spec.unitTests,
        ofCalls: !!spec.functions,
        ranges: RANGES,
        lineModes: LINE_MODES,
        form: returned
          ? request.body
          : { ...stored, ...stored.comparison, seconds: stored.timeLimitMs / 1000 },
        revision: returned ? revisionFor(request, revisionOf(stored), error) : revisionOf(stored),
        exceptions: current.tests.filter((test) => test.timeLimitMs || test.memoryLimitMiB || test.comparison)
          .length,
        including: isIncluding(request) && request.body,
        lostFiles: uploadedFiles(request).length > 0,
        everyLanguage: EVERY_LANGUAGE,
        languages: (await offeredLanguages(site)).languages,
        included: Object.entries(spec.included ?? {}).flatMap(([language, { files = {}, main }]) =>
          Object.keys(files).map((name) => ({ language, name, main: name === main })),
        ),
      };
    },
    async save(request, slug) {
      if (isIncluding(request)) {
        await saveIncluded(site, request.actor, slug, {
          language: field(request, "language"),
          main: field(request, "main").trim() || undefined,
          files: uploadedFiles(request),
          remove: fieldList(request, "remove"),
        });
      } else
        saveJudging(site, request.actor, slug, {
          ...typedJudging(request),
          revision: field(request, "revision"),
        });
      return {};
    },
  });
}
