/** Gives an output N of an answer M the credit N/M, by testlib's convention. */
export const RATIO_CHECKER = `import sys
given, best = (int(open(name).read()) for name in sys.argv[2:4])
print("points", min(given / best, 1), "the best is", best, file=sys.stderr)
sys.exit(7)
`;

const testFiles = (stem, input, answer) => ({
  [`data/${stem}.in`]: `${input}\n`,
  [`data/${stem}.ans`]: `${answer}\n`,
});

/**
 * A package's files. The answer is twice the input, and less earns partial credit.
 * `each` (60 points, a sum) has the inputs 5 and 10, weighted 1 and 2; `worst` (40, a minimum) has 20 and 50.
 */
export function ratioPackage(settings = "type: scoring") {
  return {
    "problem.yaml": `problem_format_version: 2025-09\nname: Double\n${settings}\nlimits: {time_limit: 2.5}\n`,
    "statement/problem.en.md": "Print twice the number.\n",
    "check.py": RATIO_CHECKER,
    "assay.yaml": `checker: {convention: testlib, program: check.py}
groups:
  - {name: each, score: 60, aggregation: sum}
  - {name: worst, score: 40, aggregation: min}
cases:
  - {file: data/secret/each/a.in}
  - {file: data/secret/each/b.in, points: 2}
`,
    ...testFiles("secret/each/a", 5, 10),
    ...testFiles("secret/each/b", 10, 20),
    ...testFiles("secret/worst/c", 20, 40),
    ...testFiles("secret/worst/d", 50, 100),
  };
}

export function inFolder(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}
