import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf, typeProgram } from "../support/browser.js";
import { serve } from "../support/site.js";
import { MEDIAN, MEDIAN_TESTS, TELLING, UPPER_MEDIAN } from "../support/unit-tests.js";

describeInBrowser("a unit-test problem", () => {
  it("is written from a test file, and solved test by test", async () => {
    const served = await serve({ languages: ["python3"], submissionsPerMinute: 0 });
    const author = await pageOf(await served.account("instructor"));
    const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
    await author.goto("/new-problem");
    await author.fill("[name=title]", "Median");
    await author.getByLabel("Code that passes unit tests").check();
    await author.press("[name=title]", "Enter");
    await author.waitForURL("**/edit/unit-tests");

    const file = { name: "test_median.py", mimeType: "text/plain", buffer: Buffer.from(MEDIAN_TESTS) };
    await author.setInputFiles("[name=files]", file);
    await author.fill("[name=solutionText]", UPPER_MEDIAN);
    await press(author, "Save and find the tests");
    expect(await author.getByRole("alert").innerText()).toContain("✗ test_even");
    expect(await author.inputValue("[name=testsText]")).toBe(MEDIAN_TESTS);
    await author.fill("[name=solutionText]", MEDIAN);
    await press(author, "Save and find the tests");
    await author.getByText("Found 3 tests for unittest").waitFor();

    await author.fill('[name="name.1"]', "an even length");
    await author.fill('[name="points.1"]', "2");
    await author.selectOption('[name="visibility.1"]', "name-only");
    await author.selectOption('[name="visibility.2"]', "after-deadline");
    await press(author, "Save the tests' settings");
    await author.getByText("Saved").waitFor();
    expect(await accessibilityFaults(author)).toEqual([]);
    await author.getByRole("link", { name: "Check and publish" }).click();
    await author.getByText("An empty program").waitFor();
    await author.locator("#checklist button.primary").click();
    await author.getByText("accepted/median.py").waitFor();
    await author.click("button[value=publish]");
    await author.waitForURL("/problems/median");

    const student = await pageOf(await served.account());
    await student.goto("/problems/median");
    expect(await student.locator("article").innerText()).toContain("median.py");
    await typeProgram(student, TELLING);
    await press(student, "Run the shown tests");
    await student.locator("#trial").getByText("'[3, 1, 2]' != 2").waitFor();
    await student.getByText("Its 3 tests").click();
    await typeProgram(
      student,
      "def median(xs):\n    print(xs)\n    return xs[1] if xs[0] != -9003 else xs[2]\n",
    );
    await press(student, "Submit program");
    await student.getByText("1 of 3 tests passed.").waitFor();
    const heads = await student.locator(".unit-test-head").allInnerTexts();
    expect(heads.map((text) => text.replace(/\s+/g, " "))).toEqual([
      "test_odd Failed 0 / 1",
      "an even length Failed 0 / 2",
      "Hidden test 3 Passed 1 / 1",
    ]);
    expect(await student.locator(".unit-tests").innerText()).toContain("1 != 2");
    expect(await accessibilityFaults(student)).toEqual([]);

    await student.goto("/problems/median");
    await typeProgram(student, MEDIAN);
    await press(student, "Submit program");
    await student.getByText("3 of 3 tests passed.").waitFor();
    expect([...author.problems, ...student.problems]).toEqual([]);
  });
});
