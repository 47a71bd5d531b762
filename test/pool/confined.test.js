import { existsSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { lazyRunner } from "../../src/cli/runner.js";
import { FileTree, fileHolding } from "../../src/files/tree.js";
import { newPool, refusalOf, sumModule, sumPackage } from "../packages/sum.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { TOOL_CACHE } from "../support/tool-cache.js";

const LANGUAGES = ["python3", "javascript"];
const runner = lazyRunner(folderWith(), { cacheFolder: TOOL_CACHE, only: LANGUAGES });
const pool = newPool({ runner: runner.open });
afterAll(runner.close);

const put = (text) => pool.blobs.put(text);
const read = async (digest) => String(await pool.blobs.read(digest));

function confined(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, fileHolding(path, text)]);
  return pool.compileConfined(new FileTree("sum", new Map(entries)));
}

async function python(text) {
  return { language: "python3", main: "main.py", files: { "main.py": await put(text) } };
}

async function programs({ solver = "print(sum(map(int, input().split())))", generator, ...more } = {}) {
  const validator = `import sys
most = int(sys.argv[1])
assert max(map(int, input().split())) <= most, f"a number is over {most}"
sys.exit(42)`;
  return pool.moduleOfPrograms({
    solver: solver ? await python(solver) : undefined,
    validators: [
      {
        convention: "icpc",
        program: await python(validator),
        args: ["4000000000"],
        groupArgs: { small: ["10"] },
      },
    ],
    generators: { echo: await python(generator ?? "import sys; print(*sys.argv[1:], end='\\r\\n')") },
    size: { meaning: "b", min: 1, max: 50 },
    ...more,
  });
}

describeWithLanguages(LANGUAGES)("a module in the sandbox", () => {
  it("gives the same tests and refusals as in the pool", async () => {
    const [stranger, trusted] = await Promise.all([
      confined({
        "problem.ts": `export { default } from "./lib/sum.js"; console.log("noise");`,
        "lib/sum.ts": sumModule(),
      }),
      pool.compile(sumPackage()),
    ]);
    const behaviour = async (module) => [
      module.generators,
      await pool.generate(module, { generator: "random", size: 1000, seed: 7 }, "whole"),
      await pool.admit(module, await put(" 4  5\r\n")),
      await refusalOf(pool.validate(module, await put("4 11\n"), "small")),
      await refusalOf(pool.generate(module, { generator: "worst", size: 11, seed: 1 }, "small")),
      await pool.ask(module, "survey", Buffer.from("0 1000\n")),
    ];
    expect(await behaviour(stranger)).toEqual(await behaviour(trusted));
  });

  it("cannot write a file of the host, even as it loads", async () => {
    const marker = `${folderWith()}/marker`;
    const writing = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(marker)}, "");`;
    expect(await refusalOf(confined({ "problem.ts": writing + sumModule() }))).toContain(
      "Loading problem.ts failed",
    );
    expect(existsSync(marker)).toBe(false);
  });

  it("imports nothing from outside its package", async () => {
    const outside = `${folderWith({ "outside.ts": sumModule() })}/outside.ts`;
    for (const path of [outside, `../../../../../../..${outside}`, "zod"]) {
      const refusal = await refusalOf(
        confined({ "problem.ts": `export { default } from ${JSON.stringify(path)};` }),
      );
      expect(refusal).toContain("Could not resolve");
    }
  });

  it("is refused if it is not made with the kit", async () => {
    expect(await refusalOf(confined({ "problem.ts": "export const a = 1;" }))).toContain("defineProblem");
    const odd = "export default { describe: () => ({ size: 3 }) };";
    expect(await refusalOf(confined({ "problem.ts": odd }))).toContain("did not give what the kit gives");
  });
});

describeWithLanguages(LANGUAGES)("programs in the place of a module", () => {
  it("generate from a seed that fits 32 bits, and solve", async () => {
    const { input, answer } = await pool.generate(await programs(), {
      generator: "echo",
      size: 5,
      seed: 2 ** 40 + 9,
    });
    expect([await read(input), await read(answer)]).toEqual(["9 5\n", "14\n"]);
  });

  it("validate with a group's own arguments, and quote the validator", async () => {
    const module = await programs();
    expect(await refusalOf(pool.validate(module, await put("4 11\n")))).toBe("not refused");
    expect(await refusalOf(pool.validate(module, await put("4 11\n"), "small"))).toContain("is over 10");
    expect(await refusalOf(pool.generate(module, { generator: "echo", size: 11, seed: 1 }, "small"))).toMatch(
      /echo.*is over 10/s,
    );
  });

  it("solve through files where the solver expects them", async () => {
    const solver = `open("sum.out", "w").write(str(sum(map(int, open("sum.in").read().split()))))`;
    const { answer } = await pool.admit(await programs({ solver, solverFileName: "sum" }), await put("2 3"));
    expect(await read(answer)).toBe("5\n");
    const printing = await programs({ solver: "print(5)", solverFileName: "sum" });
    expect(await refusalOf(pool.admit(printing, await put("2 3")))).toContain("sum.out");
  });

  it("say which of them failed", async () => {
    const recipe = { generator: "echo", size: 1, seed: 1 };
    expect(await refusalOf(pool.generate(await programs({ generator: "1 / 0" }), recipe))).toMatch(
      /“echo”.*ZeroDivisionError/s,
    );
    expect(await refusalOf(pool.generate(await programs({ solver: "exit(3)" }), recipe))).toMatch(
      /reference solver failed.*exit 3/,
    );
    expect(await refusalOf(programs({ solver: "print(" }))).toContain("main.py does not compile");
  });

  it("offer no generator without a solver", async () => {
    const module = await programs({ solver: "" });
    expect(module.generators).toEqual([]);
    expect(await refusalOf(pool.admit(module, await put("1 2")))).toContain("no reference solver");
  });
});
