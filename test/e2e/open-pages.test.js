import { expect, test } from "vitest";
import { accessibilityFaults, describeInBrowser, pageOf } from "../support/browser.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { answer, serve } from "../support/site.js";

describeInBrowser("pages that lie open", () => {
  test("follow a contest's start, announcements and end, and keep what was typed", async () => {
    let ahead = 0;
    const { site, account } = await serve({ now: () => Date.now() + ahead });
    const [student, outsider, teacher] = await Promise.all([account(), account(), account("instructor")]);
    const startsAt = site.now() + 30 * MINUTE;
    const contest = contestOn(site, { startsAt, endsAt: startsAt + 60 * MINUTE, ways: "both", teamSize: 2 });
    enter(site, contest, student);
    const path = `/contests/${contest.slug}`;
    const questions = await pageOf(student);
    const [problem, result] = [await questions.context().newPage(), await questions.context().newPage()];
    const overview = await pageOf(outsider);
    await questions.goto(`${path}/clarifications`);
    await questions.fill("[name=text]", "Is it sorted?");
    await problem.goto("/problems/sum");
    await overview.goto(path);
    await overview.fill("[name=teamName]", "Red");

    ahead += 31 * MINUTE;
    await questions.selectOption("[name=problem]", "B");
    await problem.getByText("What you submit here counts in").waitFor();
    await problem.getByRole("link", { name: "B", exact: true }).waitFor();
    await overview.getByText("Time left").waitFor();
    expect(await overview.inputValue("[name=teamName]")).toBe("Red");

    await result.goto(`/submissions/${(await answer(student)).id}`);
    await result.getByText(/Time left 00:5\d/).waitFor();
    await teacher.api("POST", `${path}/announcements`, { text: "Mind the overflow" });
    for (const page of [result, problem, questions])
      await page.getByText("Mind the overflow").first().waitFor();
    expect(await questions.inputValue("[name=problem]")).toBe("B");
    expect(await accessibilityFaults(result)).toEqual([]);

    ahead += 60 * MINUTE;
    await result.getByText("Ended", { exact: true }).waitFor();
    await problem.getByText("nothing more counts there").waitFor();
    await questions.getByText("Questions cannot be asked after the end").waitFor();
    expect(await questions.inputValue("[name=text]")).toBe("Is it sorted?");
    await overview.getByRole("button", { name: "Start a virtual run" }).waitFor();
    await overview.getByRole("button", { name: /^Join/ }).first().waitFor({ state: "detached" });
    expect([questions, overview].flatMap((page) => page.problems)).toEqual([]);
  });
});
