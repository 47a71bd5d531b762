import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf, typeProgram } from "../support/browser.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { serve } from "../support/site.js";

const SORTING = 'xs = input("Numbers: ").split()\nprint(sorted(map(int, xs))[-1])\n';
const NOT_NEGATIVE =
  'best = 0\nfor x in input("Go on: ").split():\n    best = max(best, int(x))\nprint(best)\n';

describeWithLanguages(["python3"])("rules", () => {
  describeInBrowser("in a browser", () => {
    it("are set by an instructor, and met by a student", async () => {
      const dataFolder = folderWith({ "languages.yaml": "python3: { libraries: [pytest] }" });
      const served = await serve({ dataFolder, packageFolders: [], languages: ["python3"] });
      const [teacher, student] = [await served.account("instructor"), await served.account()];
      await teacher.api("POST", "/problems", { title: "Largest", slug: "largest" });
      const change = (method, path, body) => teacher.api(method, `/problems/largest${path}`, body);
      await change("POST", "/edit/programs/solver", { language: "python3", source: SORTING });
      await change("POST", "/tests", { input: "1 2", group: "sample", visibility: "sample" });
      await change("POST", "/tests", { input: "9 2 4", title: "the first is largest" });
      await change("POST", "/tests", { input: "-3 -1", name: "negative" });
      await change("PATCH", "", { hidden: false });

      const editor = await pageOf(teacher);
      await editor.goto("/problems/largest/edit/rules");
      await editor.getByLabel("Forbidden calls").fill("sorted(), .sort()");
      await editor.getByLabel("Any loop").selectOption("require");
      await editor.getByLabel("pytest").check();
      await editor.getByLabel("do not count as output").check();
      await editor.getByRole("button", { name: "Save" }).click();
      await editor.getByText("The reference solver breaks the source rules").waitFor();
      expect(await editor.getByLabel("Forbidden calls").inputValue()).toBe("sorted, sort");
      expect(await accessibilityFaults(editor)).toEqual([]);
      await editor.goto("/problems/largest/tests/negative");
      await editor.getByLabel("Title that students see").fill("all are negative");
      await editor.getByLabel("Title that students see").press("Enter");
      await editor.getByText("Changed the test negative").waitFor();

      const page = await pageOf(student);
      await page.goto("/problems/largest");
      await page.getByText("You may not call: sorted, sort.").waitFor();
      const submit = page.getByRole("button", { name: /^Submit/ }).first();
      await typeProgram(page, SORTING);
      await submit.click();
      await page.getByText("Line 2 uses sorted").waitFor();
      expect(await page.locator(".cm-content").innerText()).toContain("sorted(map");
      await typeProgram(page, NOT_NEGATIVE);
      await submit.click();
      await page.getByText("Wrong answer on test “all are negative”").waitFor();
      expect(await page.locator(".titled-tests li").allInnerTexts()).toEqual([
        expect.stringMatching(/the first is largest\s+Accepted/),
        expect.stringMatching(/all are negative\s+Wrong answer/),
      ]);
      expect([...editor.problems, ...page.problems]).toEqual([]);
    });
  });
});
