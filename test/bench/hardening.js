// Each bundled package, cut down to its samples, is hardened against its own wrong answers.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shipped } from "../../dist/src/resources/paths.js";

const CUT = /\/(data\/secret|assay\.yaml)$/;

function assay(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [shipped("dist", "src", "cli", "main.js"), ...args],
    { encoding: "utf8" },
  );
  if (status !== 0 && status !== 1) throw new Error(`assay ${args[0]} failed: ${stderr}`);
  return stdout;
}

function rowsFor(slug, scratch) {
  const [bare, mended, found] = [slug, `${slug}-mended`, `${slug}-found`].map((name) => join(scratch, name));
  cpSync(shipped("problems", slug), bare, { recursive: true, filter: (path) => !CUT.test(path) });
  const wrong = join(bare, "submissions", "wrong_answer");
  const sources = readdirSync(wrong).map((file) => join(wrong, file));

  const start = performance.now();
  const { tests, leftOut } = JSON.parse(assay("harden", bare, ...sources, "--out", found, "--json"));
  const seconds = (performance.now() - start) / 1000;

  // The judge, not the search, says whether the tests that came back do their job.
  const answered = join(mended, "data", "secret");
  cpSync(join(bare, "data"), join(mended, "data"), { recursive: true });
  mkdirSync(answered);
  for (const [index, { file }] of tests.entries()) {
    cpSync(file, join(answered, `${index}.in`));
    writeFileSync(join(answered, `${index}.ans`), assay("solve", shipped("problems", slug), file));
  }
  const settings = readFileSync(join(bare, "problem.yaml"), "utf8");
  writeFileSync(join(mended, "problem.yaml"), settings.replace(/^type:.*/m, "type: pass-fail"));
  cpSync(join(mended, "data", "sample", "test_group.yaml"), join(answered, "test_group.yaml"));
  const accepted = sources.filter((source) => !leftOut.some((left) => left.source === source));
  const survivors = accepted.filter((source) => !rejects(mended, source));
  for (const source of survivors) console.error(`${source} survived`);

  return [
    {
      name: `${slug}: survivors of the ${accepted.length} wrong answers that pass the samples`,
      measured: survivors.length,
      unit: "programs",
      target: 0,
    },
    { name: `${slug}: tests brought back`, measured: tests.length, unit: "tests" },
    { name: `${slug}: hardening`, measured: seconds, unit: "s" },
  ];
}

function rejects(folder, source) {
  return ["WA", "RE", "TLE", "MLE", "OLE"].includes(
    JSON.parse(assay("judge", folder, source, "--json")).verdict,
  );
}

export default function measure() {
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  try {
    return readdirSync(shipped("problems"))
      .filter((name) => name !== "first-steps")
      .flatMap((slug) => rowsFor(slug, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
