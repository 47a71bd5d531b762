// Which programs make the same mistake. Failing the same tests shows no common bug, and nor does a tiny
// counterexample alone, on which many bugs print the same.
import { type Behaviour, type Counterexample, PASSED } from "../judging/help.js";
import type { JudgedProgram, Mistake } from "./report.js";

/** What the search learnt of one program. */
export interface Evidence {
  readonly counterexample?: Counterexample;
  /** The key of that counterexample in `behaviour`. */
  readonly shownOn?: string;
  readonly behaviour: Behaviour;
}

type Member = JudgedProgram & Evidence;

interface Kin {
  readonly members: [Member, ...Member[]];
  /** Of all its members, which never disagree. */
  readonly behaviour: Map<string, string>;
}

/** It goes wrong as they do on some input, and does as they do on every input that both were given. */
function belongsTo({ members, behaviour }: Kin, program: Member): boolean {
  const common = Object.entries(program.behaviour).filter(([input]) => behaviour.has(input));
  return (
    common.every(([input, did]) => behaviour.get(input) === did) &&
    (common.some(([, did]) => did !== PASSED) || members.some(({ source }) => source === program.source))
  );
}

/** The counterexample that most of them are known to fail, and of those the shortest. */
function exampleOf(members: readonly Member[]): Counterexample | undefined {
  const examples = new Map(
    members.flatMap(({ shownOn, counterexample }) =>
      shownOn && counterexample ? [[shownOn, counterexample]] : [],
    ),
  );
  const ranked = [...examples].map(([key, example]) => ({
    example,
    failing: members.filter(({ behaviour }) => key in behaviour).length,
  }));
  ranked.sort(
    (one, other) => other.failing - one.failing || one.example.input.length - other.example.input.length,
  );
  return ranked[0]?.example;
}

function mistakeOf({ members }: Kin): Mistake {
  const found = exampleOf(members);
  return {
    counterexample: found && {
      input: found.input,
      expected: found.expected,
      actual: found.actual,
      verdict: found.verdict,
    },
    failures: found ? [] : members[0].failures,
    students: members.map(({ submission, user, verdict }) => ({ submission, user, verdict })),
  };
}

/** Groups each student's latest program that failed a test. `programs` come newest first. */
export function mistakesOf(
  programs: readonly JudgedProgram[],
  evidenceOf: (submission: number) => Evidence,
): Mistake[] {
  const counted = new Set<string>();
  const bySymptoms = new Map<string, Kin[]>();
  const all: Kin[] = [];
  for (const program of programs) {
    const { submission, user, byStudent, failures, symptoms } = program;
    if (!byStudent || failures.length === 0 || counted.has(user)) continue;
    counted.add(user);
    const member = { ...program, ...evidenceOf(submission) };
    const alike = bySymptoms.get(symptoms) ?? [];
    const kin = alike.find((each) => belongsTo(each, member));
    if (kin) {
      kin.members.push(member);
      for (const [input, did] of Object.entries(member.behaviour)) kin.behaviour.set(input, did);
    } else {
      const founded: Kin = { members: [member], behaviour: new Map(Object.entries(member.behaviour)) };
      bySymptoms.set(symptoms, [...alike, founded]);
      all.push(founded);
    }
  }
  const shown = ({ counterexample }: Mistake): number => (counterexample ? 1 : 0);
  return all
    .map(mistakeOf)
    .sort((one, other) => other.students.length - one.students.length || shown(other) - shown(one));
}
