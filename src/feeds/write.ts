import { iso } from "../resources/json.js";
import { FORMATS } from "../rules/contests/formats/index.js";
import type { ContestRecord, RecordedProblem, RecordedRun } from "../rules/contests/record.js";
import type { Verdict } from "../rules/judging/verdict.js";
import { FULL_SCORE } from "../rules/problems/problem.js";
import { spanText } from "./times.js";
import { JUDGEMENT_TYPES } from "./verdicts.js";

export interface FeedSource extends ContestRecord {
  readonly slug: string;
  readonly problems: readonly (RecordedProblem & { readonly tests: number; readonly timeLimitMs?: number })[];
  /** `countsAs` is the score to give a tool that takes each problem's best. */
  readonly runs: readonly (RecordedRun & { readonly countsAs: number })[];
  /** Those that the site knows. */
  readonly languages: readonly { id: string; name: string; extensions: readonly string[] }[];
  /** With the longest extra time. */
  readonly overAt: number;
  readonly thawedAt: number | null;
  readonly now: number;
}

const LEGAL_ID = /^\w([\w.-]{0,34}[\w-])?$/;
const GROUP = { id: "contestants", name: "Contestants" };
const NO_LANGUAGE = "none";

/** Each name that is a legal id keeps it, unless an earlier one did; the rest are numbered. */
function idsFor(names: readonly string[], prefix: string): string[] {
  const wanted = new Set(names);
  const given = new Set<string>();
  let count = 0;
  return names.map((name) => {
    let id = name;
    if (!LEGAL_ID.test(name) || given.has(name)) while (wanted.has(id)) id = `${prefix}-${++count}`;
    given.add(id);
    return id;
  });
}

function idsByName(names: readonly string[], prefix: string): Map<string, string> {
  const distinct = [...new Set(names)];
  return new Map(idsFor(distinct, prefix).map((id, index) => [distinct[index] as string, id]));
}

function line(type: string, data: { readonly id?: string } & Record<string, unknown>): string {
  return `${JSON.stringify({ type, id: data.id ?? null, data })}\n`;
}

/** It lasts until all extra time is over, since other tools drop what comes after the end. */
function contestLine({ slug, settings, overAt }: FeedSource): string {
  const { title, scoring, startsAt, endsAt, freezesAt, penaltyMinutes } = settings;
  return line("contest", {
    id: idsFor([slug], "contest")[0],
    name: title,
    formal_name: title,
    start_time: iso(startsAt),
    duration: spanText(overAt - startsAt),
    ...(freezesAt !== null && { scoreboard_freeze_duration: spanText(overAt - freezesAt) }),
    ...(FORMATS[scoring].ranksBy === "solved"
      ? { scoreboard_type: "pass-fail", penalty_time: penaltyMinutes }
      : { scoreboard_type: "score" }),
    ...(scoring !== "icpc" && { assay_scoring: scoring }),
    ...(overAt !== endsAt && { assay_duration: spanText(endsAt - startsAt) }),
  });
}

function stateLine({ settings, overAt, thawedAt, now, runs }: FeedSource): string {
  const once = (time: number | null): string | null => (time !== null && time <= now ? iso(time) : null);
  const final = overAt <= now && runs.every(({ verdict }) => verdict !== null);
  const thawed = settings.freezesAt === null ? null : once(thawedAt);
  const stillFrozen = settings.freezesAt !== null && thawed === null;
  return line("state", {
    started: once(settings.startsAt),
    frozen: once(settings.freezesAt),
    ended: once(overAt),
    thawed,
    finalized: final ? iso(now) : null,
    // It must be later than all the others, so it cannot come before a thaw.
    end_of_updates: final && !stillFrozen ? iso(now + 1) : null,
  });
}

/** ICPC Tools counts points only on a judgement type that is `solved`, and tells a full score by `max_score`. */
function scoredOutcome(
  verdict: Verdict,
  { score, countsAs, groupScores }: FeedSource["runs"][number],
): object {
  const shown = countsAs > 0 ? "AC" : verdict;
  return {
    judgement_type_id: JUDGEMENT_TYPES[shown].id,
    score: countsAs,
    ...(shown !== verdict && { assay_verdict: verdict }),
    ...(countsAs !== score && { assay_score: score }),
    assay_group_scores: groupScores,
  };
}

/** The lines of a CLICS 2023-06 event feed. Each object comes after those that it names. */
export function* writeFeed(source: FeedSource): Generator<string> {
  const { settings, problems, teams, runs } = source;
  const scored = FORMATS[settings.scoring].ranksBy === "score";
  const problemIds = idsFor(
    problems.map(({ label }) => label),
    "problem",
  );
  const teamIds = idsFor(
    teams.map(({ key }) => key),
    "team",
  );
  const languageIds = idsByName(
    runs.map(({ language }) => language ?? NO_LANGUAGE),
    "language",
  );
  const organizationIds = idsByName(
    teams.flatMap(({ organization }) => organization ?? []),
    "organization",
  );

  yield contestLine(source);
  for (const type of Object.values(JUDGEMENT_TYPES)) yield line("judgement-types", type);
  for (const [language, id] of languageIds) {
    const known = source.languages.find((one) => one.id === language);
    const extensions = known?.extensions.map((extension) => extension.slice(1)) ?? [];
    yield line("languages", { id, name: known?.name ?? language, entry_point_required: false, extensions });
  }
  for (const [ordinal, { label, title, tests, timeLimitMs }] of problems.entries())
    yield line("problems", {
      id: problemIds[ordinal],
      label,
      name: title,
      ordinal,
      test_data_count: tests,
      ...(timeLimitMs && { time_limit: timeLimitMs / 1000 }),
      ...(scored && { max_score: FULL_SCORE }),
    });
  yield line("groups", GROUP);
  for (const [name, id] of organizationIds) yield line("organizations", { id, name, formal_name: name });
  for (const [place, { name, organization, unranked, extraMs }] of teams.entries())
    yield line("teams", {
      id: teamIds[place],
      label: teamIds[place],
      name,
      group_ids: [GROUP.id],
      ...(organization && { organization_id: organizationIds.get(organization) }),
      ...(unranked && { hidden: true, assay_guest: true }),
      ...(extraMs > 0 && { assay_extra_time: spanText(extraMs) }),
    });

  for (const [index, run] of runs.entries()) {
    const id = String(index + 1);
    const time = iso(settings.startsAt + run.elapsedMs);
    const elapsed = spanText(run.elapsedMs);
    yield line("submissions", {
      id,
      team_id: teamIds[run.team],
      problem_id: problemIds[run.problem],
      language_id: languageIds.get(run.language ?? NO_LANGUAGE),
      time,
      contest_time: elapsed,
      entry_point: null,
      files: [],
    });
    if (run.verdict === null) continue;
    yield line("judgements", {
      id,
      submission_id: id,
      ...(scored ? scoredOutcome(run.verdict, run) : { judgement_type_id: JUDGEMENT_TYPES[run.verdict].id }),
      start_time: time,
      start_contest_time: elapsed,
      end_time: time,
      end_contest_time: elapsed,
    });
  }
  yield stateLine(source);
}
