import { z } from "zod";
import type { Say } from "../../resources/catalogue.js";
import { HELP_KINDS } from "../../rules/judging/help.js";
import { PROGRESS } from "../../rules/problems/library.js";
import { problemSettings } from "../../rules/problems/settings.js";
import { TEST_SIGHTS } from "../../rules/problems/unit-tests/sights.js";
import type { Problem } from "../../store/problems/problems.js";
import { courseOfProblem } from "../courses/private-problems.js";
import type { Site } from "../site.js";
import type { ListedProblem } from "./library/listed-problem.js";
import type { ProblemView } from "./statements.js";

export const problemSettingsSchema = problemSettings.extend({
  help: z.record(z.enum(HELP_KINDS), z.boolean()).describe("Which kinds of help are on."),
  course: z.string().nullish().describe("The slug of the course that it is private to. Null shares it."),
});

const listedProblemSchema = problemSettingsSchema.extend({
  number: z.number().describe("It never changes, and no other problem ever has it."),
  slug: z.string(),
  title: z.string(),
  tags: z.array(z.string()).readonly(),
  score: z.number().optional().describe("The caller's best, once they have tried."),
});

/** A contest or an assignment that seals a problem leaves out the first three, and makes `difficulty` null. */
export const libraryProblemSchema = listedProblemSchema
  .extend({
    source: z.string().optional(),
    solvedBy: z.number().optional().describe("How many students solved it, without withheld results."),
    estimatedDifficulty: z.number().optional().describe("From results, where `difficulty` is null."),
    progress: z.enum(PROGRESS).describe("The caller's own."),
  })
  .meta({ id: "ListedProblem" });

export function libraryProblemJson(
  site: Site,
  problem: ListedProblem,
  say: Say,
): z.input<typeof libraryProblemSchema> {
  const { source, solvedBy, estimatedDifficulty, progress } = problem;
  return { ...listedProblemJson(site, problem, say), source, solvedBy, estimatedDifficulty, progress };
}

export function listedProblemJson(
  site: Site,
  problem: Problem & { readonly score?: number },
  say: Say,
): z.input<typeof listedProblemSchema> {
  const course = courseOfProblem(site, problem)?.slug;
  return listedProblemSchema.parse({ ...problem, title: say(problem.title), course });
}

export const problemSchema = listedProblemSchema
  .extend({
    version: z.number(),
    contest: z.string().optional().describe("The contest that your work on it is entered in now."),
    timeLimitMs: z.number(),
    memoryLimitMiB: z.number(),
    fileName: z.string().optional().describe("Programs read NAME.in and write NAME.out."),
    statement: z.string().describe("Markdown."),
    statementLanguage: z.string().optional(),
    statementLanguages: z.array(z.string()),
    statementPdf: z.string().optional().describe("Its path on this site."),
    attachments: z.array(z.object({ name: z.string(), bytes: z.number() })).readonly(),
    outputOnly: z.boolean(),
    unitTests: z
      .object({
        framework: z.string(),
        handIn: z.array(z.string()).readonly().describe("The files that a submission must hold."),
        tests: z.array(
          z.object({ title: z.string(), maxPoints: z.number(), visibility: z.enum(TEST_SIGHTS) }),
        ),
      })
      .optional(),
    languages: z.array(z.string()).readonly().optional().describe("The only ones that it takes."),
    functions: z
      .object({ language: z.string().optional(), signatures: z.array(z.string()).readonly() })
      .optional()
      .describe(
        "Of a function problem: what to write, in one language. Each sample is a call and its outcome.",
      ),
    requiredFiles: z
      .array(z.string())
      .readonly()
      .optional()
      .describe("One with a language's extension binds only that language."),
    judging: z.array(z.string()).describe("How it is judged, in sentences."),
    groups: z.array(
      z.object({
        name: z.string(),
        score: z.number(),
        label: z.string(),
        aggregation: z.enum(["sum", "min"]).optional().describe("Without it, all or nothing."),
        requires: z.array(z.string()).readonly(),
      }),
    ),
    samples: z.array(z.object({ name: z.string(), input: z.string(), answer: z.string(), cut: z.boolean() })),
  })
  .meta({ id: "Problem" });

/** `text` is its statement, in the language that was chosen for the reader. */
export function problemJson(
  site: Site,
  view: ProblemView,
  text: { language?: string; languages: string[]; markdown: string; pdf?: string },
  say: Say,
): z.input<typeof problemSchema> {
  return {
    ...listedProblemJson(site, { ...view.problem, score: view.bestScore }, say),
    ...view.limits,
    version: view.version,
    contest: view.entry?.contest.slug,
    outputOnly: !view.kind.runsPrograms,
    languages: view.languages,
    unitTests: view.unitTests && {
      framework: view.unitTests.framework,
      handIn: view.unitTests.handIn,
      tests: view.unitTests.tests.map((test) => ({ ...test, title: say(test.title) })),
    },
    functions: view.functions,
    requiredFiles: view.requiredFiles,
    judging: view.judging.map(say),
    statement: text.markdown,
    statementLanguage: text.language,
    statementLanguages: text.languages,
    statementPdf: text.pdf,
    attachments: view.attachments,
    groups: view.groups.map((group) => ({ ...group, label: say(group.label ?? "") })),
    samples: view.samples.map(({ name, input, answer }) => ({
      name,
      input: input.text,
      answer: answer.text,
      cut: input.cut || answer.cut,
    })),
  };
}
