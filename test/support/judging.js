import { vi } from "vitest";
import { serve } from "./site.js";

const adder = (sum) =>
  `int scanf(const char*,...),printf(const char*,...);int main(){long a,b;scanf("%ld %ld",&a,&b);printf("%ld\\n",${sum});}`;

/** C programs for `sum`. `flawed` passes the package's tests, and fails any whose first number is 77. */
export const ADDERS = { right: adder("a+b"), flawed: adder("a==77?0:a+b") };

const isExplaining = (turn) => "result" in turn || "lengthy" in turn;

/**
 * A server that offers C and counts what it compiles and runs for verdicts. `watch.before` is awaited
 * ahead of each such compilation, to hold it back or to make it fail.
 */
export async function serveWatched(options) {
  const served = await serve({ languages: ["c"], ...options });
  const runner = await served.site.runner();
  const compile = runner.compile.bind(runner);
  const watch = { compiles: [], runs: [], before() {} };
  vi.spyOn(runner, "compile").mockImplementation(async (language, source, turn) => {
    if (isExplaining(turn)) return compile(language, source, turn);
    watch.compiles.push({ background: turn.background });
    await watch.before();
    const compilation = await compile(language, source, turn);
    const { program } = compilation;
    const run = (input, limits, runTurn) => {
      // An explanation takes over the program that was judged.
      if (!isExplaining(runTurn)) watch.runs.push({ background: runTurn.background });
      return program.run(input, limits, runTurn);
    };
    return { ...compilation, program: program && { run, discard: () => program.discard() } };
  });
  return Object.assign(served, { watch });
}

export function resetCounts(watch) {
  Object.assign(watch, { compiles: [], runs: [] });
}

/** Holds compilations back until the returned function is called. */
export function holdCompiler(watch) {
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  watch.before = () => gate;
  return release;
}

/** Submits a C program to `sum`, and gives its id without waiting. */
export async function queueProgram(client, source) {
  return (await client.api("POST", "/problems/sum/submissions", { language: "c", source })).body.id;
}
