import { type Message, message } from "../message.js";
import { kindOf } from "./kinds/index.js";
import { type Comparison, type ProblemSpec, SAMPLE_GROUP } from "./problem.js";
import { ruleFacts } from "./source-rules.js";

function toleranceFact({ absoluteTolerance, relativeTolerance }: Comparison): Message | false {
  // As text, which no language's number format may round.
  const [absolute, relative] = [String(absoluteTolerance), String(relativeTolerance)];
  if (relativeTolerance === undefined)
    return absoluteTolerance !== undefined && message("judged.absolute", { absolute });
  return message(absoluteTolerance === undefined ? "judged.relative" : "judged.either", {
    absolute,
    relative,
  });
}

function comparisonFacts({ comparison, checker, tests }: ProblemSpec): (Message | false)[] {
  if (checker) return [message("judged.checker")];
  const { lines, spaceSensitive, caseSensitive } = comparison;
  const spacing = spaceSensitive ? "exact" : "free";
  const own = tests.some((test) => test.comparison) && message("judged.ownComparisons");
  if (comparison.numbersOnly)
    return [
      message("sourceRule.numbers.fact"),
      toleranceFact(comparison),
      message("sourceRule.numbers.ofWords"),
      own,
    ];
  return [
    message(lines ? `judged.lines.${lines}` : `judged.spacing.${spacing}`),
    message(caseSensitive ? "judged.caseMatters" : "judged.caseIgnored"),
    toleranceFact(comparison),
    own,
  ];
}

function functionFacts({ functions, comparison, checker }: ProblemSpec): (Message | false)[] {
  if (!functions) return [];
  const names = functions.flatMap(({ name, changes }) => (changes ? name : [])).join(", ");
  const mayGiveFloats = functions.some(
    ({ result, changes }) => changes || /float|^$/.test(JSON.stringify(result) ?? ""),
  );
  return [
    names !== "" && message("call.judged.arguments", { names }),
    ...(checker
      ? [message("judged.checker")]
      : [
          message("call.judged.values"),
          toleranceFact(comparison) || (mayGiveFloats && message("call.judged.floats")),
        ]),
  ];
}

function termFacts({
  sourceRules,
  libraries,
  ignorePrompts,
  languages,
  functions,
  unitTests,
}: ProblemSpec): (Message | false)[] {
  const mayPrompt = !functions && !unitTests && (languages?.some((id) => id.startsWith("py")) ?? true);
  return [
    !!ignorePrompts && mayPrompt && message("sourceRule.prompts.fact"),
    !!libraries && message("library.fact", { names: libraries.join(", ") }),
    ...ruleFacts(sourceRules),
  ];
}

function inclusionFacts({ included = {} }: ProblemSpec): (Message | false)[] {
  const inclusions = Object.values(included);
  const names = new Set(inclusions.flatMap(({ files = {} }) => Object.keys(files)));
  return [
    names.size > 0 && message("judged.included", { files: [...names].join(", ") }),
    inclusions.some(({ before, after }) => before || after) && message("judged.joined"),
  ];
}

function limitFact({ tests, timeLimitMs, memoryLimitMiB }: ProblemSpec): Message | false {
  const times = new Set(tests.map((test) => (test.timeLimitMs ?? timeLimitMs) / 1000));
  const memories = new Set(tests.map((test) => test.memoryLimitMiB ?? memoryLimitMiB));
  const range = (values: Set<number>): string =>
    [...new Set([Math.min(...values), Math.max(...values)])].join("–");
  const differs =
    [...times].some((time) => time !== timeLimitMs / 1000) ||
    [...memories].some((mib) => mib !== memoryLimitMiB);
  return differs && message("judged.ownLimits", { seconds: range(times), mib: range(memories) });
}

function rateFacts({ rates = {} }: ProblemSpec): (Message | false)[] {
  return (["time", "memory"] as const).map((limit) => {
    const listed = Object.entries(rates).flatMap(([id, rate]) =>
      rate[limit] ? `${id} × ${rate[limit]}` : [],
    );
    return listed.length > 0 && message(`judged.rates.${limit}`, { rates: listed.join(", ") });
  });
}

/** What a student needs to know of how a problem is judged, a sentence each. */
export function judgingFacts(spec: ProblemSpec): Message[] {
  const { fileName } = spec;
  const { comparing, running } = kindOf(spec).facts;
  const [only, ...others] = spec.groups.filter(({ name }) => name !== SAMPLE_GROUP);
  const ofPrograms = [
    !!fileName && message("program.fileIo", { name: fileName }),
    ...inclusionFacts(spec),
    limitFact(spec),
    ...rateFacts(spec),
  ];
  const facts = [
    ...(comparing?.map((key) => message(key)) ?? comparisonFacts(spec)),
    ...functionFacts(spec),
    ...(running?.map((key) => message(key)) ?? ofPrograms),
    ...(kindOf(spec).runsPrograms ? termFacts(spec) : []),
    !!spec.requiredFiles?.length && message("code.required", { names: spec.requiredFiles.join(", ") }),
    others.length === 0 && message(`judged.scoring.${only?.aggregation ?? "all"}`),
  ];
  return facts.filter((fact) => fact !== false);
}
