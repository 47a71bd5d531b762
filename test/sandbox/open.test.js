import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Sandbox } from "../../src/sandbox/sandbox.js";
import { folderWith } from "../support/folders.js";
import { LIMITS } from "./support/hosts.js";

const open = (options) =>
  Sandbox.open({
    cacheFolder: folderWith(),
    slots: 1,
    toolchains: [],
    searchPath: "/usr/bin:/bin",
    ...options,
  });

function withCompiler(script) {
  const folder = folderWith({ cc: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, "cc"), 0o755);
  return { searchPath: `${folder}:/usr/bin:/bin` };
}

// Builds a supervisor that finds every tier refused.
const REFUSED = `while [ "$1" != -o ]; do shift; done
printf '#!/bin/sh\\n[ $1 = claim ] && exit\\necho no $1 here >&2\\nexit 1\\n' > "$2"; chmod +x "$2"`;

describe.runIf(process.platform === "linux")("opening", () => {
  test.each([
    ["no compiler", () => ({ searchPath: folderWith() }), "sandbox.noCompiler", ""],
    [
      "a broken compiler",
      () => withCompiler("echo no headers >&2; exit 1"),
      "sandbox.notPrepared",
      "no headers",
    ],
    [
      "no cache",
      () => ({ cacheFolder: join(folderWith({ file: "" }), "file/x") }),
      "sandbox.notPrepared",
      "ENOTDIR",
    ],
    [
      "both tiers refused",
      () => withCompiler(REFUSED),
      "sandbox.refused",
      "no namespaces here; no landlock here",
    ],
  ])("with %s, it says why and runs nothing", async (_, options, key, reason) => {
    const sandbox = await open(options());
    const { tier, obstacle } = sandbox.status;
    expect([tier, obstacle.key]).toEqual([undefined, key]);
    expect(obstacle.values?.reason ?? "").toContain(reason);
    await expect(sandbox.run({ argv: ["/bin/true"], env: {}, limits: LIMITS })).rejects.toThrow("confined");
    await sandbox.close();
  });

  test("two at once share one build, and each takes the best tier there is", async () => {
    const cacheFolder = folderWith();
    const both = await Promise.all([open({ cacheFolder }), open({ cacheFolder })]);
    await Promise.all(both.map((sandbox) => sandbox.close()));
    expect(readdirSync(cacheFolder, { recursive: true }).sort()).toEqual([
      "running",
      expect.stringMatching(/^supervisor-\w+$/),
    ]);
    for (const { status } of both) {
      const [first, second] = status.features.map(({ available }) => available);
      expect(status.tier).toBe(first ? "namespaces" : second ? "landlock" : undefined);
    }
  });
});
