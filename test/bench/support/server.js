import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { shipped } from "../../../dist/src/resources/paths.js";

const MAIN = shipped("dist", "src", "cli", "main.js");

function memoryMiB(pid, field) {
  return readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] / 1024;
}

/** Runs `work` beside a real `assay serve` on a new data folder, which `prepare` may fill first. */
export async function withServer(work, prepare = () => {}, flags = []) {
  const data = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const assay = (args, input) =>
    execFileSync(process.execPath, [MAIN, ...args, "--data", data], { input, stdio: "pipe" }).toString();
  await prepare(data);
  assay(["user", "add", "student1"], "a long password");
  const token = assay(["token", "create", "student1"]).trim();
  const child = spawn(
    process.execPath,
    [
      MAIN,
      "serve",
      "--no-first-steps",
      "--port",
      "0",
      "--submissions-per-minute",
      "0",
      "--data",
      data,
      ...flags,
    ],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  try {
    const [url] = String((await once(child.stdout, "data"))[0]).match(/http:[/\d.:]+/);
    while (!(await fetch(`${url}/healthz`)).ok) await sleep(100);
    return await work({
      url,
      assay,
      pid: child.pid,
      async api(method, path, body) {
        const headers = { Authorization: `Bearer ${token}` };
        const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
        if (!response.ok) throw new Error(await response.text());
        return response.json();
      },
      residentMiB: () => memoryMiB(child.pid, "VmRSS"),
      peakMiB: () => memoryMiB(child.pid, "VmHWM"),
    });
  } finally {
    child.kill();
    await once(child, "close");
    rmSync(data, { recursive: true, force: true });
  }
}
