import { z } from "zod";
import { helpSetting, type Stored, setting } from "../fields.js";
import type { Localized } from "../message.js";
import { WAYS } from "../submissions/work.js";
import { SCORINGS } from "./formats/index.js";

/** Who may join: anyone, whoever has the code, or only those whom staff list. */
export const ENTRIES = ["open", "code", "list"] as const;

export const CONTEST_LIMITS = {
  problems: 100,
  labelLength: 8,
  codeLength: 64,
  teamSize: 20,
  penaltyMinutes: 1440,
} as const;

const time = z.string().describe("ISO 8601. One that you send needs an offset, or a `timeZone` beside it.");

export const contestSettings = z.object({
  slug: z.string(),
  title: setting(z.string(), { flag: ["--title <text>", "its title"], usually: "the slug" }),
  about: setting(z.string().describe("Markdown."), {
    flag: ["--about <file>", "its description, in Markdown"],
  }),
  scoring: setting(z.enum(SCORINGS), { flag: ["--scoring <format>", "how it is ranked"], usually: "icpc" }),
  startsAt: setting(time, { flag: ["--start <time>", 'such as "2027-03-01 09:00"'] }),
  endsAt: setting(time, { flag: ["--end <time>", "when it ends"] }),
  freezesAt: setting(time.nullable(), {
    flag: ["--freeze <time>", "when the public standings stop changing, or none"],
  }),
  timeZone: setting(z.string().describe("An IANA name, such as Asia/Taipei."), {
    flag: ["--time-zone <name>", "of times without an offset"],
    usually: "this machine's",
  }),
  entry: setting(z.enum(ENTRIES), { flag: ["--entry <how>", "who may join"], usually: "open" }),
  entryCode: setting(z.string().describe("Shown only to staff. Made for you if it is needed and blank."), {
    flag: ["--entry-code <text>", "what contestants type to join"],
  }),
  teamSize: setting(z.number().describe("1 for individuals."), {
    flag: ["--team-size <n>", "the most members of a team"],
    usually: "1",
    range: { least: 1, most: CONTEST_LIMITS.teamSize, whole: true },
  }),
  ways: setting(z.enum(WAYS), { flag: ["--ways <kind>", "what may be submitted"], usually: "program" }),
  languages: setting(z.array(z.string()).nullable().describe("Null for all."), {
    flag: ["--languages <ids>", "the only ones allowed, separated by commas, or all"],
    nullWord: "all",
  }),
  help: helpSetting,
  penaltyMinutes: setting(z.number(), {
    flag: ["--penalty-minutes <n>", "for each rejected try"],
    usually: "20",
    range: { least: 0, most: CONTEST_LIMITS.penaltyMinutes, whole: true },
  }),
  practice: setting(
    z
      .boolean()
      .describe(
        "Its drafts open to all once it is over. True by default, unless it holds drafts and is over when it is made.",
      ),
    { flag: ["--practice", "open its unpublished problems afterwards"], usually: "yes" },
  ),
});

export interface ContestSettings extends Omit<Stored<typeof contestSettings>, "languages"> {
  /** Without it, every language that the site offers. */
  readonly languages?: string[];
}

export const DEFAULT_SETTINGS = {
  about: "",
  freezesAt: null,
  timeZone: "UTC",
  entry: "open",
  entryCode: "",
  teamSize: 1,
  ways: "program",
  help: {
    counterexamples: false,
    crashLines: false,
    growth: false,
    drawings: false,
    secretTests: false,
    runShowsAnswers: false,
  },
  penaltyMinutes: 20,
  practice: true,
} satisfies Partial<ContestSettings>;

export interface Contest extends ContestSettings {
  readonly id: number;
  /** When staff lifted the freeze. */
  readonly thawedAt: number | null;
  /** It was held elsewhere, and imported with its teams' results. */
  readonly recorded: boolean;
  /** When the last contestant's extra time runs out; without any, `endsAt`. */
  readonly overAt: number;
}

export interface ContestProblem {
  readonly id: number;
  /** Such as `A`. */
  readonly label: string;
  readonly title: Localized;
  /** These are null in a recorded contest, until a problem of this site is attached. */
  readonly problemId: number | null;
  readonly slug: string | null;
  /** It follows the problem until the contest is over. */
  readonly versionId: number | null;
}

/** A person, a team, or a team of a recorded contest. */
export interface Participant {
  readonly id: number;
  readonly contestId: number;
  /** What scripts know it by: its id in a feed, else its team's name, else its member's public name. */
  readonly key: string;
  readonly name: string;
  readonly organization: string | null;
  /** A guest is listed but takes no rank and no first solve. */
  readonly unranked: boolean;
  /** Negative for a virtual run that was ended early. */
  readonly extraMs: number;
  /** Set if it runs the contest afterwards, on a clock of its own that starts here. */
  readonly virtualStart: number | null;
}
