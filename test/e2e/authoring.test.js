import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf, typeProgram } from "../support/browser.js";
import { describeWithLanguages } from "../support/programs.js";
import { serve } from "../support/site.js";

const LARGEST = "input()\nprint(max(map(int, input().split())))";
const FORGETS_NEGATIVES = "input()\nprint(max(0, *map(int, input().split())))";
const NUMBERS = `import random, sys
random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
print(size)
print(*(random.randint(-90, 30) for _ in range(size)))`;

describeWithLanguages(["python3"])("a teacher with a new problem", () => {
  describeInBrowser("in a browser", () => {
    it("writes and publishes it, and a student gets a counterexample on it", async () => {
      const served = await serve({ languages: ["python3"], packageFolders: [] });
      const page = await pageOf(await served.account("instructor"));
      const press = (name) => page.getByRole("button", { name, exact: true }).click();
      const follow = (name) => page.getByRole("link", { name, exact: true }).click();
      const faults = [];
      const audit = async () => faults.push(...(await accessibilityFaults(page)));

      await follow("New problem");
      await page.getByLabel("Title", { exact: true }).fill("The Largest");
      await press("Create the draft");
      await page.getByRole("button", { name: "Preview" }).waitFor({ state: "detached" });
      await page.locator("[name=markdown]").fill("Print the largest of $a_1, \\dots, a_n$.");
      await page.locator("#preview .katex").waitFor();
      await audit();
      await press("Save");

      await follow("Programs");
      await follow("Add: Reference solver");
      await typeProgram(page, "print(max(");
      await press("Save");
      await page.getByRole("alert").getByText("SyntaxError").waitFor();
      expect(await page.locator("[name=source]").inputValue()).toBe("print(max(");
      await typeProgram(page, LARGEST);
      await press("Save");
      await follow("Programs");
      await follow("Add: Generator");
      await typeProgram(page, NUMBERS);
      await page.getByLabel("Largest size").fill("50");
      await press("Save");

      await follow("Add tests");
      await page.locator("[name=input]").fill("3\n4 9 2");
      await page.locator("[name=visibility]").first().selectOption("sample");
      await press("Add the test");
      await page.getByText("1 test, version").waitFor();
      await page.getByText("Paste an input").click();
      await page.locator("[name=input]").fill(`40\n${"-77 ".repeat(39)}-5`);
      await press("Add the test");

      await follow("Check and publish");
      await press("Run the checks");
      await page.getByText("Every solution gets the result that it promises.").waitFor();
      await audit();
      await press("Publish");
      await page.getByText("Sample output 1").waitFor();

      const student = await pageOf(await served.account());
      await student.getByRole("link", { name: "The Largest" }).click();
      expect(student.url()).toMatch(/\/problems\/the-largest$/);
      await typeProgram(student, FORGETS_NEGATIVES);
      await student.getByRole("button", { name: "Submit program" }).click();
      await student.getByRole("link", { name: "Load into Run" }).waitFor();
      expect(await student.locator("#help code").first().textContent()).toMatch(/^1\n-\d+\n$/);
      expect([...faults, ...page.problems, ...student.problems]).toEqual([]);
    });
  });
});
