import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, beforeEach, describe } from "vitest";
import { shipped } from "../../../src/resources/paths.js";
import { TIERS } from "../../../src/sandbox/types.js";
import { folderWith } from "../../support/folders.js";

const NOBODY = 65534;
const IS_ROOT = process.getuid?.() === 0;
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

export const LIMITS = {
  cpuMs: 10_000,
  wallMs: 30_000,
  memoryKiB: 256 * 1024,
  outputBytes: 1 << 20,
  tasks: 16,
  diskBytes: 1 << 20,
};

/** The sandbox's code and the test programs, copied to where any user can read them. */
function makeKit() {
  const folder = folderWith({ "package.json": fs.readFileSync(shipped("package.json")) });
  fs.cpSync(shipped("src/sandbox/supervisor"), join(folder, "src/sandbox/supervisor"), { recursive: true });
  const server = join(folder, "server.js");
  buildSync({
    entryPoints: [here("server.js")],
    outfile: server,
    bundle: true,
    platform: "node",
    format: "esm",
  });
  const programs = { reach: join(folder, "reach"), use: join(folder, "use") };
  for (const [name, path] of Object.entries(programs)) {
    execFileSync("cc", ["-w", "-pthread", "-o", path, here(`${name}.c`)]);
  }
  execFileSync("chmod", ["-R", "a+rX", folder]);
  return { server, programs };
}

/** Like folderWith, but all of it belongs to `uid`, and only `uid` may enter it. */
function privateFolder(uid, files = {}) {
  const folder = folderWith(files);
  if (IS_ROOT) execFileSync("chown", ["-R", `${uid}:${uid}`, folder]);
  return folder;
}

async function startServer(kit, uid, options) {
  const child = fork(kit.server, [String(uid)], { serialization: "advanced", execArgv: [], cwd: "/" });
  const exited = once(child, "exit");
  const waiting = [];
  child.on("message", ({ number, value, error }) =>
    error ? waiting[number].reject(new Error(error)) : waiting[number].resolve(value),
  );
  const call = (name, ...args) =>
    new Promise((resolve, reject) =>
      child.send({ number: waiting.push({ resolve, reject }) - 1, name, args }),
    );
  const status = await call("open", { slots: 1, toolchains: [], searchPath: "/usr/bin:/bin", ...options });
  const programFolder = status.tier && (await call("install", kit.programs));
  const run = (argv, { limits, turn, ...rest } = {}) =>
    call(
      "run",
      { argv: argv.map(String), env: {}, programFolder, limits: { ...LIMITS, ...limits }, ...rest },
      turn,
    );
  return {
    child,
    exited,
    status,
    call,
    run,
    programFolder,
    workFolder: programFolder && dirname(programFolder),
    use: (what, amount, command) => run(["{program}/use", what, amount], command),
    reach: async (what, target = "", command) =>
      String((await run(["{program}/reach", what, target], command)).output.head).trim(),
    reachUnconfined: (what, target = "", { stdin } = {}) =>
      call("unconfined", [kit.programs.reach, what, String(target)], { cwd: privateFolder(uid), stdin }),
    async stop() {
      if (child.connected) await call("close").then(() => child.disconnect());
      await exited;
    },
  };
}

/**
 * Declares the tests once for each user and tier. `host` is filled in before they run.
 * What this machine cannot offer is skipped, except in CI, where it fails.
 */
export function onEveryHost(declare, optionsFor = () => ({})) {
  let kit;
  const users = { root: IS_ROOT ? 0 : undefined, "an ordinary user": IS_ROOT ? NOBODY : process.getuid?.() };
  for (const [user, uid] of Object.entries(users)) {
    let cacheFolder;
    describe.each(TIERS)(`as ${user}, with %s`, (tier) => {
      const host = { tier, uid, folderWith: (files) => privateFolder(uid, files) };
      let missing = uid === undefined || process.platform !== "linux" ? `cannot run as ${user} on Linux` : "";
      beforeAll(async () => {
        if (missing) return;
        kit ??= makeKit();
        cacheFolder ??= privateFolder(uid);
        host.cacheFolder = cacheFolder;
        host.start = (options) => startServer(kit, uid, { cacheFolder, tier, ...options });
        Object.assign(host, await host.start(optionsFor(host)));
        if (!host.status.tier) missing = JSON.stringify(host.status.obstacle);
      });
      beforeEach(({ skip }) => {
        if (missing && process.env.CI === "true") throw new Error(missing);
        if (missing) skip(missing);
      });
      afterAll(() => host.stop?.());
      declare(host);
    });
  }
}
