import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { courseOn } from "../support/courses.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, serve, submitProgram } from "../support/site.js";

async function siteWith(titles, languages = []) {
  const served = await serve({ languages });
  const teacher = await served.account("instructor");
  courseOn(served.site, { instructor: [teacher] });
  const slugs = [];
  for (const title of titles) {
    const { slug } = (await teacher.api("POST", "/problems", { title })).body;
    await teacher.api("POST", `/problems/${slug}/tests`, { input: "1", answer: "1" });
    slugs.push(slug);
  }
  await teacher.api("PATCH", "/problems", { problems: slugs, tags: ["imported"], memoryLimitMiB: 256 });
  const read = async (slug) => (await teacher.api("GET", `/problems/${slug}`)).body;
  return { served, teacher, slugs, read };
}

describeInBrowser("editing several problems", () => {
  describeWithLanguages(["python3"])("with submissions", () => {
    it("shows what is refused and whose score moves, and then changes the rest", async () => {
      const { served, teacher, slugs, read } = await siteWith(["Knapsack", "Stairs"], ["python3"]);
      await teacher.api("PATCH", "/problems", { problems: slugs, hidden: false });
      const student = await served.account();
      const { id } = await submitProgram(student, "python3", "kept = b'x' * (150 << 20)\nprint(1)", slugs[0]);
      const page = await pageOf(teacher);

      await page.getByLabel("Select every problem on this page").check();
      await page.locator("[name=problem][value=plain]").uncheck();
      await page.getByRole("button", { name: "Edit the ticked problems" }).click();
      await page.getByText("3 problems are chosen").waitFor();
      await page.getByLabel("Add these").fill("week 1");
      await page.getByLabel("Difficulty").selectOption("4");
      await page.getByLabel("Memory limit").fill("32");
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.getByRole("button", { name: "Preview the changes" }).click();

      await page.getByText("1 program would get another verdict or score.").waitFor();
      await page.getByText("follows its package folder").waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      expect((await read(slugs[0])).memoryLimitMiB).toBe(256);
      await page.getByRole("button", { name: "Change 2 problems and skip 1" }).click();
      await page.getByText("2 problems were changed. 1 problem was skipped.").waitFor();

      for (const slug of slugs)
        expect(await read(slug)).toMatchObject({
          tags: ["imported", "week 1"],
          difficulty: 4,
          memoryLimitMiB: 32,
        });
      expect((await read("sum")).difficulty).toBe(null);
      await expect.poll(async () => (await judged(student, id)).score, { timeout: 30_000 }).toBe(0);
      expect(page.problems).toEqual([]);
    });
  });

  it("takes all that match a filter, without JavaScript", async () => {
    const { teacher, slugs, read } = await siteWith(["Knapsack", "Stairs"]);
    const page = await pageOf(teacher, { javaScriptEnabled: false });
    await page.goto("/?tag=imported");
    await page.getByRole("link", { name: "Edit all 2 that match" }).click();
    await page.getByLabel("Add these").fill("dp");
    await page.getByRole("button", { name: "Preview the changes" }).click();
    await page.getByRole("link", { name: "Back to the form" }).click();
    expect(await page.getByLabel("Add these").inputValue()).toBe("dp");
    await page.getByLabel("Remove all other tags").check();
    await page.getByRole("button", { name: "Preview the changes" }).click();
    await page.getByRole("button", { name: "Change 2 problems" }).click();
    await page.getByText("2 problems were changed.").waitFor();
    for (const slug of slugs) expect((await read(slug)).tags).toEqual(["dp"]);
  });
});
