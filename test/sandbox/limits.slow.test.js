import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { descendants } from "../support/processes.js";
import { onEveryHost } from "./support/hosts.js";

const KIB = 1024;
const COMPILER = { mayStartProcesses: true };
const alphabet = (kib) =>
  Buffer.concat(Array.from({ length: kib }, (_, i) => Buffer.alloc(KIB, 97 + (i % 26))));

onEveryHost((host) => {
  const spilled = () => fs.readdirSync(host.workFolder).filter((name) => name.includes("output"));

  function wholeOutput({ output }) {
    if (!output.path) return output.head;
    const content = fs.readFileSync(output.path);
    fs.rmSync(output.path);
    return content;
  }

  function expectStopped(result, limit) {
    expect([result.exceeded, result.exitCode, result.signal]).toEqual([limit, undefined, undefined]);
  }

  function expectClean(result) {
    expect([result.exceeded, result.exitCode, result.signal]).toEqual([undefined, 0, undefined]);
    return result;
  }

  test("tells an exit status from a signal", async () => {
    expect(await host.use("status", 127)).toMatchObject({ exitCode: 127 });
    expect(await host.use("abort", 0)).toMatchObject({ signal: "SIGABRT" });
  });

  test("limits CPU time in less than whole seconds, over a compiler's whole tree", async () => {
    const limits = { cpuMs: 100 };
    expect(expectClean(await host.use("cpu", 40, { limits })).cpuMs).toBeGreaterThanOrEqual(39);
    expectStopped(await host.use("cpu", 900, { limits }), "cpu");
    expectStopped(await host.use("cpu-tree", 90, { limits, ...COMPILER }), "cpu");
    expect(expectClean(await host.use("cpu-tree", 20, COMPILER)).cpuMs).toBeGreaterThanOrEqual(79);
  });

  test("limits wall time", async () => {
    expectStopped(await host.use("sleep", 20_000, { limits: { wallMs: 50 } }), "wall");
    expect(expectClean(await host.use("sleep", 60)).wallMs).toBeGreaterThanOrEqual(60);
  });

  test("stops the clock of a command that wants a processor, but not for ever", async () => {
    const cpu = fs.readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/)[1];
    const crowded = await host.start();
    onTestFinished(() => crowded.stop());
    for (const { pid } of descendants(crowded.child.pid)) execFileSync("taskset", ["-pc", cpu, String(pid)]);
    const rival = spawn("taskset", ["-c", cpu, "sh", "-c", "while :; do :; done"]);
    onTestFinished(() => rival.kill());
    const { exceeded, wallMs } = await crowded.use("cpu", 9000, { limits: { wallMs: 200 } });
    expect(exceeded).toBe("wall");
    expect(wallMs).toBeGreaterThan(300);
  });

  test("limits resident memory, however it is held", async () => {
    const limits = { memoryKiB: 32 * KIB };
    expectStopped(await host.use("memory", 200, { limits }), "memory");
    expectStopped(await host.use("memory-without-main", 200, { limits }), "memory");
    expectStopped(await host.use("memory-tree", 16, { limits, ...COMPILER }), "memory");
    expectStopped(await host.use("page-tables", 16, { limits: { memoryKiB: 8 * KIB } }), "memory");
    expect((await host.use("memory-briefly", 33, { limits })).exceeded).toBe("memory");
    expect(expectClean(await host.use("memory-briefly", 16, { limits })).memoryKiB).toBeGreaterThan(15 * KIB);
  });

  test("counts neither untouched memory nor the server's", async () => {
    expectClean(await host.use("memory-untouched", 800, { limits: { memoryKiB: 8 * KIB } }));
  });

  test("lets the stack use the memory limit and no more", async () => {
    expect(String(expectClean(await host.use("stack", 50_000)).output.head)).toBe("50000");
    expect((await host.use("stack", 50_000, { limits: { memoryKiB: 32 * KIB } })).exceeded).toBe("memory");
  });

  test.each([0, 64, 65, 1024])("returns %i KiB of output whole, on disk only past 64", async (kib) => {
    for (const [what, outputFile] of [["stdout"], ["file", "out"]]) {
      const result = expectClean(await host.use(what, kib, { outputFile }));
      expect([result.output.bytes, "path" in result.output]).toEqual([kib * KIB, kib > 64]);
      expect(result.output.head.equals(alphabet(Math.min(kib, 64)))).toBe(true);
      expect(wholeOutput(result).equals(alphabet(kib))).toBe(true);
    }
  });

  test("stops too much output, and keeps none of it on disk", async () => {
    expectStopped(await host.use("stdout", 100_000), "output");
    expectStopped(await host.use("stdout", 100_000, { outputFile: "out" }), "output");
    expect((await host.use("stdout", 1, { limits: { outputBytes: KIB - 1 } })).exceeded).toBe("output");
    expect((await host.use("file", 100_000, { outputFile: "out" })).exceeded).toBe("output");
    expect(spilled()).toEqual([]);
  });

  test.each([1, 63, 64, 5000])("keeps the start and the end of %i KiB of stderr", async (kib) => {
    const all = `first${alphabet(kib)}last`;
    const kept = all.length > 64 * KIB ? all.slice(0, 32 * KIB) + all.slice(-32 * KIB) : all;
    expect(String(expectClean(await host.use("stderr", kib)).stderr) === kept).toBe(true);
  });

  test.each(["threads", "processes"])("limits %s", async (what) => {
    const command = { mayStartProcesses: what === "processes" };
    expect(String(expectClean(await host.use(what, 15, command)).output.head)).toBe("15");
    const { output, signal } = await host.use(what, 100, command);
    // Where the kernel cannot refuse the next one, the command is killed.
    expect(["15", "SIGKILL"]).toContain(signal ?? String(output.head));
  });

  test("limits the disk", async () => {
    expect(String(expectClean(await host.use("disk", 2)).output.head)).toBe("1024");
    const full = await host.use("disk", 8);
    const hiddenAway = await host.use("deleted-files", 8);
    for (const { output, signal } of [full, hiddenAway]) {
      expect(signal ?? String(output.head)).toBe(host.tier === "landlock" ? "SIGXFSZ" : "1024");
    }
  });

  test("keeps files only after success, and only within the disk limit", async () => {
    const keepIn = host.folderWith();
    const files = [{ name: "source", from: join(host.folderWith({ text: "code" }), "text") }];
    const script = "mkdir -p a/b && mv source a/b/built";
    await host.run(["/bin/sh", "-c", `${script}; exit 1`], { ...COMPILER, keepIn, files });
    expect((await host.use("sparse-files", 512, { keepIn })).signal).toBe("SIGXFSZ");
    expect(fs.readdirSync(keepIn)).toEqual([]);
    expectClean(await host.run(["/bin/sh", "-c", script], { ...COMPILER, keepIn, files }));
    expect(fs.readFileSync(join(keepIn, "a/b/built"), "utf8")).toBe("code");
  });

  test("gives input that can be reopened, mapped or ignored, and that ends", async () => {
    const large = alphabet(20 * KIB);
    const folder = host.folderWith({ large, small: "1 2\n" });
    const command = { stdin: join(folder, "large"), limits: { outputBytes: large.length } };
    expect(wholeOutput(await host.use("copy", 0, command)).equals(large)).toBe(true);
    expectClean(await host.use("status", 0, command));
    expect(String((await host.use("map-input", 0, { stdin: join(folder, "small") })).output.head)).toBe(
      "1 2\n",
    );
    expect(expectClean(await host.use("copy", 0)).output.bytes).toBe(0);
  });
});
