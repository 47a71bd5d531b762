import { CONTEST_LIMITS, DEFAULT_SETTINGS } from "../rules/contests/contest.js";
import type { ContestFormat } from "../rules/contests/formats/format.js";
import type { Scoring } from "../rules/contests/formats/index.js";
import { FORMATS } from "../rules/contests/formats/index.js";
import type { ContestRecord, RecordedProblem, RecordedRun, RecordedTeam } from "../rules/contests/record.js";
import { counted, type Message, message } from "../rules/message.js";
import { naturally } from "../rules/natural-order.js";
import { Refusal } from "../rules/refusal.js";
import type { FeedObject } from "./objects.js";
import { Replay } from "./replay.js";
import { outcomesOf } from "./verdicts.js";

export interface Feed extends ContestRecord {
  /** Its last state says that the standings froze, and not that they thawed. */
  readonly frozen: boolean;
  /** What was left out or assumed. */
  readonly notes: readonly Message[];
}

function scoringOf({ scoreboard_type: type, assay_scoring: own, line }: FeedObject<"contest">): Scoring {
  const ownIf = (ranksBy: ContestFormat["ranksBy"]): Scoring | undefined =>
    own && FORMATS[own].ranksBy === ranksBy ? own : undefined;
  if (!type || type === "pass-fail") return ownIf("solved") ?? "icpc";
  if (type === "score") return ownIf("score") ?? "ioi";
  throw new Refusal("invalid", "feed.error.scoreboardType", { line, type });
}

function settingsOf(contest: FeedObject<"contest">, state?: FeedObject<"state">): ContestRecord["settings"] {
  const startsAt = contest.start_time ?? state?.started;
  if (typeof startsAt !== "number")
    throw new Refusal("invalid", "feed.error.noStart", { line: contest.line });
  const length = contest.assay_duration ?? contest.duration;
  const openMs = Math.max(0, contest.duration - (contest.scoreboard_freeze_duration ?? 0));
  return {
    title: contest.formal_name || contest.name || "",
    scoring: scoringOf(contest),
    startsAt,
    endsAt: startsAt + length,
    freezesAt: openMs < contest.duration ? startsAt + Math.min(openMs, length) : null,
    penaltyMinutes: contest.penalty_time ?? DEFAULT_SETTINGS.penaltyMinutes,
  };
}

/** A feed may forget to delete a problem that was replaced, so of two with one label the untried one goes. */
function problemsOf(replay: Replay): (RecordedProblem & { id: string })[] {
  const tried = new Set(replay.all("submissions").map(({ problem_id }) => problem_id));
  const byLabel = new Map<string, RecordedProblem & { id: string; ordinal: number }>();
  for (const entry of replay.all("problems")) {
    const { id, line, name, ordinal } = entry;
    const label = entry.label || id;
    const rival = byLabel.get(label);
    if (rival && !tried.has(id)) continue;
    if (rival && tried.has(rival.id)) throw new Refusal("invalid", "feed.error.sameLabel", { line, label });
    byLabel.set(label, { id, label, title: name || label, ordinal: ordinal ?? Number.MAX_VALUE });
  }
  if (byLabel.size === 0) throw new Refusal("invalid", "feed.error.noProblems");
  if (byLabel.size > CONTEST_LIMITS.problems)
    throw new Refusal("too_large", "feed.error.manyProblems", { most: CONTEST_LIMITS.problems });
  return [...byLabel.values()].sort((a, b) => a.ordinal - b.ordinal || naturally(a.label, b.label));
}

/** They betray submissions that the feed has lost. */
function countOrphanJudgements(replay: Replay): number {
  const submissions = new Set(replay.all("submissions").map(({ id }) => id));
  return replay.all("judgements").filter(({ submission_id: id }) => !submissions.has(id)).length;
}

/** Hidden teams are the jury's and the like. Only a guest of our own export is hidden and still listed. */
function shownTeams(replay: Replay): RecordedTeam[] {
  const hiddenGroups = new Set(replay.all("groups").flatMap(({ id, hidden }) => (hidden ? [id] : [])));
  const organizations = new Map(replay.all("organizations").map((o) => [o.id, o.formal_name || o.name]));
  return replay
    .all("teams")
    .filter(
      (team) => team.assay_guest || !(team.hidden || team.group_ids?.some((id) => hiddenGroups.has(id))),
    )
    .map((team) => ({
      key: team.id,
      name: team.display_name || team.name || team.id,
      organization: organizations.get(team.organization_id ?? "") || null,
      unranked: team.assay_guest ?? false,
      extraMs: team.assay_extra_time ?? 0,
    }));
}

/** Reads a CLICS event feed of version 2020-03 or later. */
export async function readFeed(chunks: AsyncIterable<Buffer>): Promise<Feed> {
  const replay = await Replay.of(chunks);
  const [contest] = replay.all("contest");
  if (!contest) throw new Refusal("invalid", "feed.error.noContest");
  const [state] = replay.all("state");
  const settings = settingsOf(contest, state);
  const problems = problemsOf(replay);
  const teams = shownTeams(replay);

  const knownTeams = new Set(replay.all("teams").map(({ id }) => id));
  const teamPlaces = new Map(teams.map(({ key }, place) => [key, place]));
  const problemPlaces = new Map(problems.map(({ id }, place) => [id, place]));
  const outcomeOf = outcomesOf(replay, settings.scoring);
  const counts = {
    hiddenTeams: knownTeams.size - teams.length,
    strays: 0,
    orphans: countOrphanJudgements(replay),
    outside: 0,
    unjudged: 0,
  };
  const runs: RecordedRun[] = [];
  for (const submission of replay.all("submissions").sort(inOrderMade)) {
    const { team_id: teamId, contest_time: elapsedMs, language_id: language } = submission;
    const team = teamPlaces.get(teamId ?? "");
    const problem = problemPlaces.get(submission.problem_id);
    if (!knownTeams.has(teamId ?? "") || problem === undefined) counts.strays++;
    else if (team === undefined) continue;
    else if (elapsedMs < 0 || elapsedMs >= contest.duration) counts.outside++;
    else runs.push({ team, problem, elapsedMs, language: language || null, ...outcomeOf(submission.id) });
  }
  counts.unjudged = runs.filter(({ verdict }) => verdict === null).length;

  const notes = Object.entries(counts).flatMap(([what, count]) => counted(`feed.note.${what}`, count));
  if (replay.cutOffAt) notes.unshift(message("feed.note.cutOff", { line: replay.cutOffAt }));
  if (settings.scoring === "ioi" && !contest.assay_scoring) notes.push(message("feed.note.scores"));
  const frozen = Boolean(state?.frozen && !state.thawed);
  return {
    settings,
    frozen,
    problems: problems.map(({ label, title }) => ({ label, title })),
    teams,
    runs,
    notes,
  };
}

function inOrderMade(a: FeedObject<"submissions">, b: FeedObject<"submissions">): number {
  return a.contest_time - b.contest_time || naturally(a.id, b.id);
}
