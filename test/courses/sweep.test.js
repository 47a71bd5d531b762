// Nothing of one course reaches the staff of another, whatever route they ask.
import { beforeAll, expect, it } from "vitest";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { keepUsernamePrivate } from "../../src/store/accounts/public-names.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { setFailure } from "../../src/store/submissions/submissions.js";
import { contestOn, enter } from "../support/contests.js";
import { assignmentOn } from "../support/courses.js";
import { routesOf, stage } from "../support/stage.js";

const SECRETS = {
  username: "b0000123",
  realName: "Student Of The First Course",
  email: "student1@school.example",
  source: "marker_in_the_source",
  title: "Title Of The Private Problem",
  tag: "tag-of-the-private-problem",
};
const PRIVATE = "unlisted-quiz";
const TEXTS = [...Object.values(SECRETS), PRIVATE];

let staged;
let routes;

beforeAll(async () => {
  staged = await stage({ username: SECRETS.username, source: `int ${SECRETS.source};` });
  const { site, course, clients } = staged;
  const { instructor, owner } = clients;
  const { realName, email } = SECRETS;
  saveEnrolment(site.db, course.id, { userId: owner.account.id, role: "student", realName, email });
  keepUsernamePrivate(site.db, owner.account.id);

  await instructor.api("POST", "/problems/sum/copy", { slug: PRIVATE });
  await instructor.api("PATCH", `/problems/${PRIVATE}`, { course: course.slug, hidden: false });
  const named = [JSON.stringify({ en: SECRETS.title }), JSON.stringify([SECRETS.tag])];
  site.db.run("UPDATE problems SET title_json = ?, tags_json = ? WHERE slug = ?", ...named, PRIVATE);
  assignmentOn(site, course, { weights: { [PRIVATE]: 10 } });
  const wrong = { ...JUDGE_ERROR, verdict: "WA", tests: [{ name: "five", group: "full", verdict: "WA" }] };
  for (const slug of ["sum", PRIVATE]) {
    const id = await staged.programBy(owner, SECRETS.source, slug, wrong);
    setFailure(site.db, id, { at: site.now() });
    for (const voided of [true, false]) await instructor.api("PATCH", `/submissions/${id}`, { voided });
  }
  routes = routesOf(site);
});

/** A refusal may repeat the name that was asked for, so only answers that succeed are searched. */
async function sightingsBy(part, tried) {
  const sightings = [];
  for (const route of tried.filter((each) => each.startsWith("GET"))) {
    const { status, text, body } = await staged.request(staged.clients[part], route);
    const shown = status === 200 ? (text ?? JSON.stringify(body)) : "";
    sightings.push(...TEXTS.filter((secret) => shown.includes(secret)).map((secret) => [route, secret]));
  }
  return sightings;
}

it("would notice each secret", async () => {
  const telling = ["GET /", "GET api/submissions/:id/source", "GET api/users", "GET /courses/:slug/people"];
  const seen = (await sightingsBy("instructor", telling)).map(([, secret]) => secret);
  expect(new Set(seen)).toEqual(new Set(TEXTS));
});

it.each(["otherInstructor", "otherAssistant"])(
  "shows %s no name, source or private problem",
  async (part) => {
    expect(await sightingsBy(part, routes)).toEqual([]);
  },
);

it("answers another instructor on every route of a private problem as on those of a missing one", async () => {
  const ofProblems = routes.filter((each) => each.includes("problems/:slug"));
  expect(ofProblems).toContain("GET /problems/:slug");
  for (const route of ofProblems) {
    const statusOn = async (slug) =>
      (await staged.request(staged.clients.otherInstructor, route, {}, slug)).status;
    expect(await statusOn(PRIVATE), route).toBe(await statusOn("missing"));
  }
});

it("names a contestant by nickname to an instructor who knows them only from the contest", async () => {
  const { site, clients } = staged;
  const contest = contestOn(site, { problems: ["plain"] });
  const id = await staged.programBy(clients.owner, "", "plain");
  site.db.run(
    "UPDATE submissions SET participant_id = ?, communal = 1 WHERE id = ?",
    enter(site, contest, clients.owner),
    id,
  );
  setFailure(site.db, id, { at: site.now() });
  const inContest = ["submissions", "judging"].map((tab) => `/contests/${contest.slug}/${tab}`);
  for (const path of [`/submissions/${id}`, "/submissions", ...inContest]) {
    expect((await clients.instructor.get(path)).text, path).toContain(SECRETS.username);
    const { text } = await clients.otherInstructor.get(path);
    expect(text, path).toContain(`/submissions/${id}`);
    expect(text, path).not.toContain(SECRETS.username);
  }
});
