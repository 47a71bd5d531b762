import { spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
import { vi } from "vitest";
import { folderWith } from "./folders.js";
import { TOOL_CACHE } from "./tool-cache.js";

export const MAIN = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

const SURROUNDINGS = {
  LC_ALL: "en_US.UTF-8",
  ASSAY_DATA: undefined,
  ASSAY_CACHE: TOOL_CACHE,
  ASSAY_NO_FIRST_STEPS: "1",
};

export function spawnAssay(args, { cwd = folderWith(), env = {} } = {}) {
  return spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...process.env, ...SURROUNDINGS, ...env } });
}

/** As `assay`, for what only a process of its own can show. It runs the build. */
export async function assayProcess(args, { stdin = "", ...options } = {}) {
  const child = spawnAssay(args, options);
  child.stdin.on("error", () => {}).end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

async function assayHere(args, { stdin = "", cwd = folderWith(), env = {} }) {
  const { run } = await import("../../src/cli/program.js");
  const streams = {
    stdin: new PassThrough().end(stdin),
    stdout: new PassThrough(),
    stderr: new PassThrough(),
  };
  const printed = Promise.all([text(streams.stdout), text(streams.stderr)]);
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, "get").mockReturnValue(stream),
  );
  const home = process.cwd();
  for (const [name, value] of Object.entries({ ...SURROUNDINGS, ...env })) vi.stubEnv(name, value);
  try {
    process.chdir(cwd);
    await run(args.map(String));
    streams.stdout.end();
    streams.stderr.end();
    const [stdout, stderr] = await printed;
    return { status: process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

/** A command borrows this process's streams, folder and environment, so only one runs at a time. */
const inTurn = pLimit(1);

/**
 * Runs a command to its end. Options: `stdin`, `cwd`, `env`. Gives {status, stdout, stderr}.
 * It runs in this process, unless `env` has a variable that Node may read only at its start, such as TZ.
 */
export function assay(args, options = {}) {
  const isOwn = Object.keys(options.env ?? {}).every((name) => name.startsWith("ASSAY_"));
  return isOwn ? inTurn(assayHere, args, options) : assayProcess(args, options);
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
