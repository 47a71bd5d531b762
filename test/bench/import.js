// Importing over HTTP, against `unzip` and `sha256sum` on the same zip. IMPORT_MIB shrinks the large package.
import { execFileSync, spawn } from "node:child_process";
import { randomFillSync } from "node:crypto";
import { once } from "node:events";
import {
  createReadStream,
  createWriteStream,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import yazl from "yazl";
import { withServer } from "./support/server.js";

const MIB = 1024 * 1024;
const LARGE_MIB = Number(process.env.IMPORT_MIB ?? 1024);
const PACKAGES = [
  { name: `${LARGE_MIB} MiB of tests`, tests: LARGE_MIB / 8, inputBytes: 8 * MIB },
  { name: "5,000 tests of 10 KiB", tests: 5000, inputBytes: 10 * 1024 },
];
const TICKS_PER_SECOND = 100;

/** Lines of random nine-digit numbers. */
function numbers(size) {
  const bytes = randomFillSync(Buffer.allocUnsafe(size));
  for (let at = 0; at < size; at++) bytes[at] = at % 10 === 9 ? 10 : 48 + (bytes[at] % 10);
  bytes[size - 1] = 10;
  return bytes;
}

async function writePackage(path, { tests, inputBytes }) {
  const zip = new yazl.ZipFile();
  zip.addBuffer(Buffer.from("name: Large\n"), "problem.yaml");
  zip.addBuffer(Buffer.from("1\n"), ".timelimit");
  zip.addBuffer(Buffer.from("Add the numbers.\n"), "problem_statement/problem.en.md");
  for (let test = 0; test < tests; test++) {
    for (const [extension, size] of Object.entries({ in: inputBytes, ans: 20 })) {
      zip.addReadStreamLazy(`data/secret/${test}.${extension}`, { compressionLevel: 1 }, (provide) =>
        provide(null, Readable.from([numbers(size)])),
      );
    }
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}

/** Of a process with its finished children, or of the children alone. */
function cpuSeconds(pid, from = 11) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return fields.slice(from, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
}

async function timed(cpu, work) {
  execFileSync("sync");
  const [start, before] = [performance.now(), cpu()];
  await work();
  return { seconds: (performance.now() - start) / 1000, cpu: cpu() - before };
}

async function unzipAndHash(zip, folder) {
  const script = 'unzip -q "$0" -d "$1" && find "$1" -type f -exec sha256sum {} +';
  const [status] = await once(spawn("sh", ["-c", script, zip, folder], { stdio: "ignore" }), "close");
  if (status !== 0) throw new Error("This benchmark needs unzip and sha256sum");
}

async function upload(url, token, zip) {
  const boundary = "----AssayBenchmarkBoundary7MA4YWxkTrZu0gW";
  const head = `--${boundary}\r\nContent-Disposition: form-data; name="files"; filename="large.zip"\r\n\r\n`;
  const tail = `\r\n--${boundary}--\r\n`;
  const headers = {
    Authorization: `Bearer ${token}`,
    "Content-Type": `multipart/form-data; boundary=${boundary}`,
    "Content-Length": head.length + statSync(zip).size + tail.length,
  };
  const sending = request(`${url}/api/v1/imports`, { method: "POST", headers });
  const answered = once(sending, "response");
  await pipeline(async function* () {
    yield head;
    yield* createReadStream(zip, { highWaterMark: MIB });
    yield tail;
  }, sending);
  const [response] = await answered;
  const body = await text(response);
  if (response.statusCode !== 201) throw new Error(body);
  return JSON.parse(body).results[0];
}

async function slowestPageDuring(url, work) {
  let [slowest, isDone] = [0, false];
  const watching = async () => {
    while (!isDone) {
      const start = performance.now();
      await (await fetch(url)).text();
      slowest = Math.max(slowest, performance.now() - start);
      await sleep(100);
    }
  };
  const watched = watching();
  try {
    await work();
  } finally {
    isDone = true;
  }
  await watched;
  return slowest;
}

async function measurePackage({ url, pid }, token, shape) {
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const zip = join(scratch, "large.zip");
  try {
    await writePackage(zip, shape);
    const plain = await timed(
      () => cpuSeconds("self", 13),
      () => unzipAndHash(zip, join(scratch, "plain")),
    );
    // Starts the peak of resident memory afresh.
    writeFileSync(`/proc/${pid}/clear_refs`, "5");
    let ours;
    const slowest = await slowestPageDuring(url, async () => {
      ours = await timed(
        () => cpuSeconds(pid),
        async () => {
          const { tests } = await upload(url, token, zip);
          if (tests !== shape.tests) throw new Error(`${tests} tests were imported`);
        },
      );
    });
    const peak = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
    const name = `import ${shape.name}`;
    return [
      { name, measured: ours.seconds, baseline: plain.seconds, unit: "s", target: 2 },
      { name: `${name}, CPU time`, measured: ours.cpu, baseline: plain.cpu, unit: "s" },
      { name: `${name}, server's peak memory`, measured: peak, unit: "MiB", target: 300 },
      { name: `${name}, slowest page meanwhile`, measured: slowest, unit: "ms" },
    ];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export default function measure() {
  return withServer(async (server) => {
    server.assay(["user", "add", "teacher", "--role", "instructor"], "a long password");
    const token = server.assay(["token", "create", "teacher"]).trim();
    await (await fetch(server.url)).text();
    const rows = [];
    for (const shape of PACKAGES) rows.push(...(await measurePackage(server, token, shape)));
    return rows;
  });
}
