import { beforeAll, expect, it } from "vitest";
import { contestOn, enter } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { storedProgram } from "../support/review.js";
import { serve } from "../support/site.js";

let admin;
let paths;

beforeAll(async () => {
  const served = await serve();
  const { site } = served;
  admin = await (await served.account("admin")).signIn();
  const student = await served.account();
  const other = await served.account();
  const course = courseOn(site, { instructor: [admin], student: [student] });
  const contest = contestOn(site, { problems: ["sum"] });
  const submission = await storedProgram(site, student, "pass");
  await admin.post(`/submissions/${submission}/comments`, { line: "1", text: "First" });
  const test = (await admin.api("GET", "/problems/plain/tests")).body.tests.at(-1).name;
  paths = {
    problem: "/problems/plain/settings",
    test: `/problems/plain/tests/${test}`,
    site: "/manage/settings",
    user: `/manage/users/${other.username}`,
    privacy: "/account",
    course: `/courses/${course.slug}/settings`,
    member: `/courses/${course.slug}/people/${student.username}`,
    assignment: `/courses/${course.slug}/assignments/${assignmentOn(site, course, { slug: "week" }).slug}/settings`,
    grade: `/courses/${course.slug}/assignments/week/grades/${student.username}/sum`,
    contest: `/contests/${contest.slug}/settings`,
    entrant: `/contests/${contest.slug}/participants/${enter(site, contest, other)}`,
    comment: `/submissions/${submission}`,
  };
});

const attribute = (tag, name) => tag.match(new RegExp(` ${name}="([^"]*)"`))?.[1];

/** What a browser would send from the guarded form that has this field. */
function formIn(html, field) {
  const form = html
    .match(/<form.*?<\/form>/gs)
    .find((each) => each.includes(`name="${field}"`) && each.includes('name="revision"'));
  const fields = new URLSearchParams();
  for (const [tag] of form.matchAll(/<input[^>]*>|<select.*?<\/select>|<textarea.*?<\/textarea>/gs)) {
    const name = attribute(tag, "name");
    const isChoice = /^<input type="(radio|checkbox)"/.test(tag);
    if (!name || (isChoice && !tag.includes(" checked"))) continue;
    const chosen = tag.match(/<option[^>]* selected[^>]*>/)?.[0] ?? tag;
    const text = (tag.match(/>\n?(.*)<\/textarea>/s) ?? tag.match(/<option selected>(.*?)</))?.[1];
    fields.append(name, text ?? attribute(chosen, "value") ?? (isChoice ? "on" : ""));
  }
  return { action: attribute(form.match(/<form[^>]*>/)[0], "action"), fields };
}

function send(path, { action = path, fields }, changes) {
  const body = new URLSearchParams(fields);
  for (const [name, value] of Object.entries(changes)) body.set(name, value);
  return admin.get(action, {}, { method: "POST", body });
}

it.each([
  ["problem", "state", "draft", "published"],
  ["test", "visibility", "handout", "secret"],
  ["site", "registration", "closed", "invite"],
  ["user", "role", "instructor", "admin"],
  ["privacy", "unlisted", "on", ""],
  ["course", "title", "Theirs", "Mine"],
  ["member", "section", "Theirs", "Mine"],
  ["assignment", "title", "Theirs", "Mine"],
  ["grade", "reason", "Theirs", "Mine", { points: "3" }],
  ["contest", "title", "Theirs", "Mine"],
  ["entrant", "organization", "Theirs", "Mine"],
  ["comment", "text", "Theirs", "Mine"],
])("an old %s form saves nothing, keeps what was typed, and saves the second time", async (...row) => {
  const [kind, field, theirs, mine, rest] = row;
  const path = paths[kind];
  const open = async () => formIn((await admin.get(path)).text, field);
  const shown = ({ fields }) => fields.get(field) ?? "";
  const old = await open();
  expect((await send(path, old, { ...rest, [field]: theirs })).status).toBe(303);

  const refused = await send(path, old, { ...rest, [field]: mine });
  expect([refused.status, refused.text.includes("Someone else changed this")]).toEqual([409, true]);
  const returned = formIn(refused.text, field);
  expect([shown(await open()), shown(returned)]).toEqual([theirs, mine]);

  expect((await send(path, returned, {})).status).toBe(303);
  expect(shown(await open())).toBe(mine);
});

it("an old tab does not renew a join code that was switched off", async () => {
  await admin.post(paths.course, { joining: "on" });
  const old = formIn((await admin.get(paths.course)).text, "joining");
  expect((await send(paths.course, old, { joining: "off" })).status).toBe(303);
  expect((await send(paths.course, old, { joining: "renew" })).status).toBe(409);
});

it("a form is guarded on the page that refuses its neighbour", async () => {
  const { text } = await admin.post("/account/password", { currentPassword: "wrong" });
  expect(formIn(text, "unlisted").fields.get("revision")).toMatch(/^\w{16}$/);
});
