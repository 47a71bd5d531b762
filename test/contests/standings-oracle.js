// Standings worked out the slow way, from the rules alone. It shares no code with what it checks.
import { MINUTE } from "../support/contests.js";
import { resultOf } from "../support/runs.js";

const sum = (numbers) => Math.round(numbers.reduce((total, number) => total + number, 0) * 100) / 100;
const minuteOf = (run) => Math.floor(run.ms / MINUTE);
const isEarlier = (a, b) => a.ms < b.ms || (a.ms === b.ms && a.id < b.id);
const wasTested = ({ result }) => result && !["CE", "JE"].includes(result.verdict);

function bestOfGroups(runs) {
  const results = runs.filter(wasTested).map(({ result }) => result);
  return sum([0, 1].map((group) => Math.max(0, ...results.map(({ groups }) => groups[group].score))));
}

function cellOf(scoring, runs) {
  if (scoring === "oi") {
    const judged = runs.filter(({ result }) => result && result.verdict !== "JE");
    const last = judged.at(-1);
    const pending = runs.filter((run) => !run.result && (!last || isEarlier(last, run)));
    const score = last?.result.score ?? 0;
    return { tries: judged.length, pending, score, solve: score === 100 ? last : undefined };
  }
  const solve = runs.find((run, index) =>
    scoring === "icpc" ? run.result?.verdict === "AC" : bestOfGroups(runs.slice(0, index + 1)) === 100,
  );
  const counted = runs.filter((run) => !solve || !isEarlier(solve, run));
  const score = scoring === "icpc" ? (solve ? 100 : 0) : bestOfGroups(counted);
  return {
    tries: counted.filter(wasTested).length,
    pending: counted.filter((run) => !run.result),
    score,
    solve,
  };
}

/** Rows by participant id. Runs from `hiddenFromMs` on are pending, and those after `untilMs` are not made yet. */
export function expectedRows(model, { hiddenFromMs = Infinity, untilMs = Infinity } = {}) {
  const { scoring, startsAt, endsAt, penaltyMinutes } = model.contest;
  const teams = model.teams.map((team) => {
    const runs = model.runs
      .filter(
        (run) => run.team === team && !run.voided && run.at >= startsAt && run.at < endsAt + team.extraMs,
      )
      .map((run) => ({ ...run, ms: run.at - startsAt }))
      .filter(({ ms }) => ms <= untilMs)
      .map((run) => ({
        ...run,
        result: run.outcome && run.ms < hiddenFromMs ? resultOf(run.outcome) : undefined,
      }))
      .sort((a, b) => (isEarlier(a, b) ? -1 : 1));
    const cells = [0, 1].map((column) =>
      cellOf(
        scoring,
        runs.filter((run) => run.column === column),
      ),
    );
    const solves = cells.filter(({ solve }) => solve);
    const costs = solves.map(({ solve, tries }) => minuteOf(solve) + (tries - 1) * penaltyMinutes);
    const penalty = scoring === "icpc" ? sum(costs) : 0;
    const score = sum(cells.map((cell) => cell.score));
    const last = Math.max(0, ...solves.map(({ solve }) => minuteOf(solve)));
    const merit = scoring === "icpc" ? solves.length * 1e9 - penalty * 1e3 - last : score;
    return { ...team, cells, solved: solves.length, penalty, score, merit };
  });
  const ranked = teams.filter(({ unranked }) => !unranked);
  const isFirst = (team, solve, column) =>
    ranked
      .filter((other) => other !== team)
      .flatMap(({ cells }) => [...cells[column].pending, cells[column].solve ?? solve])
      .every((run) => !isEarlier(run, solve));
  return teams.map((team) => ({
    participantId: team.id,
    name: team.name,
    rank: team.unranked ? null : 1 + ranked.filter(({ merit }) => merit > team.merit).length,
    solved: team.solved,
    penalty: team.penalty,
    score: team.score,
    cells: team.cells.map(({ tries, pending, score, solve }, column) => ({
      tries,
      pending: pending.length,
      score,
      solvedMinute: solve ? minuteOf(solve) : null,
      firstSolve: scoring !== "oi" && !team.unranked && !!solve && isFirst(team, solve, column),
    })),
  }));
}
