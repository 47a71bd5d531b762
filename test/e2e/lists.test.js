import { expect, it } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf, typeProgram } from "../support/browser.js";
import { courseOn } from "../support/courses.js";
import { serve, submitProgram } from "../support/site.js";

const RIGHT = "a, b = map(int, input().split())\nprint(a + b)\n";

describeInBrowser("a training list", () => {
  it("is made without JavaScript, gone through by a student, and followed by the coach", async () => {
    const served = await serve({ languages: ["python3"] });
    const [coach, student, struggler] = [
      await served.account("instructor"),
      await served.account(),
      await served.account(),
    ];
    const course = courseOn(served.site, { instructor: [coach], student: [student, struggler] });
    await coach.api("POST", "/problems/sum/copy", { slug: "again" });
    await coach.api("PATCH", "/problems/again", { hidden: false });

    const form = await pageOf(coach, { javaScriptEnabled: false });
    await form.goto(`/courses/${course.slug}`);
    await form.getByRole("link", { name: "New list" }).click();
    await form.fill("[name=title]", "Week one");
    await form.fill("[name=about]", "Take these **in order**.");
    await form.fill("[name=heading]", "Once more");
    await form.fill("[name=add]", "again");
    await form.getByRole("button", { name: "Add a section" }).click();
    const second = form.getByRole("group", { name: "Section 2" });
    await second.locator("[name=heading]").fill("Adding");
    await second.locator("[name=problems]").fill("sum | Read both numbers from one line.");
    await second.getByRole("button", { name: "Move up" }).click();
    await form.press("[name=title]", "Enter");
    await form.waitForURL("/lists/week-one");

    const page = await pageOf(student);
    await page.getByText("0 of 2 solved").waitFor();
    await page.getByRole("link", { name: /^Start:/ }).click();
    const solve = async (slug) => {
      await page.waitForURL(`/problems/${slug}`);
      await typeProgram(page, RIGHT);
      await page.getByRole("button", { name: "Submit program" }).click();
      await page.getByRole("link", { name: "Back to Week one" }).waitFor();
    };
    await solve("sum");
    expect(await page.getByRole("link", { name: /^Next:/ }).getAttribute("href")).toBe("/problems/again");
    await page.getByRole("link", { name: "Back to Week one" }).click();
    await page.locator("#progress").getByText("1 of 2 solved").waitFor();
    expect(await page.locator("[aria-current=step] a").getAttribute("href")).toBe("/problems/again");
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: /^Next:/ }).click();
    await solve("again");
    await page.getByText("You have solved the whole list.").waitFor();

    for (const wrong of [-1, -2, -3]) await submitProgram(struggler, "python3", `print(${wrong})`);
    const grid = await pageOf(coach);
    await grid.goto("/lists/week-one/students");
    expect(await grid.locator("#stuck tbody th").allInnerTexts()).toEqual([struggler.username]);
    expect(await grid.locator(".list-grid [data-look=solved]").count()).toBe(2);
    expect(await accessibilityFaults(grid)).toEqual([]);
    expect([...page.problems, ...grid.problems]).toEqual([]);
  });
});
