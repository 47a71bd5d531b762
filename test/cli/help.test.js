import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/command-list.js";
import { VERSION } from "../../src/resources/paths.js";
import { assay, assayProcess } from "../support/cli.js";

const NAMES = Object.values(COMMANDS).flatMap((group) =>
  Object.keys(group).map((usage) => usage.split(" ")[0]),
);

test("--help lists each command as the command itself would", async () => {
  const listed = await assay(["--help"]);
  expect(listed).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("solve [options] <problem> <input>"),
  });
  // Naming a command anywhere loads it.
  expect(await assay(["--help", ...NAMES])).toEqual(listed);
});

test("a mistyped command is told the nearest", async () => {
  expect(await assay(["slove"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean solve?"),
  });
});

test.each([[["help", "solve"]], [["--data", "elsewhere", "solve", "--help"]]])(
  "%j loads the command",
  async (args) => {
    expect((await assay(args)).stdout).toMatch(/print the reference answer.*--trust-code/s);
  },
);

test("the built command prints its version, and passes on its input and exit status", async () => {
  expect(await assayProcess(["--version"])).toEqual({ status: 0, stdout: `${VERSION}\n`, stderr: "" });
  expect(await assayProcess(["solve", "two-coins", "-"], { stdin: "3 7\n" })).toEqual({
    status: 0,
    stdout: "11\n",
    stderr: "",
  });
  expect((await assayProcess(["validate", "two-coins", "-"], { stdin: "3\n" })).status).toBe(1);
});
