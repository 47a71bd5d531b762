import type { Help } from "../judging/help.js";
import type { Localized } from "../message.js";
import type { Ways } from "../submissions/work.js";
import type { Scoring } from "./formats/index.js";

/** Who may join: anyone, whoever has the code, or only those whom staff list. */
export const ENTRIES = ["open", "code", "list"] as const;

export interface ContestSettings {
  readonly slug: string;
  readonly title: string;
  /** Markdown. */
  readonly about: string;
  readonly scoring: Scoring;
  readonly startsAt: number;
  readonly endsAt: number;
  readonly freezesAt: number | null;
  /** An IANA name. Its times are typed and announced in this zone. */
  readonly timeZone: string;
  readonly entry: (typeof ENTRIES)[number];
  readonly entryCode: string;
  /** The most members that a team may have; 1 makes it a contest of individuals. */
  readonly teamSize: number;
  readonly ways: Ways;
  /** Without it, every language that the site offers. */
  readonly languages?: readonly string[];
  readonly help: Help;
  readonly penaltyMinutes: number;
  /** Once it is over, anyone may read and solve its unpublished problems. */
  readonly practice: boolean;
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
