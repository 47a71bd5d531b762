// One class's first day, through the real command and a real browser, on the bundled problems.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, newPage } from "../support/browser.js";
import { spawnAssay, stopServing, whenServing } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { unzipBuffer } from "../support/zip.js";

function twoCoins(input) {
  const [a, b] = String(input).trim().split(" ").map(BigInt);
  return `${a * b - a - b}\n`;
}

async function createAccount(page, username) {
  await page.fill("[name=username]", username);
  await page.fill("[name=password]", "a long password");
  await page.fill("[name=passwordAgain]", "a long password");
  await page.press("[name=passwordAgain]", "Enter");
  await page.getByRole("button", { name: "Sign out" }).waitFor();
}

async function downloadInputs(page) {
  await page.goto("/problems/two-coins?way=answers");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /as a zip/ }).click(),
  ]);
  const files = Object.entries(await unzipBuffer(readFileSync(await download.path())));
  return files
    .filter(([name]) => name.endsWith(".in"))
    .map(([name, bytes]) => [name.slice(0, -3), String(bytes)]);
}

async function submit(page, outcome) {
  await page.getByRole("button", { name: "Submit answers" }).click();
  await page.getByRole("heading", { name: outcome }).waitFor();
}

describeInBrowser("a new site", () => {
  let server;
  let url;
  let setUpLink;

  beforeAll(async () => {
    server = spawnAssay(["serve", "--port", "0", "--data", folderWith()]);
    ({ url, setUpLink } = await whenServing(server));
  });

  afterAll(() => stopServing(server));

  async function register(username) {
    const page = await newPage(url);
    await page.goto("/register");
    await createAccount(page, username);
    return page;
  }

  it("goes from set-up to a handed-out test", async () => {
    const teacher = await newPage(url);
    await teacher.goto(setUpLink);
    await createAccount(teacher, "teacher");
    await teacher.goto("/leaderboard");

    const first = await register("student1");
    for (const [name, input] of await downloadInputs(first)) {
      await first
        .getByLabel(`Output for ${name}`)
        .fill(name.startsWith("3-") ? `${twoCoins(input).trim()}.0` : twoCoins(input));
    }
    expect(await accessibilityFaults(first)).toEqual([]);
    await submit(first, /Wrong answer.*60 \/ 100/s);
    expect(await first.getByText("Hint:").first().locator("..").textContent()).toMatch(/writ/);
    expect(await accessibilityFaults(first)).toEqual([]);

    const fresh = await downloadInputs(first);
    expect(fresh).not.toEqual([]);
    expect(fresh.every(([name]) => name.startsWith("3-"))).toBe(true);
    const files = fresh.map(([name, input]) => ({
      name: `${name}.out`,
      mimeType: "text/plain",
      buffer: Buffer.from(twoCoins(input)),
    }));
    await first.setInputFiles("#answer input[name=files]", files);
    await submit(first, /Accepted.*100 \/ 100/s);
    await teacher.getByRole("row", { name: /student1.*100/ }).waitFor();

    await first.getByRole("link", { name: "Read the editorial" }).click();
    await first.locator(".prose .katex").first().waitFor();

    await teacher.goto("/problems/two-coins/tests");
    await teacher.getByText("Paste an input").click();
    const form = teacher.locator("details[open] form");
    await form.locator("[name=input]").fill("99991 99989");
    await form.locator("[name=name]").fill("twin primes");
    await form.locator("[name=visibility]").selectOption("handout");
    await form.getByRole("button").click();
    await teacher.getByRole("link", { name: "twin primes" }).waitFor();

    const second = await register("student2");
    const inputs = await downloadInputs(second);
    expect(inputs).toContainEqual(["handout-twin primes", "99991 99989\n"]);
    for (const [name, input] of inputs) {
      if (!name.startsWith("handout")) await second.getByLabel(`Output for ${name}`).fill(twoCoins(input));
    }
    await submit(second, /Partly right.*60 \/ 100/s);
    await second.getByRole("link", { name: "Back to the problem" }).click();
    await second.getByLabel("Output for handout-twin primes").fill(twoCoins("99991 99989"));
    await submit(second, /Accepted/);
    expect([teacher, first, second].flatMap((page) => page.problems)).toEqual([]);
  });

  it("renders every bundled statement in every language, with its formulas and figure", async () => {
    const page = await newPage(url);
    const { problems } = await (await fetch(`${url}/api/v1/problems`)).json();
    await page.goto("/?lang=zh-Hant");
    expect((await page.locator("tbody .tag").allTextContents()).join()).toMatch(/^[\p{Script=Han},]+$/u);
    const drawn = ["flyer-board", "ludo-line", "magic-chessboard", "min-coins", "two-coins"];
    expect(problems.map(({ slug }) => slug)).toEqual(expect.arrayContaining(drawn));
    for (const slug of drawn) {
      for (const language of ["en", "zh-Hant", "zh-Hans"]) {
        await page.goto(`/problems/${slug}?lang=${language}`);
        expect(await page.locator(`.prose[lang=${language}] .katex`).count()).toBeGreaterThan(0);
        expect(await page.locator("article").innerText()).not.toMatch(/\$|\*\*|\{\{/);
        const picture = page.locator("article .drawing").getByRole("img").first();
        expect((await picture.boundingBox()).width).toBeGreaterThan(100);
        expect(/\p{Script=Han}/u.test(await picture.getAttribute("aria-label"))).toBe(language !== "en");
      }
    }
    expect(page.problems).toEqual([]);
  });

  it("copies a sample's exact bytes", async () => {
    const page = await newPage(url, { permissions: ["clipboard-read"] });
    await page.goto("/problems/ludo-line");
    await page.getByRole("button", { name: "Copy" }).first().click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("6 6 4\n1 2 2 3 1 2\n");
  });
});
