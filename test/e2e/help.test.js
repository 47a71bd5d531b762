import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { shipped } from "../../src/resources/paths.js";
import { accessibilityFaults, describeInBrowser, pageOf, typeProgram } from "../support/browser.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { serve } from "../support/site.js";

const GREEDY = `#include <stdio.h>
int main() {
  for (int m, k; scanf("%d", &m) == 1 && m;) {
    int coin[10], used = 0;
    scanf("%d", &k);
    for (int i = 0; i < k; i++) scanf("%d", coin + i);
    for (int best = 1; best && m; m -= best, used++) {
      best = 0;
      for (int i = 0; i < k; i++) if (coin[i] <= m && coin[i] > best) best = coin[i];
    }
    if (m) puts("Impossible"); else printf("%d\\n", used);
  }
}`;
const COUNTING = `#include <stdio.h>
int main() {
  long long a, b; scanf("%lld %lld", &a, &b);
  volatile long long answer = -a - b;
  for (long long i = 0; i < a; i++) answer += b;
  for (long long i = 0; i < 4 * b; i++) answer += 0;
  printf("%lld\\n", answer);
}`;

describeWithLanguages(["c"])("a student whose program fails", () => {
  describeInBrowser("in a browser", () => {
    let page;

    beforeAll(async () => {
      const folder = folderWith();
      for (const slug of ["min-coins", "two-coins"])
        cpSync(shipped("problems", slug), join(folder, slug), { recursive: true });
      page = await pageOf(await (await serve({ languages: ["c"], packageFolders: [folder] })).account());
    });

    async function submit(slug, source) {
      await page.goto(`/problems/${slug}`);
      await typeProgram(page, source);
      await page.getByRole("button", { name: "Submit program" }).click();
    }

    it("watches a drawn counterexample arrive, and tries it in Run", async () => {
      await submit("min-coins", GREEDY);
      const help = page.locator("#help");
      await help.locator("svg[role=img]").first().waitFor();
      const input = await help.locator("code").first().textContent();
      expect(input.trim().split(/\s+/).length).toBeLessThanOrEqual(6);
      expect(await accessibilityFaults(page)).toEqual([]);

      await page.getByRole("link", { name: "Load into Run" }).click();
      expect(await page.locator("[name=input]").inputValue()).toBe(input);
      await page.getByRole("button", { name: "Run this input" }).click();
      await page.locator(".tried").getByText("Wrong answer").waitFor();
      expect(page.problems).toEqual([]);
    });

    it("sees how a slow program's time grows", async () => {
      await submit("two-coins", COUNTING);
      await page.getByRole("heading", { name: "Why it is too slow" }).waitFor();
      expect(await page.locator("#help svg").count()).toBeGreaterThan(0);
      expect(await accessibilityFaults(page)).toEqual([]);
    });
  });
});
