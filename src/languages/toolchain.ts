import { execFile } from "node:child_process";
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { type Definition, filled } from "./table.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Toolchain {
  /** The real compiler or interpreter, past links and version managers. */
  readonly tool: string;
  /** The folder above the one that holds it. */
  readonly home: string;
  /** What the sandbox must show for it to work. */
  readonly paths: readonly string[];
  /** The tool before links are followed, which is how a virtual environment is known. */
  readonly starter: string;
  /** What `starter` prints, unconfined. Nothing if it fails. */
  ask(args: readonly string[]): Promise<string | undefined>;
}

const ASKING_MS = 30_000;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function runUnconfined(
  program: string,
  args: readonly string[],
  environment: Environment,
): Promise<{ stdout: string; stderr: string } | undefined> {
  // From the root, so that a version file in the current folder does not choose the toolchain.
  const options = {
    cwd: "/",
    env: { ...environment, LC_ALL: "C", RUSTUP_AUTO_INSTALL: "0" },
    timeout: ASKING_MS,
  };
  return promisify(execFile)(program, args, options).catch(() => undefined);
}

async function answerOf(
  program: string,
  { ask, answer }: Definition["toolchain"],
  environment: Environment,
): Promise<string | undefined> {
  if (!ask) return program;
  const said = await runUnconfined(program, ask, environment);
  return said && answer.exec(`${said.stdout}\n${said.stderr}`)?.[1];
}

/** Undefined when it is not installed. Only the table's own words run here, unconfined. */
export async function locate(
  { toolchain }: Definition,
  environment: Environment,
): Promise<Toolchain | undefined> {
  const program = filled(toolchain.program, { node: process.execPath });
  const folders = (environment.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const candidates = isAbsolute(program) ? [program] : folders.map((folder) => join(folder, program));
  for (const candidate of candidates.filter(isExecutable)) {
    const answer = await answerOf(candidate, toolchain, environment);
    const executable = answer && filled(toolchain.executable, { answer });
    if (!executable || !isExecutable(executable)) continue;
    const tool = realpathSync(executable);
    const home = dirname(dirname(tool));
    const exposed = toolchain.expose.map((path) => filled(path, { home })).filter((path) => existsSync(path));
    return {
      tool,
      home,
      paths: [tool, ...exposed.map((path) => realpathSync(path))],
      starter: executable,
      ask: async (args): Promise<string | undefined> =>
        (await runUnconfined(executable, args, environment))?.stdout,
    };
  }
  return undefined;
}
