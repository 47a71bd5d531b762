import { beforeAll, expect, test } from "vitest";
import { saveDraft } from "../../src/actions/problems/authoring/draft.js";
import { saveJudging } from "../../src/actions/problems/authoring/judging.js";
import { copyProblem } from "../../src/actions/problems/authoring/lifecycle.js";
import { saveText } from "../../src/actions/problems/authoring/texts.js";
import { changeProblemSettings } from "../../src/actions/problems/settings.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { message } from "../../src/rules/message.js";
import { saveExtension } from "../../src/store/courses/assignments.js";
import { serveWithClock } from "../support/contest-site.js";
import { contestOn } from "../support/contests.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";

const PROTECTED = "homework.error.protected";
let site, clock, admin, teacher, outsider, student;

beforeAll(async () => {
  const served = await serveWithClock({ languages: ["python3"] });
  ({ site, clock } = served);
  [admin, teacher, outsider, student] = await Promise.all(
    ["admin", "instructor", "instructor", "student"].map((role) => served.account(role)),
  );
});

/** A shared draft of its own, as homework. */
function set(settings) {
  const { slug } = copyProblem(site, OPERATOR, "sum");
  const course = courseOn(site, { instructor: [teacher], student: [student] });
  return { slug, course, assignment: assignmentOn(site, course, { weights: { [slug]: 10 }, ...settings }) };
}

const setting = (change) => (actor, slug) =>
  changeProblemSettings(site, actor, slug, { ...change, confirm: true });
const judging = (change) => (actor, slug) => saveJudging(site, actor, slug, change);
const text = (name) => (actor, slug) =>
  saveText(site, actor, slug, name, { language: "en", title: "Other", markdown: "Other" });
const languages = (actor, slug) =>
  saveDraft(site, actor, slug, message("edit.change.judging"), ({ spec }) => ({
    spec: { ...spec, languages: ["c"] },
  }));

async function outcomeOf(change, { account }, slug) {
  try {
    await change(account, slug);
    return "done";
  } catch (error) {
    return error.reason?.key ?? error;
  }
}

test.each([
  ["answers only", setting({ ways: "answers" }), PROTECTED, PROTECTED],
  ["publishing", setting({ hidden: false }), PROTECTED, PROTECTED],
  ["opening the editorial", setting({ editorialOpen: true }), PROTECTED, PROTECTED],
  ["less help", setting({ help: { counterexamples: false } }), PROTECTED, PROTECTED],
  ["output-only", judging({ outputOnly: true }), PROTECTED, PROTECTED],
  ["fewer languages", languages, PROTECTED, PROTECTED],
  ["a time limit", judging({ timeLimitMs: 300 }), "done", PROTECTED],
  ["the statement", text("statement"), "done", PROTECTED],
  ["the editorial's text", text("editorial"), "done", "done"],
  ["programs only", setting({ ways: "program" }), "done", "done"],
])("from outside the course, %s", async (_, change, upcoming, open) => {
  expect(await outcomeOf(change, outsider, set({ opensAt: clock.now + 1 }).slug)).toBe(upcoming);
  expect(await outcomeOf(change, outsider, set().slug)).toBe(open);
  expect(await outcomeOf(change, outsider, set({ dueAt: clock.now - 1 }).slug)).toBe("done");
  for (const insider of [teacher, admin]) expect(await outcomeOf(change, insider, set().slug)).toBe("done");
});

test("tests are kept from outsiders until the last extension ends, and a preview says so", async () => {
  const { slug, course, assignment } = set({ dueAt: clock.now - 1 });
  saveExtension(site.db, assignment.id, student.account.id, clock.now + DAY);
  const add = (dryRun) => outsider.api("POST", `/problems/${slug}/tests`, { input: "123 456\n", dryRun });
  expect(JSON.stringify((await add(true)).body)).toContain(course.title);
  expect(await add(false)).toMatchObject({
    status: 409,
    body: { error: { message: expect.stringContaining(course.title) } },
  });
  clock.now += DAY + 1;
  expect((await add(false)).status).toBe(201);
});

test.each([{ hidden: true }, { archived: true }])("homework still takes work after %o", async (change) => {
  const { slug } = set();
  await setting({ hidden: false })(OPERATOR, slug);
  await setting(change)(outsider.account, slug);
  const sent = await student.api("POST", `/problems/${slug}/submissions`, {
    language: "python3",
    source: "pass",
  });
  expect(sent.status).toBe(201);
});

test("an outsider's contest neither shows the draft nor takes away the way to hand it in", async () => {
  const { slug } = set();
  const at = (days) => new Date(clock.now + days * DAY).toISOString();
  const hold = (day, ways) =>
    outsider.api("POST", "/contests", {
      title: "Cup",
      scoring: "ioi",
      startsAt: at(day),
      endsAt: at(day + 1),
      problems: [slug],
      ways,
    });
  expect((await hold(0.5, "program")).status).toBe(409);
  await setting({ hidden: false })(OPERATOR, slug);
  expect((await hold(0.5, "answers")).status).toBe(409);
  expect((await hold(2, "answers")).status).toBe(201);
  const { body } = await hold(0.5, "program");
  expect((await outsider.api("PATCH", `/contests/${body.slug}`, { ways: "answers" })).status).toBe(409);
});

test("no assignment is set that takes nothing, or shows a contest's draft before it starts", async () => {
  const { slug, course, assignment } = set();
  const base = `/courses/${course.slug}/assignments`;
  const at = (days) => new Date(clock.now + days * DAY).toISOString();
  const assign = async (rest) =>
    (await teacher.api("POST", base, { title: "New", dueAt: at(9), problems: [{ slug }], ...rest })).body;
  await setting({ ways: "answers" })(OPERATOR, slug);
  expect((await assign()).error.message).toContain("takes only answers");
  expect(await assign({ ways: "both" })).toMatchObject({ ways: "both" });
  contestOn(site, { problems: [slug], startsAt: clock.now + DAY, endsAt: clock.now + 2 * DAY });
  expect((await assign({ ways: "both" })).error.message).toContain("is secret until");
  const later = await assign({ ways: "both", opensAt: at(1) });
  expect((await teacher.api("PATCH", `${base}/${later.slug}`, { opensAt: at(0) })).status).toBe(422);
  expect((await teacher.api("PATCH", `${base}/${assignment.slug}`, { dueAt: at(3) })).status).toBe(200);
});
