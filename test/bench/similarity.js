import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { compareClass } from "../../dist/src/actions/courses/similar/compare.js";
import { Blobs } from "../../dist/src/blobs/blobs.js";
import { WorkPool } from "../../dist/src/pool/work-pool.js";
import { madeUpProgram } from "../support/similar.js";

const LARGEST = 256 * 1024;
const filling = (piece) => piece.repeat(LARGEST / piece.length);
const ODD = ["(", "x = x + 1\n", "[1,", "if x:\n ", "@ $ ? "].map(filling);

const CASES = [
  { name: "500 programs of 80 lines", students: 500, each: 1, source: (seed) => madeUpProgram(seed, 80) },
  {
    name: "2 programs of 80 lines from each of 500 students",
    students: 500,
    each: 2,
    source: (seed) => madeUpProgram(seed, 80),
  },
  {
    name: "500 programs, 25 of them 256 KiB and odd",
    students: 500,
    each: 1,
    source: (seed) => (seed % 20 === 2 ? ODD[((seed - 2) / 20) % ODD.length] : madeUpProgram(seed, 80)),
  },
];

async function timed(pool, { name, students, each, source }) {
  const programs = [];
  for (let id = 0; id < students * each; id++) {
    // The last program is a copy of the first.
    const text = source(id % (students * each - 1));
    programs.push({
      submissionId: id,
      userId: id % students,
      language: "python3",
      source: await pool.blobs.put(text),
    });
  }
  const delay = monitorEventLoopDelay();
  const start = performance.now();
  delay.enable();
  const work = { programs, dialects: { python3: { names: ["py"], starter: "" } }, given: [] };
  const { pairs } = await compareClass(pool, work, () => {});
  delay.disable();
  if (!pairs.some(({ submissionIds: [one, other] }) => one === 0 && other === programs.length - 1))
    throw new Error(`The copy among ${name} was missed.`);
  return [
    { name: `Compare ${name}`, measured: (performance.now() - start) / 1000, unit: "s", target: 10 },
    { name: "The site's longest pause meanwhile", measured: delay.max / 1e6, unit: "ms", target: 100 },
  ];
}

/** Ranking a class's programs by similarity, from their files and with the thread's start. */
export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const pool = new WorkPool({ blobs: new Blobs(folder), cacheFolder: folder });
  try {
    const rows = [];
    for (const each of CASES) rows.push(...(await timed(pool, each)));
    return rows;
  } finally {
    await pool.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
