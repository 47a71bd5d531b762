import { join } from "node:path";
import { expect, it } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";

const folder = folderWith({
  "problem.yaml": "name: Divisor\nvalidation: custom\nlimits: {time_limit: 1}",
  "data/secret/six.in": "6\n",
  "data/secret/six.ans": "2\n",
  "output_validators/divides.py": `import sys
if int(open(sys.argv[1]).read()) % int(input()) == 0: sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("it leaves a remainder")
sys.exit(43)`,
});

describeWithLanguages(["python3"])("assay check, with a checker", () => {
  it.each([
    ["3", { status: 0 }],
    ["4", { status: 1, stdout: expect.stringContaining("it leaves a remainder") }],
    ["0", { status: 2, stdout: "", stderr: expect.stringMatching(/no verdict .*ZeroDivisionError/s) }],
  ])("judges the output %s", async (stdin, outcome) => {
    expect(await assay(["check", folder, join(folder, "data/secret/six.in"), "-"], { stdin })).toMatchObject(
      outcome,
    );
  });
});
