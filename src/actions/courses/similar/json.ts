import { z } from "zod";
import { withIsoTimes } from "../../../resources/json.js";
import type { StudentProgram } from "./class-work.js";
import type { Similar } from "./similar.js";

const share = z.number().describe("From 0 to 1.");
const lines = z
  .object({ from: z.number(), to: z.number() })
  .describe("Counted on through the files of a program, in the order in which its submission lists them.");
const program = z.object({
  submission: z.number(),
  username: z.string(),
  language: z.string(),
  createdAt: z.iso.datetime(),
  counts: z.boolean().describe("The student's grade comes from it."),
});

/** What the API and the command both give for one problem. */
export const SIMILAR_JSON = z.object({
  problem: z.string(),
  starter: z.string(),
  students: z.number().describe("Who have handed in a program."),
  pairsCompared: z.number(),
  usual: z
    .object({ median: share, high: share })
    .nullable()
    .describe("What half of all pairs, and three in four, stay within."),
  tooShort: z.array(z.string()).describe("Students with too little code of their own to be given a figure."),
  cut: z.array(z.number()).describe("Submissions of which only the start was compared."),
  pairs: z.array(
    z.object({
      similarity: share,
      identical: z.boolean(),
      earlier: program,
      later: program,
      matches: z.array(z.object({ earlier: lines, later: lines })),
    }),
  ),
});

export type SimilarJson = z.infer<typeof SIMILAR_JSON>;

function programJson(sent: StudentProgram): z.infer<typeof program> {
  return program.parse({
    ...withIsoTimes(sent),
    submission: sent.submissionId,
    username: sent.student.username,
  });
}

export function similarJson(problem: string, { starter, report }: Similar): SimilarJson {
  const { students = 0, pairsCompared = 0, usual = null, tooShort = [], cut = [], pairs = [] } = report ?? {};
  return {
    problem,
    starter,
    students,
    pairsCompared,
    usual,
    tooShort: tooShort.map(({ username }) => username),
    cut: cut.map(({ submissionId }) => submissionId),
    pairs: pairs.map(({ similarity, identical, programs, matches }) => ({
      similarity,
      identical,
      earlier: programJson(programs[0]),
      later: programJson(programs[1]),
      matches: matches.map(([earlier, later]) => ({
        earlier: { from: earlier[0], to: earlier[1] },
        later: { from: later[0], to: later[1] },
      })),
    })),
  };
}
