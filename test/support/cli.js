import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { folderWith } from "./folders.js";
import { TOOL_CACHE } from "./tool-cache.js";

export const MAIN = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

export function spawnAssay(args, { cwd = folderWith(), env = {} } = {}) {
  return spawn(process.execPath, [MAIN, ...args], {
    cwd,
    env: {
      ...process.env,
      LC_ALL: "en_US.UTF-8",
      ASSAY_DATA: undefined,
      ASSAY_CACHE: TOOL_CACHE,
      ...env,
    },
  });
}

/** Runs the built command to its end. Options: `stdin`, `cwd`, `env`. Gives {status, stdout, stderr}. */
export async function assay(args, { stdin = "", ...options } = {}) {
  const child = spawnAssay(args, options);
  child.stdin.on("error", () => {}).end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

/** Reads the start-up lines of `assay serve`, waits until it is ready, and gives its address and set-up link. */
export async function whenServing(child) {
  let printed = "";
  child.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  child.stderr.resume();
  const waiting = { timeout: 100_000, interval: 100 };
  const [setUpLink, url] = await vi.waitUntil(() => printed.match(/(http:\S+)\/setup\S+(?=\n)/), waiting);
  await vi.waitUntil(async () => (await fetch(`${url}/healthz`)).ok, waiting);
  return { url, setUpLink };
}

/** Asks a server to stop, and gives its exit status. */
export async function stopServing(child) {
  const closed = once(child, "close");
  child.kill();
  return (await closed)[0];
}
