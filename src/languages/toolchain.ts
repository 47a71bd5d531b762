import { execFile } from "node:child_process";
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { type Definition, filled } from "./table.js";

export type Environment = Readonly<Record<string, string | undefined>>;

type Wanted = Definition["toolchain"];

export interface Toolchain {
  /** The real compiler or interpreter, past links and version managers. */
  readonly tool: string;
  /** The folder above the one that holds it. */
  readonly home: string;
  /** What the sandbox must show for it to work. */
  readonly paths: readonly string[];
  /** The tool before links are followed, which is how a virtual environment is known. */
  readonly starter: string;
  /** The toolchain that this one runs on, as Kotlin does on Java. */
  readonly runtime?: Toolchain;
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
  { ask, answer }: Wanted,
  environment: Environment,
): Promise<string | undefined> {
  if (!ask) return program;
  const said = await runUnconfined(program, ask, environment);
  return said && answer.exec(`${said.stdout}\n${said.stderr}`)?.[1];
}

/** Only the table's own words run here, unconfined. */
async function locate(toolchain: Wanted, environment: Environment): Promise<Toolchain | undefined> {
  const program = filled(toolchain.program, { node: process.execPath });
  const folders = (environment.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const candidates = isAbsolute(program) ? [program] : folders.map((folder) => join(folder, program));
  for (const candidate of candidates.filter(isExecutable)) {
    const answer = await answerOf(candidate, toolchain, environment);
    if (!answer) continue;
    const values = { answer, folder: dirname(realpathSync(candidate)) };
    const executable = toolchain.executable.map((path) => filled(path, values)).find(isExecutable);
    if (!executable) continue;
    const tool = realpathSync(executable);
    const home = dirname(dirname(tool));
    if (!toolchain.needs.every((path) => existsSync(filled(path, { home })))) continue;
    const exposed = toolchain.expose
      .map((path) => filled(path, { home, answer }))
      .filter((path) => existsSync(path));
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

/** Of each language, or undefined where it is not installed. One that languages share is looked for once. */
export function locateAll(
  definitions: readonly Definition[],
  environment: Environment,
): Promise<(Toolchain | undefined)[]> {
  const searches = new Map<string, Promise<Toolchain | undefined>>();
  const find = (wanted: Wanted): Promise<Toolchain | undefined> => {
    const key = JSON.stringify([wanted, wanted.answer.source]);
    const search = searches.get(key) ?? locate(wanted, environment);
    searches.set(key, search);
    return search;
  };
  return Promise.all(
    definitions.map(async (definition) => {
      const own = await find(definition.toolchain);
      if (!own || !definition.runtime) return own;
      const runtime = await find(definition.runtime);
      return runtime && { ...own, runtime, paths: [...own.paths, ...runtime.paths] };
    }),
  );
}
