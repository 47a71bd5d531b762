import { readFileSync, writeFileSync } from "node:fs";
import { learnedPatternOf } from "../../../../dist/src/packages/study/learning.js";
import { Refusal } from "../../../../dist/src/rules/refusal.js";

/** By what was learned from. The modes of one run share them. */
const lessons = new Map();

async function measured(work) {
  // Starts the peak of resident memory afresh.
  writeFileSync("/proc/self/clear_refs", "5");
  const start = performance.now();
  const [outcome] = await Promise.allSettled([work()]);
  const learningMs = performance.now() - start;
  const peakMiB = readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
  return { outcome, figures: { learningMs, peakMiB } };
}

/** Gives a function that has the site learn a problem with nothing else going on, and tells what that cost. */
export function learnerOn({ pool }) {
  const learnPattern = pool.learnPattern.bind(pool);
  let figures;
  pool.learnPattern = async (...args) => {
    const key = JSON.stringify(args);
    if (!lessons.has(key)) lessons.set(key, await measured(() => learnPattern(...args)));
    const { outcome } = lessons.get(key);
    ({ figures } = lessons.get(key));
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  };
  return async (built) => {
    if (built.spec.module?.programs?.pattern) return {};
    figures = undefined;
    try {
      await learnedPatternOf(built, pool);
      return figures;
    } catch (error) {
      return { ...figures, failure: error instanceof Refusal ? error.reason.key : String(error) };
    }
  };
}
