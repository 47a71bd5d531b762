// An instructor who views the site as a student gets what a student of her course gets.
import { beforeAll, expect, it } from "vitest";
import { listen } from "../../src/actions/listening.js";
import { findProblem } from "../../src/actions/problems/problems.js";
import { submit } from "../../src/actions/submissions/submit.js";
import { viewingAsStudent } from "../../src/rules/accounts/access.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { assignmentOn, DAY } from "../support/courses.js";
import { routesOf, stage } from "../support/stage.js";

const SECRETS = {
  username: "b0000123",
  realName: "Student Of The Course",
  source: "marker_in_the_source",
  exam: "Title Of The Exam",
  examProblem: "exam-question",
  privateDraft: "private-draft",
};
/** These would end the view. */
const UNTRIED = ["POST /sign-out", "POST /account/view"];

let staged;
let pages;
let seenAsStaff;

async function sightingsBy(client) {
  const sightings = [];
  for (const route of pages.filter((each) => each.startsWith("GET"))) {
    const { status, text = "" } = await staged.request(client, route);
    const seen = Object.values(SECRETS).filter((secret) => status === 200 && text.includes(secret));
    sightings.push(...seen.map((secret) => [route, secret]));
  }
  return sightings;
}

beforeAll(async () => {
  staged = await stage({ username: SECRETS.username, source: `int ${SECRETS.source};` });
  const { site, course, clients } = staged;
  const { instructor, owner, admin } = clients;
  saveEnrolment(site.db, course.id, {
    userId: owner.account.id,
    role: "student",
    realName: SECRETS.realName,
  });
  saveEnrolment(site.db, course.id, { userId: admin.account.id, role: "instructor" });
  for (const slug of [SECRETS.examProblem, SECRETS.privateDraft])
    await instructor.api("POST", "/problems/sum/copy", { slug });
  await instructor.api("PATCH", `/problems/${SECRETS.privateDraft}`, { course: course.slug });
  const dates = { opensAt: site.now() + DAY, dueAt: site.now() + 2 * DAY };
  assignmentOn(site, course, {
    slug: "exam",
    title: SECRETS.exam,
    weights: { [SECRETS.examProblem]: 10 },
    ...dates,
  });
  pages = routesOf(site).filter((route) => !route.includes(" api/") && !UNTRIED.includes(route));
  seenAsStaff = await sightingsBy(instructor);
  for (const client of [instructor, admin]) await client.post("/account/view", { as: "student" });
});

it("would notice each secret", () => {
  expect(new Set(seenAsStaff.map(([, secret]) => secret))).toEqual(new Set(Object.values(SECRETS)));
});

it.each(["instructor", "admin"])(
  "shows the %s no name, source, draft or unopened assignment",
  async (part) => {
    const client = staged.clients[part];
    expect(await sightingsBy(client)).toEqual([]);
    const hidden = [
      `/courses/${staged.course.slug}/assignments/exam`,
      `/problems/${SECRETS.examProblem}`,
      `/problems/${SECRETS.privateDraft}`,
    ];
    for (const path of hidden) expect((await client.get(path)).status, path).toBe(404);
  },
);

it("refuses her exactly the pages and forms that it refuses a student", async () => {
  const refusedTo = async (client) => {
    const refused = [];
    for (const route of pages) {
      const { status } = await staged.request(client, route);
      if (status === 403 || status === 404 || status >= 500) refused.push(`${route} ${status}`);
    }
    return refused;
  };
  expect(await refusedTo(staged.clients.instructor)).toEqual(await refusedTo(staged.clients.classmate));
});

it("tells her only what a student hears", () => {
  const { site, course, clients, program } = staged;
  const topics = [`course:${course.id}`, `grades:${course.id}`, `submission:${program}`, "jobs"];
  const heard = topics.filter((topic) => {
    let told = false;
    const stop = listen(
      site,
      viewingAsStudent(clients.instructor.account),
      { topics: [topic], since: 0 },
      () => {
        told = true;
      },
    );
    site.events.publish(topic);
    stop();
    return told;
  });
  expect(heard).toEqual([`course:${course.id}`]);
});

it("takes what she sends as homework, which is in no gradebook", async () => {
  const { site, course, assignment, clients } = staged;
  const account = viewingAsStudent(clients.instructor.account);
  const problem = findProblem(site, account, "sum");
  const work = { kind: "program", language: "c", source: await site.blobs.put("int main;") };
  const { id } = submit(site, account, () => ({
    problem,
    versionId: problem.versionId,
    attemptId: null,
    work,
  }));
  expect((await clients.instructor.get(`/submissions/${id}`)).text).toContain(assignment.title);
  const { rows } = (await clients.assistant.api("GET", `/courses/${course.slug}/grades`)).body;
  expect(rows.map(({ username }) => username).sort()).toEqual([SECRETS.username, "classmate"]);
});

it("gives her the homework that a student has, and gives her own view back", async () => {
  const { course, assignment, clients } = staged;
  for (const path of ["/", "/problems/sum"])
    expect((await clients.instructor.get(path)).text, path).toContain(assignment.title);
  await clients.instructor.post("/account/view", { as: "staff" });
  expect((await clients.instructor.get(`/courses/${course.slug}/grades`)).text).toContain(SECRETS.realName);
});
