// From bare pairs and a solution to a counterexample, with real programs in the sandbox.
import { beforeAll, expect, it } from "vitest";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { explained, serve, submitProgram } from "../support/site.js";

/** Reads a list into `a`, and prints `best`. */
const program = (body) => `#include <stdio.h>
int n, a[100];
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  long long best = 0;
  ${body}
  printf("%lld\\n", best);
}`;
const LARGEST = "best = a[0]; for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];";
const FROM_ZERO = "for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];";
/** Right, but it reads past its table if the list ends with -1, which no test does. */
const CARELESS = `static volatile int table[1]; best = table[a[n - 1] == -1]; ${LARGEST}`;
const LISTS = [
  [3, 1, 2],
  [-7],
  [-50, 50],
  [-9, -4, -30, -12],
  [0, 17, 17, -3, 44, 8, 21],
  [20, 6, 33, -2, 5],
];

function packageOf(slug, solution) {
  const tests = LISTS.flatMap((list, index) => {
    const name = `${slug}/data/${index === 0 ? "sample" : "secret"}/${index}`;
    return [
      [`${name}.in`, `${list.length}\n${list.join(" ")}\n`],
      [`${name}.ans`, `${Math.max(...list)}\n`],
    ];
  });
  return {
    [`${slug}/problem.yaml`]: `name: ${slug}\n`,
    [`${slug}/statement/problem.en.md`]: "Print the largest number.\n",
    [`${slug}/submissions/accepted/solution.c`]: program(solution),
    ...Object.fromEntries(tests),
  };
}

describeWithLanguages(["c"])("a problem of pairs and a solution", () => {
  let student, other;
  const explainedOn = async (slug, client = student) =>
    explained(client, (await submitProgram(client, "c", program(FROM_ZERO), slug)).id);

  beforeAll(async () => {
    const folder = folderWith({ ...packageOf("largest", LARGEST), ...packageOf("careless", CARELESS) });
    const served = await serve({ languages: ["c"], packageFolders: [folder] });
    [student, other] = [await served.account(), await served.account()];
    await student.signIn();
  });

  it("explains a failure, says what vouches for it, and drops an input once it is disputed", async () => {
    const { id, counterexample } = await explainedOn("largest");
    expect(counterexample).toMatchObject({
      input: "1\n-1\n",
      expected: "-1\n",
      actual: "0\n",
      guessed: true,
    });
    expect((await student.get(`/submissions/${id}`)).text).toContain("learned from the problem");
    expect((await other.api("POST", `/submissions/${id}/dispute`)).status).toBe(404);
    expect((await student.post(`/submissions/${id}/dispute`)).status).toBe(303);
    expect((await student.api("POST", `/submissions/${id}/dispute`)).status).toBe(200);
    const { text } = await student.get(`/submissions/${id}`);
    expect(text).toContain("The instructor has been told");
    expect(text).not.toContain("/dispute");
    expect((await explainedOn("largest", other)).counterexample.input).toBe("1\n-2\n");
  });

  it("shows no input on which the solver trips the sanitizers", async () => {
    expect((await explainedOn("careless")).counterexample.input).toBe("1\n-2\n");
  });

  it("refuses a dispute where there is nothing to dispute", async () => {
    const { id } = await submitProgram(student, "c", program(LARGEST), "largest");
    expect((await student.api("POST", `/submissions/${id}/dispute`)).status).toBe(409);
  });
});
