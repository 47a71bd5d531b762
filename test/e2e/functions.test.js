import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf, typeProgram } from "../support/browser.js";
import { describeWithLanguages } from "../support/programs.js";
import { serve } from "../support/site.js";

const MEDIAN = `def median(xs):
    s = sorted(xs)
    m = len(s) // 2
    return s[m] if len(s) % 2 else (s[m - 1] + s[m]) / 2`;
const PRINTS = "def median(xs):\n    print(sorted(xs)[len(xs) // 2])";
const UPPER = "def median(xs):\n    return sorted(xs)[len(xs) // 2]";
const SECRET = "median([4, 1, 3, 2])\nmedian([10, 20])\nmedian([7, 7, 1, 9, 8])";

const rowsOf = async (part) =>
  (await part.locator("tbody tr").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

describeWithLanguages(["python3"])("a function problem", () => {
  describeInBrowser("in a browser", () => {
    it("is written from a solution and calls, and a student works from a hint to a solution", async () => {
      const served = await serve({ languages: ["python3"], packageFolders: [], submissionsPerMinute: 0 });
      let page = await pageOf(await served.account("instructor"));
      const press = (name) => page.getByRole("button", { name, exact: true }).click();
      const follow = (name) => page.getByRole("link", { name, exact: true }).first().click();
      const faults = [];
      const audit = async () => faults.push(...(await accessibilityFaults(page)));

      await follow("New problem");
      await page.getByLabel("Title", { exact: true }).fill("Median");
      await page.getByRole("radio", { name: "A function" }).check();
      await press("Create the draft");
      await typeProgram(page, MEDIAN);
      await page.locator("[name=samples]").fill("median([3, 1, 2])\nmedian([5])");
      await page.locator("[name=secret]").fill(`${SECRET}\nmedian([1, 2)`);
      await press("Save");
      await page.getByRole("alert").getByText("Secret calls, line 4").waitFor();
      expect(await page.locator("[name=source]").inputValue()).toBe(MEDIAN);
      await page.locator("[name=secret]").fill(SECRET);
      await press("Save");
      await page.getByRole("cell", { name: "15.0" }).waitFor();
      await audit();

      await follow("Write the statement");
      await page.locator("[name=markdown]").fill("Return the median of a list that is not empty.");
      await press("Save");
      await follow("Check and publish");
      await press("Run the checks");
      await page.getByText("Every solution gets the result that it promises.").waitFor();
      await press("Publish");
      await page.getByText("Write this function").waitFor();
      faults.push(...page.problems);

      page = await pageOf(await served.account());
      await follow("Median");
      expect(await rowsOf(page.locator("article .calls"))).toEqual(["median([3, 1, 2]) 2", "median([5]) 5"]);
      expect(await page.locator("[name=source]").inputValue()).toMatch(/^def median\(xs\):/);
      await typeProgram(page, PRINTS);
      await press("Run samples");
      await page.locator("#trial").getByText("in place of print").waitFor();
      await audit();

      await typeProgram(page, UPPER);
      await page.getByText("Try a call of your own").click();
      await page.getByLabel("Your call").fill("median([8, 2])");
      await press("Run this call");
      await page.getByText("once you have solved the problem").waitFor();
      expect(await rowsOf(page.locator("#trial"))).toEqual(["median([8, 2]) 8"]);

      await press("Submit program");
      await page.getByText(/returned -?\d, expected -?\d\.\d/).waitFor();
      expect(await rowsOf(page.locator("#tests .calls"))).toEqual([
        "median([3, 1, 2]) 2 2 Accepted",
        "median([5]) 5 5 Accepted",
      ]);
      await audit();
      await follow("Load into Run");
      await page.locator(".cm-content").waitFor();
      await press("Run this call");
      await page.locator("#trial").getByText("Wrong answer").waitFor();

      await typeProgram(page, MEDIAN);
      await press("Submit program");
      await page.locator("#outcome").getByText("Accepted").waitFor();
      expect([...faults, ...page.problems]).toEqual([]);
    });
  });
});
