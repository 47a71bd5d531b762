import { beforeAll, expect, it } from "vitest";
import { viewSubmission } from "../../src/actions/submissions/submissions.js";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { serve } from "../support/site.js";

const SUM = "print(sum(map(int, input().split())))";

const editorOf = (page) => page.locator(".cm-content");
const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

async function open(page, query = "") {
  await page.goto(`/problems/sum${query}`);
  await editorOf(page).waitFor();
}

async function write(page, code) {
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function submit(page, outcome) {
  await page.getByRole("button", { name: "Submit program" }).click();
  await page.getByRole("heading", { name: outcome }).waitFor();
  return Number(page.url().match(/submissions\/(\d+)/)[1]);
}

async function signIn(page, { username, password }) {
  await page.goto("/sign-in");
  await page.fill("[name=username]", username);
  await page.fill("[name=password]", password);
  await Promise.all([page.waitForURL("/"), page.press("[name=password]", "Enter")]);
}

describeInBrowser("the program editor", () => {
  let served;

  beforeAll(async () => {
    served = await serve({ languages: ["c", "python3"] });
  });

  async function editing() {
    const student = await served.account();
    const page = await pageOf(student);
    await open(page);
    await page.selectOption("[name=language]", "python3");
    return { student, page };
  }

  it("colours a language whose grammar it fetches only when that is chosen", async () => {
    const site = await serve({ languages: ["python3", "pascal"] });
    const page = await pageOf(await site.account());
    await open(page);
    await page.locator(".cm-line span").first().waitFor();
    const fetched = page.waitForResponse(/\.js$/);
    await page.selectOption("[name=language]", "pascal");
    await fetched;
    await page.locator(".cm-line span", { hasText: "begin" }).waitFor();
    await write(page, "var a, b: int64; begin read(a, b); writeln(a + b) end.");
    await submit(page, /Accepted.*100 \/ 100/s);
    expect(await page.locator(".hljs-keyword").allTextContents()).toContain("begin");
    expect(page.problems).toEqual([]);
  });

  it("takes a program from a draft through Run to its verdict", async () => {
    const { page } = await editing();
    await write(page, "print(4)");
    await open(page);
    expect([await page.inputValue("[name=language]"), await codeIn(page)]).toEqual(["python3", "print(4)"]);

    await editorOf(page).press("Control+Enter");
    await page.locator("#trial").getByText("Wrong answer").waitFor();
    expect(await codeIn(page)).toBe("print(4)");
    await write(page, `${SUM} # "a" 1`);
    await page.locator(".cm-line span").first().waitFor();
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      expect(await accessibilityFaults(page)).toEqual([]);
    }

    await page.getByText("Try an input of your own").click();
    await page.getByLabel("Your input").fill("1200 34");
    await page.getByRole("button", { name: "Run this input" }).click();
    await page.locator("#trial").getByText("1234").waitFor();
    expect(new URL(page.url()).pathname).toBe("/problems/sum");

    await submit(page, /Accepted.*100 \/ 100/s);
    expect(page.problems).toEqual([]);
  });

  it("indents with Tab, and is left with Esc and Tab", async () => {
    const { page } = await editing();
    await write(page, "pass");
    await page.keyboard.press("Tab");
    expect(await codeIn(page)).toBe("    pass");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").textContent()).toBe("Submit program");
  });

  it("loses no code to a change of language or to an earlier submission", async () => {
    const { page } = await editing();
    await write(page, "print(1)");
    await page.selectOption("[name=language]", "c");
    expect(await codeIn(page)).toContain("main");
    await page.selectOption("[name=language]", "python3");
    const id = await submit(page, /Wrong answer/);
    await open(page);
    await write(page, "print(2)");
    await open(page, `?from=${id}`);
    expect(await codeIn(page)).toBe("print(1)");
    await page.getByRole("button", { name: "Put it in the editor" }).click();
    await page.reload();
    await editorOf(page).waitFor();
    expect(await codeIn(page)).toBe("print(2)");
  });

  it("keeps a draft through an expired session, from the next user too", async () => {
    const { student, page } = await editing();
    await write(page, "mine()");
    await page.context().clearCookies();
    await page.getByRole("button", { name: "Run samples" }).click();
    await page.locator("#trial").getByText("signed out").waitFor();
    await page.getByRole("button", { name: "Submit program" }).click();
    await page.getByRole("figure").filter({ hasText: "Your program" }).getByText("mine()").waitFor();
    await page.getByRole("link", { name: "Sign in and go back" }).click();
    await page.waitForURL("/sign-in?next=%2Fproblems%2Fsum");

    await signIn(page, await served.account());
    await open(page);
    await page.selectOption("[name=language]", "python3");
    expect(await codeIn(page)).not.toContain("mine");
    await page.context().clearCookies();
    await signIn(page, student);
    await open(page);
    expect(await codeIn(page)).toBe("mine()");
  });

  it("sends a chosen file's bytes, or the editor's text once that is edited", async () => {
    const { student, page } = await editing();
    const buffer = Buffer.from("/* \xc7\xf3\xba\xcd */\r\nint main(void) {}\r\n", "latin1");
    const sentAfter = async (edit) => {
      await open(page);
      await write(page, "other");
      await page.setInputFiles("[name=files]", { name: "sum.c", mimeType: "text/plain", buffer });
      await page.getByText("is not UTF-8").waitFor();
      await edit?.();
      const { work } = viewSubmission(served.site, student.account, await submit(page, /Wrong answer/));
      return [work.language, await served.site.blobs.read(work.source)];
    };
    expect(await sentAfter()).toEqual(["c", buffer]);
    const edited = "int main(void) { return 0; }";
    expect(await sentAfter(() => write(page, edited))).toEqual(["c", Buffer.from(edited)]);
  });

  it("helps a program out of the wrong language, and submits it once on a double click", async () => {
    const { student, page } = await editing();
    await page.selectOption("[name=language]", "c");
    await write(page, SUM);
    await page.setInputFiles("[name=files]", {
      name: "a.exe",
      mimeType: "text/plain",
      buffer: Buffer.from("MZ\0"),
    });
    await page.getByText("not source code").waitFor();
    await page.getByRole("button", { name: "Run samples" }).click();
    await page.getByRole("button", { name: "Change to Python 3" }).click();
    expect([await page.inputValue("[name=language]"), await codeIn(page)]).toEqual(["python3", SUM]);

    const stopped = await page.locator("form.program").evaluate((form) => {
      const prevented = [];
      addEventListener("submit", (event) => prevented.push(event.defaultPrevented));
      form.requestSubmit();
      form.requestSubmit();
      return prevented;
    });
    expect(stopped).toEqual([false, true]);
    await page.getByRole("heading", { name: /Accepted/ }).waitFor();

    const { location } = await (await student.signIn()).post("/problems/sum/submissions", {
      language: "c",
      source: "print(7)",
    });
    await page.goto(location);
    await page.getByRole("link", { name: "Change to Python 3" }).click();
    await editorOf(page).waitFor();
    expect([await page.inputValue("[name=language]"), await codeIn(page)]).toEqual(["python3", "print(7)"]);
  });

  it("can be used before the editor arrives, with under 150 KiB of script and style", async () => {
    const page = await pageOf(await served.account());
    // Routing also turns the browser's cache off.
    await page.route("**/program-form-*.js", () => {});
    await Promise.all([page.waitForRequest("**/program-form-*.js"), page.goto("/problems/sum")]);
    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => /\.(js|css)$/.test(name))
        .map(({ name, encodedBodySize }) => [name.split("/").at(-1), encodedBodySize]),
    );
    for (const name of ["site.js", "style.css", "katex.min.css"])
      expect(Object.fromEntries(sizes)[name]).toBeGreaterThan(0);
    expect(sizes.reduce((sum, [, bytes]) => sum + bytes, 0)).toBeLessThan(150 * 1024);
    await page.selectOption("[name=language]", "python3");
    await page.locator("textarea[name=source]").fill(SUM);
    await submit(page, /Accepted/);
  });

  it("runs and submits without JavaScript", async () => {
    const student = await served.account();
    const page = await pageOf(student, { javaScriptEnabled: false });
    await page.goto("/problems/sum");
    await page.selectOption("[name=language]", "python3");
    await page.getByLabel("Your program").fill(`\n${SUM}`);
    await page.getByRole("button", { name: "Run samples" }).click();
    await page.locator("#trial").getByText("Accepted").waitFor();
    expect(await page.getByLabel("Your program").inputValue()).toBe(`\n${SUM}`);
    await page.getByRole("button", { name: "Submit program" }).click();
    await page.waitForURL(/submissions\/\d+/);
    await expect
      .poll(async () => (await page.reload()).text(), { timeout: 60_000 })
      .toMatch(/Accepted.*100 \/ 100/s);
  });
});
