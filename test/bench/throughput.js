// A queue of right programs judged over HTTP, beside the same compiles and runs from a shell.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { userCacheFolder } from "../../dist/src/cli/cache.js";
import { withSite } from "../../dist/src/cli/site.js";
import { filled, readDefinitions } from "../../dist/src/languages/table.js";
import { latestResult } from "../../dist/src/store/submissions/submissions.js";
import { PROBLEM, programOf, TESTS, writeProblem } from "./support/class-work.js";
import { withServer } from "./support/server.js";

const ROUNDS = 5;
const PROGRAMS = 60;
const CORES = String(availableParallelism());

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

function programsOf(round) {
  const all = Array.from({ length: PROGRAMS * 1.5 }, (_, index) => programOf(round * 120 + index));
  return all.filter(({ right }) => right);
}

/** The flags for the aids that the server last used, such as the precompiled header. */
function aidFlags({ aids }, step) {
  const cache = join(userCacheFolder(), "tools", "languages");
  return aids.flatMap((aid) => {
    const [folder] = readdirSync(cache)
      .filter((name) => new RegExp(`^${aid.name}-[0-9a-f]+$`).test(name))
      .map((name) => join(cache, name))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    return folder ? aid[step].map((flag) => filled(flag, { aid: folder })) : [];
  });
}

/** Past any version manager's wrapper, as the judge goes. */
function toolOf({ id, toolchain }) {
  return id === "python3" ? String(execFileSync(toolchain.program, toolchain.ask)).trim() : toolchain.program;
}

function writeScript(folder, definition, text, problem) {
  const source = `main${definition.extensions[0]}`;
  const values = { tool: toolOf(definition), program: folder, source, sources: source };
  const line = (step) =>
    definition[step]
      .flatMap((word) => (word === "{aids}" ? aidFlags(definition, step) : filled(word, values)))
      .map(quoted)
      .join(" ");
  const runs = TESTS.map(
    (_, test) => `${line("run")} < ${quoted(join(problem, `${test}.in`))} > ${test}.out`,
  );
  mkdirSync(folder);
  writeFileSync(join(folder, source), text);
  writeFileSync(join(folder, "script"), [`cd ${quoted(folder)}`, line("compile"), ...runs].join("\n"));
}

async function bareSeconds(programs, problem) {
  const definitions = await readDefinitions();
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  try {
    const folders = programs.map(({ language, source }, index) => {
      const folder = join(scratch, String(index));
      writeScript(
        folder,
        definitions.find(({ id }) => id === language),
        source,
        problem,
      );
      return folder;
    });
    const start = performance.now();
    const running = promisify(execFile)("xargs", ["-0", "-n1", "-P", CORES, "sh", "-e"]);
    running.child.stdin.end(folders.map((folder) => join(folder, "script")).join("\0"));
    await running;
    const seconds = (performance.now() - start) / 1000;
    for (const folder of folders)
      if (TESTS.some(({ ans }, test) => readFileSync(join(folder, `${test}.out`), "utf8") !== ans))
        throw new Error("A bare run gave a wrong answer");
    return seconds;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** The end is read from the database, so that asking for it is no part of the server's work. */
async function judgedSeconds({ api, db }, programs) {
  const start = performance.now();
  const ids = [];
  for (const { language, source } of programs)
    ids.push((await api("POST", `/problems/${PROBLEM}/submissions`, { language, source })).id);
  while (db.get("SELECT 1 FROM jobs")) await sleep(40);
  const seconds = (performance.now() - start) / 1000;
  if (ids.some((id) => latestResult(db, id).result.verdict !== "AC"))
    throw new Error("A right program was not accepted");
  return seconds;
}

export default function measure() {
  let dataFolder;
  let problem;
  const compare = async (server) => {
    await judgedSeconds(server, programsOf(ROUNDS));
    const [judged, bare] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      judged.push(await judgedSeconds(server, programsOf(round)));
      bare.push(await bareSeconds(programsOf(round), problem));
    }
    const name = `${PROGRAMS} programs on ${TESTS.length} tests, against the same compiles and runs bare`;
    return [{ name, measured: median(judged), baseline: median(bare), unit: "s", target: 1 / 0.9 }];
  };
  const prepare = (data) => {
    dataFolder = data;
    problem = writeProblem(data);
  };
  const beside = (server) => withSite(dataFolder, ({ db }) => compare({ ...server, db }));
  return withServer(beside, prepare, ["--judges", CORES]);
}
