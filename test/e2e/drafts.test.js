import { beforeAll, expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, newPage, pageOf, typeProgram } from "../support/browser.js";
import { answer, explained, serve, submitProgram } from "../support/site.js";

const SOON = { timeout: 30_000 };
const codeIn = (page) => page.inputValue("[name=source]");
const storageOf = (page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));
const press = (page, name) => page.getByRole("button", { name }).click();

async function open(page, query = "") {
  await page.goto(`/problems/sum${query}`);
  await page.locator(".cm-content").waitFor();
  return page;
}

async function writeAndWait(page, code) {
  await typeProgram(page, code);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.getByText("Draft saved").waitFor();
}

async function signIn(page, { username, password }) {
  await page.fill("[name=username]", username);
  await page.fill("[name=password]", password);
  await page.press("[name=password]", "Enter");
  await page.getByRole("button", { name: "Sign out" }).waitFor();
}

async function versionsOf(student) {
  const { drafts } = (await student.api("GET", "/problems/sum/drafts")).body;
  return drafts.find(({ name }) => name === "source:python3")?.versions.map(({ text }) => text);
}

describeInBrowser("drafts", () => {
  let served;

  beforeAll(async () => {
    served = await serve({ languages: ["c", "python3"], submissionsPerMinute: 100 });
  });

  async function editing(username) {
    const student = await served.account("student", username);
    const page = await open(await pageOf(student));
    await page.selectOption("[name=language]", "python3");
    return { student, page };
  }

  it("survive an earlier submission, a rewrite and two changes of language", async () => {
    const { student, page } = await editing();
    const { id } = await submitProgram(student, "python3", "print(1)");
    await typeProgram(page, "unsent()");
    await open(page, `?from=${id}`);
    await typeProgram(page, "rewritten()");
    for (const language of ["c", "python3"]) await page.selectOption("[name=language]", language);
    expect(await codeIn(page)).toBe("rewritten()");

    await page.getByRole("link", { name: "Earlier versions" }).click();
    await page.getByText("rewritten()").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page
      .locator(".draft-version", { hasText: "unsent()" })
      .getByRole("button", { name: "Restore" })
      .click();
    await page.locator(".cm-content").waitFor();
    expect([await codeIn(page), await versionsOf(student)]).toEqual([
      "unsent()",
      ["unsent()", "rewritten()"],
    ]);
    expect(page.problems).toEqual([]);
  });

  it("keep a fix through a second Load into Run, and mark the run as old", async () => {
    const { student, page } = await editing();
    const { id } = await submitProgram(student, "python3", "print(-1)");
    const { counterexample } = await explained(student, id);
    await page.goto(`/submissions/${id}`);
    const load = async () => {
      await page.getByRole("link", { name: "Load into Run" }).click();
      await page.locator(".cm-content").waitFor();
    };
    await load();
    await press(page, "Run this input");
    await page.locator(".tried").waitFor();
    const isOld = () => page.getByText("This result is old").isVisible();
    expect(await isOld()).toBe(false);
    await typeProgram(page, "fixed()");
    expect(await isOld()).toBe(true);

    await page.goBack();
    await load();
    expect(await codeIn(page)).toBe("print(-1)");
    await page.reload();
    await page.locator(".cm-content").waitFor();
    expect([await codeIn(page), await page.inputValue("[name=input]")]).toEqual([
      "fixed()",
      counterexample.input,
    ]);
  });

  it("are not replaced by a keystroke in an older tab, which catches up when it is returned to", async () => {
    const { student, page: older } = await editing();
    await writeAndWait(older, "old");
    const newer = await open(await older.context().newPage());
    await writeAndWait(newer, "much newer");
    await older.keyboard.type("!");
    await older.getByText("Both versions are kept").waitFor();
    expect(await accessibilityFaults(older)).toEqual([]);
    expect(await codeIn(await open(newer))).toBe("much newer");
    expect(await versionsOf(student)).toEqual(["old!", "much newer", "old"]);

    await press(older, "Go on with this one");
    await older.getByText("Draft saved").waitFor();
    await newer.evaluate(() => dispatchEvent(new Event("focus")));
    await expect.poll(() => codeIn(newer), SOON).toBe("old!");
    expect(await versionsOf(student)).toEqual(["old!", "much newer", "old"]);
  });

  it("follow a student from a tab closed at once to another computer, where they sign in from the problem", async () => {
    const { student, page } = await editing();
    await typeProgram(page, "at the lab");
    await page.close({ runBeforeUnload: true });
    await expect.poll(() => versionsOf(student), SOON).toEqual(["at the lab"]);

    const home = await newPage(served.url);
    await home.goto("/problems/sum");
    expect(await home.content()).not.toContain("at the lab");
    await home.locator("#answer").getByRole("link", { name: "Sign in" }).click();
    await signIn(home, student);
    expect([await home.inputValue("[name=language]"), await codeIn(home)]).toEqual(["python3", "at the lab"]);
  });

  it("wait out a lost connection, across a reload", async () => {
    const { student, page } = await editing();
    await page.context().route("**/drafts/sync", (route) => route.abort());
    await typeProgram(page, "offline");
    await page.getByText("cannot be reached").waitFor();
    expect(await codeIn(await open(page))).toBe("offline");
    await typeProgram(page, "offline still");
    await page.context().unroute("**/drafts/sync");
    await expect.poll(async () => (await versionsOf(student))?.[0], SOON).toBe("offline still");
    await expect.poll(() => storageOf(page), SOON).toEqual({});
  });

  it("wait out an expired session, and never go to whoever signs in next", async () => {
    const { student, page } = await editing();
    const stranger = await served.account();
    const other = await page.context().newPage();
    const becomes = async (client) => {
      await page.context().clearCookies();
      await other.goto("/sign-in");
      await signIn(other, client);
    };
    await becomes(stranger);
    await typeProgram(page, "mine");
    await page.getByText("You are signed out").waitFor();
    expect(await versionsOf(stranger)).toBeUndefined();
    await becomes(student);
    await page.keyboard.type("!");
    await page.getByText("Draft saved").waitFor();
    expect(await versionsOf(student)).toEqual(["mine!"]);
  });

  it("are taken over from the browser's storage, where nothing stays after sign-out", async () => {
    const { student, page } = await editing("n".repeat(40));
    const owner = `${student.account.id}:${student.username}`;
    await page.goto("/");
    await page.evaluate((owner) => {
      const keep = (text, ...path) => localStorage.setItem(JSON.stringify(["assay", owner, ...path]), text);
      keep("from before", "source", "sum", "python3");
      keep("on another", "source", "plain", "c");
      keep("python3", "language", "sum");
      keep("python3", "language");
    }, owner);
    expect(await codeIn(await open(page))).toBe("from before");
    const second = await open(await page.context().newPage());
    await typeProgram(page, "last words");

    await page.setViewportSize({ width: 320, height: 700 });
    const { x, width } = await page.getByRole("button", { name: "Sign out" }).boundingBox();
    expect(x + width).toBeLessThanOrEqual(320);
    await press(page, "Sign out");
    await Promise.all([page.waitForURL("/"), second.waitForURL("/")]);
    expect(await storageOf(page)).toEqual({});
    expect(await versionsOf(student)).toEqual(["last words", "from before"]);
    expect((await student.api("GET", "/problems/plain/drafts")).body.drafts).toMatchObject([
      { text: "on another" },
    ]);
  });

  it("hold pasted outputs until they are sent, beside a wait that counts down", async () => {
    const student = await served.account();
    const page = await pageOf(student);
    await page.clock.install();
    const openAnswers = async () => {
      await page.goto("/problems/sum?way=answers");
      await page.locator("[name=_scripted]").waitFor({ state: "attached" });
    };
    const box = page.locator(".output-box textarea").last();
    await openAnswers();
    await box.fill("12345");
    await openAnswers();
    expect(await box.inputValue()).toBe("12345");
    expect(await accessibilityFaults(page)).toEqual([]);
    await box.fill("-1");
    await press(page, "Submit answers");
    await page.getByRole("heading", { name: /Wrong answer/ }).waitFor();
    expect((await student.api("GET", "/problems/sum/drafts")).body.drafts).toEqual([]);

    for (const wrong of ["x", "y"]) await answer(student, "sum", () => wrong);
    await openAnswers();
    const secondsLeft = async () => Number(await page.getByRole("timer").textContent());
    const before = await secondsLeft();
    await page.clock.runFor(1500);
    expect(await secondsLeft()).toBeLessThan(before);
    await page.clock.runFor(10_000);
    await page.getByText("The wait is over").waitFor();
  });
});
