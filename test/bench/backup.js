// Backing up, verifying and restoring a site with 1 GiB of tests, and one with 100,000 programs.
import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { blobName } from "../../dist/src/actions/operations/backups/format.js";
import { restore } from "../../dist/src/actions/operations/backups/restore.js";
import { shipped } from "../../dist/src/resources/paths.js";
import { Database } from "../../dist/src/store/database.js";
import { insertSubmission } from "../../dist/src/store/submissions/submissions.js";

const MIB = 2 ** 20;
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const SITES = [
  { name: "1 GiB in 128 files", files: 128, bytes: 8 * MIB },
  { name: "100,000 files of 1 KiB", files: 100_000, bytes: 1024 },
];

/** Each file is digits, like most tests, and is named by a submission. */
async function makeSite(data, { files, bytes }) {
  await restore(shipped("test/fixtures/releases/schema-3.zip"), data);
  const content = Buffer.alloc(bytes).map((_, at) => (at % 10 === 9 ? 32 : 48 + Math.random() * 10));
  const db = new Database(join(data, "assay.db"));
  db.transaction(() => {
    for (let index = 0; index < files; index++) {
      content.write(`${index} `);
      const source = hash("sha256", content);
      const path = join(data, blobName(source));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      const work = { kind: "program", language: "c", source };
      insertSubmission(db, { userId: 3, problemId: 1, attemptId: null, work, createdAt: index });
    }
  });
  db.close();
}

function timed(name, args) {
  const began = performance.now();
  const command = ["--import", PRINT_PEAK, shipped("dist/src/cli/main.js"), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return [
    { name, measured: (performance.now() - began) / 1000, unit: "s" },
    { name: `${name}, peak memory`, measured: stdout.match(/(\d+)\n$/)[1] / 1024, unit: "MiB" },
  ];
}

export default async function measure() {
  const rows = [];
  for (const site of SITES) {
    const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
    const [data, file, restored] = ["data", "site.zip", "restored"].map((name) => join(scratch, name));
    try {
      await makeSite(data, site);
      rows.push(
        ...timed(`backup, ${site.name}`, ["backup", file, "--data", data]),
        { name: `backup, ${site.name}, size`, measured: statSync(file).size / MIB, unit: "MiB" },
        ...timed(`verify, ${site.name}`, ["restore", file, "--verify"]),
        ...timed(`restore, ${site.name}`, ["restore", file, "--data", restored]),
      );
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  return rows;
}
