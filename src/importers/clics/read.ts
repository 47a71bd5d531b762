import { DEFAULT_SETTINGS, type Scoring } from "../../rules/contests/contest.js";
import type { ContestRecord, RecordedRun, RecordedTeam } from "../../rules/contests/record.js";
import { CONTEST_LIMITS } from "../../rules/contests/settings.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import type { Entry } from "./objects.js";
import { Replay } from "./replay.js";
import { outcomesOf } from "./verdicts.js";

export interface Feed extends ContestRecord {
  /** What was left out or assumed. */
  readonly notes: readonly Message[];
}

function scoringOf({ scoreboard_type: type, assay_scoring: own, line }: Entry<"contest">): Scoring {
  if (!type || type === "pass-fail") return "icpc";
  if (type === "score") return own === "oi" ? "oi" : "ioi";
  throw new Refusal("invalid", "feed.error.scoreboardType", { line, type });
}

function settingsOf(contest: Entry<"contest">, state?: Entry<"state">): ContestRecord["settings"] {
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

function problemsOf(replay: Replay): { id: string; label: string; title: string }[] {
  const entries = replay.all("problems");
  if (entries.length === 0) throw new Refusal("invalid", "feed.error.noProblems");
  if (entries.length > CONTEST_LIMITS.problems)
    throw new Refusal("too_large", "feed.error.manyProblems", { most: CONTEST_LIMITS.problems });
  const labels = new Set<string>();
  const problems = entries.map((entry) => {
    const label = entry.label || entry.id;
    if (labels.has(label)) throw new Refusal("invalid", "feed.error.sameLabel", { line: entry.line, label });
    labels.add(label);
    return { id: entry.id, label, title: entry.name || label, ordinal: entry.ordinal ?? Number.MAX_VALUE };
  });
  return problems.sort(
    (a, b) => a.ordinal - b.ordinal || a.label.localeCompare(b.label, "en", { numeric: true }),
  );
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
  const settings = settingsOf(contest, replay.all("state")[0]);
  const problems = problemsOf(replay);
  const teams = shownTeams(replay);

  const knownTeams = new Set(replay.all("teams").map(({ id }) => id));
  const teamPlaces = new Map(teams.map(({ key }, place) => [key, place]));
  const problemPlaces = new Map(problems.map(({ id }, place) => [id, place]));
  const outcomeOf = outcomesOf(replay, settings.scoring);
  const counts = { hiddenTeams: knownTeams.size - teams.length, strays: 0, outside: 0, unjudged: 0 };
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

  const notes = Object.entries(counts).flatMap(([what, count]) =>
    count ? message(`feed.note.${what}`, { count }) : [],
  );
  if (replay.cutOffAt) notes.unshift(message("feed.note.cutOff", { line: replay.cutOffAt }));
  if (settings.scoring === "ioi" && !contest.assay_scoring) notes.push(message("feed.note.scores"));
  return { settings, problems: problems.map(({ label, title }) => ({ label, title })), teams, runs, notes };
}

const ID_ORDER = new Intl.Collator("en", { numeric: true });

function inOrderMade(a: Entry<"submissions">, b: Entry<"submissions">): number {
  return a.contest_time - b.contest_time || ID_ORDER.compare(a.id, b.id);
}
