import { beforeAll, describe, expect, it } from "vitest";
import { listen } from "../../src/actions/listening.js";
import { COMMENTS_PER_SUBMISSION, LONGEST_COMMENT } from "../../src/rules/courses/comments.js";
import { NOT_ACTIVATED } from "../../src/store/accounts/activations.js";
import { insertUser } from "../../src/store/accounts/users.js";
import { insertComment } from "../../src/store/courses/comments.js";
import { saveExplanation } from "../../src/store/judging/explanations.js";
import { assay } from "../support/cli.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { storedProgram } from "../support/review.js";
import { serve } from "../support/site.js";

let served;
let site;
let teacher;
let assistant;
let student;
let classmate;
let home;
let homework;

beforeAll(async () => {
  served = await serve();
  ({ site } = served);
  const signedIn = async (role) => (await served.account(role)).signIn();
  [teacher, assistant, student, classmate] = await Promise.all(
    ["instructor", "student", "student", "student"].map(signedIn),
  );
  const course = courseOn(site, {
    instructor: [teacher],
    assistant: [assistant],
    student: [student, classmate],
  });
  home = `/courses/${course.slug}`;
  homework = assignmentOn(site, course);
});

const withhold = (id, from) => site.db.run("UPDATE submissions SET withheld_from = ? WHERE id = ?", from, id);

describe("comments", () => {
  const program = async () =>
    `/submissions/${await storedProgram(site, student, "a = 1\r\nb = 2\r\nc = 3\r\n")}`;
  const comments = async (client, path) => (await client.api("GET", `${path}/comments`)).body.comments;

  it("shows the student an assistant's words under their line, as text, and tells of them until read", async () => {
    const path = await program();
    const sent = await assistant.post(`${path}/comments`, { line: "2", text: "<b>Why?</b>\r\n" });
    expect(sent.location).toBe(`${path}#L2`);
    await teacher.get(path);
    expect(await comments(student, path)).toMatchObject([
      { line: 2, text: "<b>Why?</b>", unread: true, editable: false },
    ]);
    for (const page of ["/submissions", home, `${home}/assignments/${homework.slug}`])
      expect((await student.get(page)).text).toContain(`${path}#L2">1 new comment`);
    expect((await classmate.api("GET", "/unread-comments")).body.rows).toEqual([]);
    const { text } = await student.get(path);
    expect(text).toMatch(/id="L2".*&lt;b&gt;Why\?&lt;\/b&gt;.*id="L3"/s);
    expect(text).not.toContain("new-comment");
    expect((await student.api("GET", "/unread-comments")).body.rows).toEqual([]);
    expect((await student.get(path, { "Assay-Live": "1" })).text).toContain(">New<");
  });

  it("lets only the author edit or delete, and makes an edit news again", async () => {
    const path = await program();
    const { body } = await assistant.api("POST", `${path}/comments`, { line: 1, text: "One" });
    const own = `${path}/comments/${body.id}`;
    expect((await student.api("POST", `${path}/comments/read`)).body).toEqual({ marked: 1 });
    for (const other of [teacher, student]) {
      expect((await other.api("PATCH", own, { text: "Mine" })).status).toBe(403);
      expect((await other.api("DELETE", own)).status).toBe(403);
    }
    expect((await assistant.api("DELETE", `${await program()}/comments/${body.id}`)).status).toBe(404);
    await assistant.post(own, { text: "Two" });
    expect(await comments(assistant, path)).toMatchObject([{ text: "Two", unread: true, editable: true }]);
    await assistant.post(own, { delete: "yes" });
    expect(await comments(student, path)).toEqual([]);
  });

  it("refuses a bad line or length, and keeps what was typed", async () => {
    const path = await program();
    for (const line of ["0", "4", "1.5", "", "two"]) {
      const { status, text } = await teacher.post(`${path}/comments`, { line, text: "Kept words" });
      expect(status).toBe(422);
      expect(text).toMatch(/from 1 to 3.*Kept words<\/textarea>/s);
    }
    const { body } = await teacher.api("POST", `${path}/comments`, { line: 3, text: "Short" });
    const long = "x".repeat(LONGEST_COMMENT + 1);
    const edited = await teacher.post(`${path}/comments/${body.id}`, { text: long });
    expect(edited.status).toBe(413);
    expect(edited.text).toContain(`${long}</textarea>`);
    expect((await teacher.api("POST", `${path}/comments`, { line: 3, text: " \n" })).status).toBe(422);
    expect(await comments(student, path)).toMatchObject([{ text: "Short" }]);
  });

  it("stores a form that is sent twice once, and limits their number", async () => {
    const id = await storedProgram(site, student, "x");
    const add = (text) => teacher.api("POST", `/submissions/${id}/comments`, { line: 1, text });
    expect((await add("Same")).body).toEqual((await add("Same")).body);
    site.db.transaction(() => {
      for (let count = 2; count < COMMENTS_PER_SUBMISSION; count++)
        insertComment(site.db, id, { authorId: teacher.account.id, line: 1, text: "More", createdAt: 0 });
    });
    expect([(await add("Last")).status, (await add("Too many")).status]).toEqual([201, 409]);
  });

  it("wakes the student's pages and no classmate's", async () => {
    const path = await program();
    const topics = [`student:${student.account.id}`, `submission:${path.split("/")[2]}`];
    const heard = [];
    const stops = [student, classmate].map((client) =>
      listen(site, client.account, { topics, since: Infinity }, () => heard.push(client.username)),
    );
    heard.length = 0;
    await teacher.api("POST", `${path}/comments`, { line: 1, text: "Look" });
    for (const stop of stops) stop();
    expect(heard).toEqual([student.username, student.username]);
  });

  it("shows a source with invalid bytes, and only the start of an endless one", async () => {
    const source = Buffer.concat([Buffer.from([0x61, 0xff]), Buffer.from("\n".repeat(6000))]);
    const { text } = await student.get(`/submissions/${await storedProgram(site, student, source)}`);
    expect(text).toContain("<code>a\uFFFD\n</code>");
    expect([text.includes('id="L5000"'), text.includes('id="L5001"')]).toEqual([true, false]);
  });
});

describe("a diff", () => {
  let ids;
  const diff = async (client, id, query = "") => client.api("GET", `/submissions/${id}/diff${query}`);

  beforeAll(async () => {
    ids = [
      await storedProgram(site, classmate, "a\r\nb\r\n"),
      await storedProgram(site, classmate, "a\nb"),
      await storedProgram(site, classmate, "a\n<c>\n", { verdict: "AC", score: 100 }),
    ];
  });

  it("is against the previous program, or the chosen one with the older first", async () => {
    expect((await diff(assistant, ids[2])).body.changes).toMatchObject({
      before: { id: ids[1], verdict: "WA" },
      after: { id: ids[2], verdict: "AC" },
      hunks: [[{ text: "a" }, { mark: "removed", text: "b" }, { mark: "added", text: "<c>" }]],
    });
    expect((await diff(classmate, ids[0], `?against=${ids[2]}`)).body.changes.before.id).toBe(ids[0]);
    expect((await classmate.get(`/submissions/${ids[2]}/diff`)).text).toMatch(/"added".*&lt;c&gt;/);
  });

  it("says when only line ends differ, or there is nothing earlier", async () => {
    expect((await classmate.get(`/submissions/${ids[1]}/diff`)).text).toContain("the same lines");
    expect((await classmate.get(`/submissions/${ids[0]}/diff`)).text).toContain("no earlier program");
  });

  it("never reaches another student's program", async () => {
    const own = await storedProgram(site, student, "mine");
    for (const client of [student, teacher])
      expect((await diff(client, own, `?against=${ids[0]}`)).status).toBe(404);
    expect((await diff(student, ids[2])).status).toBe(404);
  });

  it.each([
    ["owner", [null, null, "AC"]],
    ["public", ["AC", null, "AC"]],
  ])("keeps back a verdict that is withheld from the %s", async (from, verdicts) => {
    withhold(ids[2], from);
    const seen = await Promise.all([classmate, assistant, teacher].map((client) => diff(client, ids[1])));
    withhold(ids[2], null);
    expect(seen.map(({ body }) => body.others[0].verdict)).toEqual(verdicts);
  });
});

describe("progress", () => {
  let path;
  let people;
  let latest;
  const failing = { tests: [{ name: "five", group: "1-small", verdict: "WA" }] };
  const progress = async (client) => (await client.api("GET", path)).body;

  beforeAll(async () => {
    people = await Promise.all(["stuck", "solver", "early"].map((name) => served.account("student", name)));
    const invited = { username: "invited", role: "student", passwordHash: NOT_ACTIVATED, now: 0 };
    people.push({ account: { id: insertUser(site.db, invited) } });
    const course = courseOn(site, { instructor: [teacher], assistant: [assistant], student: people });
    path = `/courses/${course.slug}/assignments/${assignmentOn(site, course).slug}/progress`;
    for (const source of "abc") latest = await storedProgram(site, people[0], source, failing);
    await storedProgram(site, people[1], "d", failing);
    await storedProgram(site, people[1], "e", { verdict: "AC", score: 100 });
    await storedProgram(site, people[2], "f", { ...failing, createdAt: site.now() - 2 * DAY });
    await storedProgram(site, student, "g", failing);
  });

  it("counts only this course's students and this assignment's work", async () => {
    expect(await progress(teacher)).toMatchObject({
      students: 4,
      notStarted: [
        { username: "early", activated: true },
        { username: "invited", activated: false },
      ],
      stuck: [{ username: "stuck", problem: "sum", why: "notImproving", tries: 3, submission: latest }],
      problems: [
        {
          tried: 2,
          solved: 1,
          mistakes: [{ students: [{ user: "solver" }] }, { students: [{ user: "stuck" }] }],
        },
      ],
    });
    const { text } = await teacher.get(path);
    expect(text).toContain(`href="/submissions/${latest}"`);
    expect(text).toContain('href="/problems/sum/tests/five"');
  });

  it("is printed by a command", async () => {
    const [, , course, , assignment] = path.split("/");
    const { stdout } = await assay(["--data", served.dataFolder, "course", "progress", course, assignment]);
    expect(stdout).toMatch(new RegExp(`stuck +sum +3 +#${latest}\\n\\nNot started: early, invited`));
  });

  it("shows an assistant neither a secret test's name nor what was found from one", async () => {
    const counterexample = { input: "31337 1\n", expected: "31338\n", actual: "0\n", verdict: "WA" };
    const explain = (fromTests) =>
      saveExplanation(site.db, latest, { explanation: { counterexample }, fromTests });
    explain(true);
    expect((await teacher.get(path)).text).toContain("31337");
    expect((await assistant.get(path)).text).not.toMatch(/31337|five/);
    expect(JSON.stringify(await progress(assistant))).not.toMatch(/31337|five/);
    explain(false);
    expect((await assistant.get(path)).text).toContain("31337");
  });

  it("does not let an assistant infer a withheld result", async () => {
    withhold(latest, "public");
    const seen = await progress(assistant);
    expect(seen.stuck).toEqual([]);
    expect(JSON.stringify(seen)).not.toContain("31337");
    expect((await progress(teacher)).stuck).toHaveLength(1);
  });

  it("says when there are no students", async () => {
    const course = courseOn(site, { instructor: [teacher] });
    const { text } = await teacher.get(
      `/courses/${course.slug}/assignments/${assignmentOn(site, course).slug}/progress`,
    );
    expect(text).toContain("no students yet");
  });
});
