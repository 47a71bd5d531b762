import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { Runner } from "../../src/languages/runner.js";
import { readDefinitions } from "../../src/languages/table.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { TOOL_CACHE } from "../support/tool-cache.js";

const LIMITS = { timeLimitMs: 2000, memoryLimitMiB: 256, outputLimitMiB: 1 };
const metadata = (name, more = "") => `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.5\n${more}`;

describeWithLanguages(["python3"])("libraries outside the folders that the sandbox shows", () => {
  const folder = folderWith({
    "languages.yaml": "python3:\n  libraries: shape-kit, absent\n",
    "empty.in": "",
    "packages/shapes/__init__.py": "from sides import SQUARE\n",
    "packages/shape_kit-1.5.dist-info/METADATA": metadata(
      "shape-kit",
      "Requires-Dist: sides>=1\nRequires-Dist: other; extra == 'all'\n",
    ),
    "packages/shape_kit-1.5.dist-info/top_level.txt": "shapes\n",
    "packages/sides.py": "SQUARE = 4\n",
    "packages/sides-1.5.dist-info/METADATA": metadata("sides"),
    "packages/other.py": "",
    "packages/other-1.5.dist-info/METADATA": metadata("other"),
  });
  let runner;
  beforeAll(async () => {
    const environment = { ...process.env, PYTHONPATH: join(folder, "packages") };
    runner = await Runner.open({
      cacheFolder: join(TOOL_CACHE, "tools"),
      slots: 1,
      only: ["python3"],
      environment,
      configFile: join(folder, "languages.yaml"),
    });
    await runner.prepare();
  });
  afterAll(() => runner.close());

  async function run(source, libraries) {
    const { program } = await runner.compile("python3", Buffer.from(source));
    return program.run(join(folder, "empty.in"), { ...LIMITS, libraries }).finally(() => program.discard());
  }

  it("says which are installed", () => {
    expect(runner.status.languages[0].libraries).toMatchObject([
      { name: "shape-kit", available: true, version: "1.5" },
      { name: "absent", available: false, obstacle: { key: "library.missing" } },
    ]);
  });

  it("gives an allowed one with what it needs, and nothing else", async () => {
    const source = "import shapes\nprint(shapes.SQUARE)";
    expect(String((await run(source, ["shape-kit"])).output.head)).toBe("4\n");
    expect((await run(source)).cause.key).toBe("language.cause.missingModule");
    expect((await run("import other", ["shape-kit"])).cause.key).toBe("library.notAllowed");
  });

  it("blames the machine only where a program needs what it lacks", async () => {
    expect((await run("print(1)", ["absent"])).verdict).toBeUndefined();
    await expect(run("import absent", ["absent"])).rejects.toMatchObject({
      reason: { key: "library.missing" },
    });
    await expect(run("import other", ["other"])).rejects.toMatchObject({
      reason: { key: "library.unlisted" },
    });
  });
});

it("refuses libraries for a language that takes none", async () => {
  const file = join(folderWith({ "languages.yaml": "c:\n  libraries: [gmp]\n" }), "languages.yaml");
  await expect(readDefinitions(file)).rejects.toMatchObject({ reason: { key: "language.badConfig" } });
});
