import { z } from "zod";
import { helpSetting, type Stored, setting } from "../fields.js";
import { DEFAULT_HELP } from "../judging/help.js";
import { WAYS } from "../submissions/work.js";

export const courseTime = z
  .string()
  .describe("ISO 8601. Without an offset, it is read in the course's zone.");

export const assignmentSettings = z.object({
  slug: z.string(),
  title: setting(z.string(), { flag: ["--title <text>", "by default, the name as typed"] }),
  about: setting(z.string().describe("Markdown."), {
    flag: ["--about <file>", "its description, in Markdown"],
  }),
  opensAt: setting(courseTime, { flag: ["--opens <time>", "when students first see it"], usually: "now" }),
  dueAt: setting(courseTime, { flag: ["--due <time>", 'such as "2027-03-01 23:59", in the course\'s zone'] }),
  graceMinutes: setting(z.number().describe("Work this much past the due time is not late."), {
    flag: ["--grace-minutes <n>", "how long after the due time work is not yet late"],
    range: { least: 0, most: 10_080, whole: true },
    blank: 0,
  }),
  penaltyPerDay: setting(
    z.number().describe("The percentage of its score that late work loses for each day begun."),
    {
      flag: ["--penalty-per-day <percent>", "what late work loses for each day begun"],
      range: { least: 0, most: 100, whole: false },
      blank: 0,
      percent: true,
    },
  ),
  cutOffAt: setting(courseTime.nullable().describe("Nothing later counts. Null takes no late work."), {
    flag: ["--cut-off <time>", "until when late work counts"],
    usually: "none",
  }),
  tries: setting(z.number().nullable().describe("For each problem; null is no limit."), {
    flag: ["--tries <n>", "the limit on each problem"],
    usually: "none",
    range: { least: 1, most: 1000, whole: true },
  }),
  ways: setting(z.enum(WAYS), { flag: ["--ways <kind>", "what may be submitted"], usually: "program" }),
  help: helpSetting,
});

export type AssignmentSettings = Stored<typeof assignmentSettings>;

/** Also for an assignment that was stored before a setting existed. */
export const DEFAULT_ASSIGNMENT: Omit<AssignmentSettings, "opensAt" | "dueAt"> = {
  slug: "",
  title: "",
  about: "",
  graceMinutes: 0,
  penaltyPerDay: 0,
  cutOffAt: null,
  tries: null,
  ways: "program",
  help: DEFAULT_HELP,
};

export const DEFAULT_WEIGHT = 100;
export const WEIGHTS = { least: 0, most: 10_000, whole: false };
export const MOST_ASSIGNED = 100;
