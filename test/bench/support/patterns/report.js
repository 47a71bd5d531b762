import { say } from "./site.js";

const TITLES = {
  validators: "as imported",
  withheld: "validators withheld",
  learning: "learning alone",
  together: "a class at once",
};
const SHOWN_CHARACTERS = 120;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const percent = (part, whole) => (100 * part.length) / whole.length;

/** Nothing if the student got a legal input that is short enough. */
export function causeOfMiss({ mostTokens }, { input, tokens, legal, whyNone }) {
  if (input === undefined) return whyNone;
  if (legal === false) return `illegal input ${JSON.stringify(input.slice(0, SHOWN_CHARACTERS))}`;
  return tokens > mostTokens ? `${tokens} tokens` : undefined;
}

function printMisses(set, { mode, results }) {
  for (const { name, pattern, status, failure, solver, whyNoSolver, outcomes } of results) {
    const where = `${set.name}, ${TITLES[mode]}: ${name}`;
    if (!pattern) console.error(`miss: ${where}: no pattern (${failure ?? status})`);
    for (const outcome of outcomes) {
      const cause = causeOfMiss(set, outcome);
      if (!cause) continue;
      const facts = [
        ...(solver ? [] : [`no solver${whyNoSolver?.key ? `: ${say(whyNoSolver)}` : ""}`]),
        ...(outcome.told ?? []),
        `first fails on ${outcome.failedBytes} bytes`,
        `${(outcome.ms / 1000).toFixed(1)} s`,
      ];
      console.error(`miss: ${where}/${outcome.name}: ${cause} (${facts.join("; ")})`);
    }
  }
}

/** What was counted and what was not, and a line for each miss. */
export function printDetails(set, problems, passes, { figures, most, patience }) {
  if (problems.length === 0) return;
  const refused = problems.filter(({ refusal }) => refusal);
  const tally = new Map();
  for (const { leftOut = "counted" } of problems.flatMap(({ programs }) => programs))
    tally.set(leftOut, (tally.get(leftOut) ?? 0) + 1);
  const kinds = [...tally].sort().map(([kind, count]) => `${kind} ${count}`);
  const notes = [
    `${problems.length} of ${set.names.length} problems, of which ${refused.length} could not be imported`,
    kinds.length > 0 && `programs: ${kinds.join(", ")}`,
    most && `at most ${most} counted for each problem`,
    patience && `a wait of over ${patience} s is a miss`,
    ...passes.map(({ mode, results }) => {
      const kept = results.filter(({ isKept }) => isKept).length;
      return kept > 0 && `${TITLES[mode]}: ${kept} problems were not run again`;
    }),
  ];
  for (const note of notes.filter(Boolean)) console.error(`${set.name}: ${note}`);
  if (figures) return;
  for (const { name, refusal } of refused) console.error(`not imported: ${set.name}: ${name}: ${refusal}`);
  for (const pass of passes) printMisses(set, pass);
}

function explainingRows(set, problems, mode, outcomes) {
  const hits = outcomes.filter((outcome) => !causeOfMiss(set, outcome));
  const shown = outcomes.filter(({ input }) => input !== undefined);
  const scored = shown.filter(({ legal }) => legal !== undefined);
  const illegal = scored.filter(({ legal }) => !legal);
  const isVouched = mode !== "withheld" && problems.some(({ validators }) => validators.length > 0);
  const least = set.leastShare ?? (mode === "withheld" ? 70 : isVouched ? 80 : 90);
  const unscored = shown.length > scored.length ? `; ${shown.length - scored.length} more unscored` : "";
  return [
    {
      name: `explained in at most ${set.mostTokens} tokens, ${hits.length} of ${outcomes.length}`,
      measured: percent(hits, outcomes),
      unit: "%",
      least,
    },
    {
      name: `illegal inputs shown, ${illegal.length} of ${scored.length}${unscored}`,
      measured: percent(illegal, scored),
      unit: "%",
      target: isVouched ? 0 : 3,
    },
    { name: "median size", measured: median(shown.map(({ tokens }) => tokens)), unit: "tokens", target: 15 },
    {
      name: "median time from the verdict",
      measured: median(shown.map(({ ms }) => ms)),
      unit: "ms",
      target: mode === "together" ? undefined : 2000,
    },
  ];
}

/** A problem that could not be imported counts as one without a pattern. */
function learningRows(problems, results) {
  const described = results.filter(({ pattern }) => pattern);
  const tried = results.filter(({ learningMs }) => learningMs !== undefined);
  const peaks = tried.map(({ peakMiB }) => peakMiB);
  return [
    {
      name: `problems with a pattern, ${described.length} of ${problems.length}`,
      measured: percent(described, problems),
      unit: "%",
      least: 90,
    },
    {
      name: "median learning time",
      measured: median(tried.map((r) => r.learningMs)),
      unit: "ms",
      target: 2000,
    },
    { name: "server's peak memory in learning", measured: Math.max(...peaks), unit: "MiB", target: 400 },
  ];
}

/** A figure that has nothing to be taken from is left out. */
export function rowsOf(set, problems, { mode, results }, { most }) {
  const outcomes = results.flatMap((result) => result.outcomes);
  const title = `${set.name}, ${TITLES[mode]}${most ? `, at most ${most} programs a problem` : ""}`;
  return [
    ...explainingRows(set, problems, mode, outcomes),
    ...(mode === "together" ? [] : learningRows(problems, results)),
  ]
    .filter(({ measured }) => Number.isFinite(measured))
    .map((row) => ({ ...row, name: `${title}: ${row.name}` }));
}
