import { expect, it } from "vitest";
import {
  accessibilityFaults,
  describeInBrowser,
  dropArchive,
  pageOf,
  typeProgram,
} from "../support/browser.js";
import { describeWithLanguages } from "../support/programs.js";
import { rawZip } from "../support/raw-zip.js";
import { serve } from "../support/site.js";

const CHEAPEST_ROUTE = `#include <cstdio>
int u[999], v[999], w[999], cost[101];
int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < m; i++) scanf("%d %d %d", u + i, v + i, w + i);
  for (int i = 2; i <= n; i++) cost[i] = 1000000;
  for (int round = 0; round < n; round++)
    for (int i = 0; i < m; i++) {
      if (cost[u[i]] + w[i] < cost[v[i]]) cost[v[i]] = cost[u[i]] + w[i];
      if (cost[v[i]] + w[i] < cost[u[i]]) cost[u[i]] = cost[v[i]] + w[i];
    }
  printf("%d\\n", cost[n]);
}`;
/** Breadth-first search, which finds the route with the fewest roads. */
const FEWEST_ROADS = `n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
cost, queue = {1: 0}, [1]
for town in queue:
    for u, v, w in roads:
        other = v if u == town else u
        if town in (u, v) and other not in cost:
            cost[other] = cost[town] + w
            queue.append(other)
print(cost[n])`;

/** A connected map of n towns, with the cost of the cheapest route from the first to the last. */
function roadMap(n) {
  let state = n;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const roads = new Map();
  const join = (u, v) => u !== v && roads.set(String([u, v].sort()), [u, v, 1 + below(20)]);
  for (let town = 2; town <= n; town++) join(town, 1 + below(town - 1));
  for (let extra = 0; extra < n; extra++) join(1 + below(n), 1 + below(n));
  const cost = Array.from({ length: n + 1 }, (_, town) => (town === 1 ? 0 : Infinity));
  for (let round = 0; round < n; round++)
    for (const [u, v, w] of roads.values())
      [cost[u], cost[v]] = [Math.min(cost[u], cost[v] + w), Math.min(cost[v], cost[u] + w)];
  const shuffled = [];
  for (const [u, v, w] of roads.values())
    shuffled.splice(below(shuffled.length + 1), 0, below(2) ? [u, v, w] : [v, u, w]);
  const lines = [[n, roads.size], ...shuffled].map((line) => `${line.join(" ")}\n`);
  return { in: lines.join(""), out: `${cost[n]}\n` };
}

const LARGEST = "input()\nprint(max(map(int, input().split())))";

async function submitted(served, title, source) {
  const student = await pageOf(await served.account());
  await student.getByRole("link", { name: title }).click();
  await student.locator("form.program [name=language]").selectOption("python3");
  await typeProgram(student, source);
  await student.getByRole("button", { name: "Submit program" }).click();
  await student.getByRole("link", { name: "Load into Run" }).waitFor();
  return { student, input: await student.locator("#help code").first().textContent() };
}

describeWithLanguages(["cpp", "python3"])("a problem with no generator", () => {
  describeInBrowser("in a browser", () => {
    const serving = () => serve({ languages: ["cpp", "python3"], packageFolders: [] });

    it("goes from a dropped zip of pairs to a student's drawn counterexample", async () => {
      const served = await serving();
      const page = await pageOf(await served.account("instructor"));
      const pairs = [4, 9, 17, 30, 55, 80, 100].flatMap((n, index) =>
        Object.entries(roadMap(n)).map(([extension, text]) => [`${index + 1}.${extension}`, text]),
      );
      await page.goto("/import", { waitUntil: "networkidle" });
      await dropArchive(page, "Cheapest Route.zip", rawZip([...pairs, ["std.cpp", CHEAPEST_ROUTE]]));
      await page.getByText("Students whose program fails get a counterexample.").waitFor();
      await page.getByRole("button", { name: "Publish 1 problem" }).click();
      await page.getByRole("link", { name: "See the input pattern" }).click();
      await page.getByText("Learned from the tests").waitFor();
      expect(await page.getByLabel("Pattern", { exact: true }).inputValue()).toContain("connected");
      await page.locator("#preview .drawing svg").first().waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);

      const { student, input } = await submitted(served, "Cheapest Route", FEWEST_ROADS);
      expect(input).toMatch(/^3 3\n(\d \d \d+\n){3}$/);
      expect(await student.locator("#help .drawing .picture svg").count()).toBe(1);
      expect([...page.problems, ...student.problems]).toEqual([]);
    });

    it("is written as a statement, a solution and a pattern", async () => {
      const served = await serving();
      const page = await pageOf(await served.account("instructor"));
      const press = (name) => page.getByRole("button", { name, exact: true }).click();
      await page.getByRole("link", { name: "New problem" }).click();
      await page.getByLabel("Title", { exact: true }).fill("The Largest");
      await press("Create the draft");
      await page.locator("[name=markdown]").fill("Print the largest of $n$ integers.");
      await press("Save");
      await page.getByRole("link", { name: "Write a solution" }).click();
      await typeProgram(page, LARGEST);
      await press("Save");

      const pattern = page.getByLabel("Pattern", { exact: true });
      await pattern.waitFor();
      await page.getByRole("button", { name: "Preview" }).waitFor({ state: "detached" });
      await pattern.fill("n: 1..200\na[m]: -99..99");
      await page.locator("#preview").getByText("Line 2 of the pattern").waitFor();
      await pattern.fill("n: 1..200\na[n]: -99..99\ngroup small: n <= 10");
      await page.locator("#preview").getByText("Answer").first().waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      await press("Save and make the tests");
      await page.getByText(/\d+ tests were made/).waitFor();
      await press("Run the checks");
      await page.getByText("The tests agree with the problem's own programs.").waitFor();
      await press("Publish");
      await page.getByText("Sample output 1").waitFor();

      const forgetsNegatives = "input()\nprint(max(0, *map(int, input().split())))";
      const { student, input } = await submitted(served, "The Largest", forgetsNegatives);
      expect(input).toMatch(/^1\n-\d+\n$/);
      expect([...page.problems, ...student.problems]).toEqual([]);
    });
  });
});
