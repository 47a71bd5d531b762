import { announce } from "../../src/actions/contests/clarifications.js";
import { listen } from "../../src/actions/listening.js";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { addList } from "../../src/actions/training/edit.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { insertComment } from "../../src/store/courses/comments.js";
import { saveExplanation } from "../../src/store/judging/explanations.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { API_ROUTES } from "../../src/web/api/routes.js";
import { pageRouter } from "../../src/web/pages/router.js";
import { contestOn, enter } from "./contests.js";
import { assignmentOn, courseOn } from "./courses.js";
import { answer, serve } from "./site.js";

/** Each one's role on the site. The two "others" are the staff of a second course. */
export const CAST = {
  otherAssistant: "student",
  otherInstructor: "instructor",
  classmate: "student",
  owner: "student",
  assistant: "student",
  instructor: "instructor",
  admin: "admin",
};

/** Such as `GET /problems/:slug` and `POST api/tokens`. */
export function routesOf(site) {
  const pages = pageRouter(site).stack.flatMap(({ route }) =>
    route ? [route.path].flat().map((path) => `${Object.keys(route.methods)[0].toUpperCase()} ${path}`) : [],
  );
  return [...pages, ...API_ROUTES.map(({ method, path }) => `${method.toUpperCase()} api${path}`)];
}

/**
 * A site on which any route can be tried. The owner is a student of the course, made the attempt, the submissions
 * and the token in the paths, and has solved the problem, which is assigned. The owner also takes part in the
 * contests, which are on another problem. The options are the owner's name and program.
 */
export async function stage({ username = "owner", source } = {}) {
  const served = await serve();
  const { site } = served;
  const clients = { visitor: served.visitor() };
  for (const [part, role] of Object.entries(CAST))
    clients[part] = await (await served.account(role, part === "owner" ? username : part)).signIn();
  const { owner, classmate, assistant, instructor, admin } = clients;

  function homework() {
    const course = courseOn(site, {
      student: [owner, classmate],
      assistant: [assistant],
      instructor: [instructor],
    });
    return { course, assignment: assignmentOn(site, course, { ways: "both" }) };
  }

  let lastingContest;

  function contested() {
    const contest = contestOn(site, { problems: ["plain"] });
    return { contest, participantId: enter(site, contest, owner) };
  }

  async function programBy({ account }, source = "int main;", slug = "sum", result = JUDGE_ERROR) {
    const work = { kind: "program", language: "c", source: await site.blobs.put(source) };
    const { id: problemId, versionId } = problemBySlug(site.db, slug);
    const createdAt = site.now();
    const id = insertSubmission(site.db, { userId: account.id, problemId, attemptId: null, work, createdAt });
    insertResult(site.db, id, { result, versionId, createdAt });
    return id;
  }

  /** Gives a program a large failing input to download. */
  async function withLargeInput(id) {
    const { module } = fetchVersion(site, problemBySlug(site.db, "sum").versionId).spec;
    const recipe = { generator: "random", size: 1000, seed: 1 };
    const files = await site.pool.generate(module, recipe);
    const largeInput = { ...files, recipe, size: 1000, verdict: "WA", meaning: "n", shape: "Any two" };
    saveExplanation(site.db, id, { explanation: { largeInput }, fromTests: false });
  }

  const lasting = homework();
  const otherCourse = courseOn(site, {
    assistant: [clients.otherAssistant],
    instructor: [clients.otherInstructor],
  });
  const submission = await answer(owner);
  const program = await programBy(owner, source);
  const classmatesProgram = await programBy(classmate);
  const attempt = (await owner.api("POST", "/problems/sum/attempts")).body;

  let lists = 0;

  /** Of the course. Each request gets its own, since it may delete it. */
  function newList() {
    const wanted = { slug: `list-${++lists}`, title: "Warm-up", course: lasting.course.slug };
    return addList(site, instructor.account, { ...wanted, sections: [{ problems: ["sum"] }] });
  }

  /** A request that may change a contest or a course gets one of its own, so that none depends on another. */
  function sceneFor(route) {
    const isRead = route.startsWith("GET");
    if (route.includes("courses/:slug")) return isRead ? lasting : { ...homework(), isSpare: true };
    if (!route.includes("contests/:slug")) return {};
    if (!isRead) return { ...contested(), isSpare: true };
    lastingContest ??= contested();
    return lastingContest;
  }

  /** Every page looks through its reader's contests and courses, and there would be hundreds. */
  function leave({ contest, course }) {
    if (contest) site.db.run("DELETE FROM participants WHERE contest_id = ?", contest.id);
    else site.db.run("DELETE FROM enrolments WHERE course_id = ? AND role = 'student'", course.id);
  }

  async function pathFor(pattern, problem, scene) {
    const { contest, participantId, course, assignment } = { ...lasting, ...scene };
    if (pattern.includes("/failures/")) await withLargeInput(program);
    const ids = {
      attempts: async () => attempt.id,
      submissions: async () => (/:id($|\/answers|\/void)/.test(pattern) ? submission.id : program),
      clarifications: async () => announce(site, admin.account, contest.slug, { text: "Hello" }),
      participants: async () => participantId,
      tokens: async () => (await owner.api("POST", "/tokens", { label: "spare" })).body.id,
    };
    // The last test of its group, which no one can remove.
    const secretTest = "five";
    return (
      pattern
        .replace(":id", await ids[pattern.match(/(\w+)\/:id/)?.[1]]?.())
        .replace("contests/:slug", `contests/${contest?.slug}`)
        .replace("courses/:slug", `courses/${course.slug}`)
        .replace(":assignment", assignment.slug)
        .replace(/:first|:left/, program)
        .replace(/:second|:right/, classmatesProgram)
        .replace(":comment", () =>
          insertComment(site.db, program, {
            authorId: assistant.account.id,
            line: 1,
            text: "Hm",
            createdAt: 0,
          }),
        )
        .replace(":list", newList)
        .replace(":label", "A")
        .replace(/:slug|:problem/, problem)
        .replace(":role", "solver")
        // A nickname makes the username private, so it goes to the classmate.
        .replace(":username/nickname", "classmate/nickname")
        .replace(":username", owner.username)
        .replace(":document/*path", "editorial/plus.svg")
        .replace("attachments/:name", "attachments/notes.txt")
        .replace("samples/:name", "samples/sample-1")
        .replace("tests/:name", `tests/${secretTest}`)
        .replace("failures/:name", "failures/generated")
        .replace("members/:name", `members/${owner.username}`)
        .replace(":name", "3-full-1")
        .replace(":file", "input")
    );
  }

  /** By cookies. Finding a session's token takes longer than most requests. */
  const tokens = new Map();

  async function csrfOf(client) {
    const session = () => [...client.cookies.values()].join();
    const token = tokens.get(session()) ?? (await client.csrf());
    tokens.set(session(), token);
    return token;
  }

  async function send(client, method, path, fields) {
    const body = method === "GET" ? undefined : fields;
    if (path.startsWith("api/")) return client.api(method, path.slice(3), body);
    return body ? client.post(path, { _csrf: await csrfOf(client), ...body }) : client.get(path);
  }

  async function request(client, route, fields = {}, problem = "sum") {
    const [method, pattern] = route.split(" ");
    const scene = sceneFor(route);
    const response = await send(client, method, await pathFor(pattern, problem, scene), fields);
    if (scene.isSpare) leave(scene);
    return response;
  }

  function hears(part, topic) {
    let heard = false;
    const stop = listen(site, clients[part].account, { topics: [topic], since: 0 }, () => {
      heard = true;
    });
    site.events.publish(topic);
    stop();
    return heard;
  }

  return { ...served, ...lasting, otherCourse, clients, program, programBy, request, hears };
}
