import { submitProgram } from "../../../../dist/src/actions/submissions/programs.js";
import { viewSubmission } from "../../../../dist/src/actions/submissions/submissions.js";
import { insertUser } from "../../../../dist/src/store/accounts/users.js";
import { insertJob } from "../../../../dist/src/store/judging/jobs.js";
import { problemBySlug } from "../../../../dist/src/store/problems/problems.js";
import { insertSubmission } from "../../../../dist/src/store/submissions/submissions.js";
import { say } from "./site.js";

const LONGEST_WAIT_SECONDS = 3600;
let students = 0;

/** Gives what `read` gives once that is something, or undefined if time runs out. */
function until(site, topic, read, seconds = LONGEST_WAIT_SECONDS) {
  return new Promise((resolve) => {
    const end = (value) => {
      clearTimeout(timer);
      unsubscribe();
      resolve(value);
    };
    const look = () => {
      const value = read();
      if (value) end(value);
    };
    const timer = setTimeout(end, 1000 * seconds).unref();
    const unsubscribe = site.events.subscribe(topic, look);
    look();
  });
}

/** The queue stores the kept result in place of judging again, and goes on as after any verdict. */
function submitWithResult(site, student, slug, { work, result }) {
  const { id: problemId, versionId } = problemBySlug(site.db, slug);
  const submission = { userId: student.id, problemId, attemptId: null, work, createdAt: site.now() };
  const id = insertSubmission(site.db, submission);
  insertJob(site.db, { lane: "programs", submissionId: id, versionId, order: { kind: "adopt", result } });
  site.events.publish("jobs");
  return { id };
}

/** What a new student is shown for a program, and how long after its verdict. With `judged`, it is judged afresh. */
export async function explanationOf({ site, options, spared, dropJobs }, slug, program, { judged }) {
  const account = { username: `student${++students}`, role: "student" };
  const student = { ...account, id: insertUser(site.db, { ...account, passwordHash: "", now: site.now() }) };
  const { language, source } = program.work;
  const { id } = judged
    ? await submitProgram(site, student, slug, { language, source: await site.blobs.read(source) })
    : submitWithResult(site, student, slug, program);
  const now = () => performance.now() + spared.ms;
  let verdictAt;
  function explained() {
    const view = viewSubmission(site, student, id);
    if (view.judged) verdictAt ??= now();
    return view.judged && !view.explaining && view;
  }
  // Among many submissions, giving up on one would end the others.
  const view = await until(site, `submission:${id}`, explained, judged ? undefined : options.patience);
  const ms = now() - verdictAt;
  if (!view) {
    await dropJobs();
    return { ms, whyNone: "the benchmark gave up waiting" };
  }
  const { counterexample, whyNone, ...more } = view.explanation;
  const told = Object.keys(more).filter((key) => more[key] !== undefined);
  if (!counterexample) return { ms, told, whyNone: whyNone ? `${whyNone.key}: ${say(whyNone)}` : "no word" };
  const { input, expected, actual } = counterexample;
  return { ms, told, input, expected, actual, tokens: input.match(/\S+/g)?.length ?? 0 };
}
