import { z } from "zod";
import type { Explanation } from "../rules/judging/help.js";
import { type Result, type TestResult, VERDICTS } from "../rules/judging/verdict.js";
import type { Localized, Message } from "../rules/message.js";
import { withheldMessage } from "../rules/submissions/disclosure.js";
import { storedFilesOf, type Work } from "../rules/submissions/work.js";
import type { Say } from "./catalogue.js";
import { iso, withIsoTimes } from "./json.js";
import { resultJson, resultSchema, testJson } from "./result-json.js";

const status = z.enum(["queued", "running", "done"]);
const common = { id: z.number(), user: z.string(), problem: z.string(), voided: z.boolean() };

const failingInput = z.object({
  name: z.string().describe("Its name in GET /submissions/{id}/failures/{name}/{file}."),
  test: z.string().optional().describe("The secret test that it is. Without it, it is the largeInput."),
  verdict: z.enum(VERDICTS),
  inputBytes: z.number(),
});

export type FailingInput = Readonly<z.input<typeof failingInput>>;

export const submissionSchema = z
  .object({
    ...common,
    status: status.describe("The result's fields appear once it is done. A rejudge queues it again."),
    queuePosition: z
      .number()
      .optional()
      .describe("While it is queued: 1 is next. Users take turns, so it can also grow."),
    kind: z.enum(["answers", "program"]),
    language: z.string().optional(),
    files: z
      .array(z.string())
      .optional()
      .describe("The names of a program's files, the main one first. A lone file may have none."),
    submittedAt: z.iso.datetime(),
    contest: z.string().optional().describe("The slug of the contest that it was made in."),
    withheld: z
      .boolean()
      .optional()
      .describe(
        "It is done, but a contest hides its verdict, score and groups for now. Its tests are samples.",
      ),
    explaining: z.boolean().optional().describe("A counterexample or growth is still being looked for."),
    version: z.number().optional().describe("The version of the problem that it was judged on."),
    ...resultSchema.partial().shape,
    downloads: z.array(failingInput).optional().describe("The failing inputs that you may download, if any."),
  })
  .meta({ id: "Submission" });

export type SubmissionJson = z.input<typeof submissionSchema>;

/** A submission, with as much of its result as one reader may see. */
export interface ShownSubmission extends Pick<SubmissionJson, "id" | "voided"> {
  readonly username: string;
  readonly problem: { readonly slug: string };
  readonly contest?: { readonly slug: string };
  readonly work: Work;
  readonly createdAt: number;
  /** A contest hides its result from the reader for now: `judged` is absent, and `tests` holds only samples. */
  readonly withheld: boolean;
  /** A rejudge takes it back to `queued`; `judged` is then the result that still counts. */
  readonly status: SubmissionJson["status"];
  /** Its place in the queue; 1 is next. */
  readonly place?: number;
  readonly judged?: { readonly result: Result; readonly version: number };
  /** The tests of the result or, before there is one, those finished so far. */
  readonly tests: readonly TestResult[];
  readonly explanation: Explanation;
  readonly downloads: readonly FailingInput[];
  /** More of the explanation is to come. */
  readonly explaining: boolean;
}

export function submissionJson(shown: ShownSubmission, say: Say, compileHint?: Message): SubmissionJson {
  const { id, status, work, voided, withheld, tests, judged, downloads } = shown;
  return {
    id,
    status,
    queuePosition: shown.place,
    user: shown.username,
    problem: shown.problem.slug,
    kind: work.kind,
    language: work.kind === "program" ? work.language : undefined,
    files: work.kind === "program" && work.main ? storedFilesOf(work).map(([name]) => name) : undefined,
    submittedAt: iso(shown.createdAt),
    voided,
    contest: shown.contest?.slug,
    ...(withheld &&
      status === "done" && {
        withheld,
        message: say(withheldMessage(tests)),
        groups: [],
        tests: tests.map((test) => testJson(test, say)),
      }),
    ...(judged &&
      status === "done" && {
        version: judged.version,
        explaining: shown.explaining,
        ...resultJson(judged.result, say, shown.explanation),
        compileHint: compileHint && say(compileHint),
        downloads: downloads.length > 0 ? downloads.map((each) => failingInput.parse(each)) : undefined,
      }),
  };
}

export const listedSubmissionSchema = z
  .object({
    ...common,
    kind: z.string(),
    language: z.string().nullable(),
    changedByRejudge: z.boolean().describe("It once had another verdict or score."),
    status: status.describe(
      "Not done while a rejudge is pending, though the earlier verdict and score are given.",
    ),
    verdict: z.enum(VERDICTS).nullable(),
    partial: z.boolean().describe("The verdict is WA only because some inputs are not answered yet."),
    score: z.number().nullable(),
    withheld: z.boolean().describe("A contest hides the verdict and score for now, so both are null."),
    createdAt: z.iso.datetime(),
    contest: z.string().nullable().describe("The slug of the contest that it was made in."),
    label: z.string().nullable().describe("The problem's letter in that contest."),
    team: z.string().nullable(),
    elapsedMs: z.number().nullable().describe("When it was made, on its participant's clock."),
  })
  .meta({ id: "ListedSubmission" });

type ListedJson = z.input<typeof listedSubmissionSchema>;
export type ListedSubmission = Readonly<
  Omit<ListedJson, "createdAt"> & { createdAt: number; title: Localized }
>;

export function listedSubmissionJson(submission: ListedSubmission): ListedJson {
  return withIsoTimes(submission);
}

export const judgeErrorSchema = listedSubmissionSchema
  .pick({ id: true, user: true, problem: true, verdict: true })
  .extend({ failedAt: z.iso.datetime(), cause: z.string().optional() });

type JudgeErrorJson = z.input<typeof judgeErrorSchema>;

type JudgeError = Omit<JudgeErrorJson, "failedAt" | "cause"> & { failedAt: number; cause?: Message };

export function judgeErrorJson({ failedAt, cause, ...row }: JudgeError, say: Say): JudgeErrorJson {
  return { ...row, failedAt: iso(failedAt), cause: cause && say(cause) };
}
