import { existsSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { descendants, livingProcess } from "../support/processes.js";
import { onEveryHost } from "./support/hosts.js";

const COMPILER = { mayStartProcesses: true };
const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 20 });
const expectGone = (processes) =>
  eventually(() => expect(processes.filter(({ pid }) => livingProcess(pid))).toEqual([]));

/** Starts a command of two processes, and waits until both are there. */
async function startFamily(server) {
  const outcome = server.use("family", 25_000, COMPILER).catch((error) => error);
  const processes = await eventually(() => {
    const found = descendants(server.child.pid);
    expect(found.filter(({ name }) => name === "use")).toHaveLength(2);
    return found;
  });
  return { outcome, processes };
}

onEveryHost((host) => {
  async function anotherServer() {
    const server = await host.start();
    onTestFinished(() => server.stop());
    return server;
  }

  test("a compiler's orphan ends with it", async () => {
    expect((await host.use("orphan", 25_000, COMPILER)).exitCode).toBe(0);
    expect(descendants(host.child.pid).map(({ name }) => name.slice(0, 10))).toEqual([
      "supervisor",
      "supervisor",
    ]);
  });

  test("nothing outlives a killed server, and the next one removes its files", async () => {
    const server = await anotherServer();
    const { processes } = await startFamily(server);
    server.child.kill("SIGKILL");
    await server.exited;
    await expectGone(processes);
    expect(existsSync(server.workFolder)).toBe(true);
    await anotherServer();
    expect([server.workFolder, host.workFolder].map(existsSync)).toEqual([false, true]);
  });

  test.each([
    ["keeper", 0],
    ["worker", 1],
  ])("when the %s is killed, the run throws, its command ends and the next run works", async (_, index) => {
    const { outcome, processes } = await startFamily(host);
    process.kill(processes[index].pid, "SIGKILL");
    expect((await outcome).message).toContain("The sandbox failed");
    await expectGone(processes);
    expect((await host.use("status", 3)).exitCode).toBe(3);
  });

  test("its own failure is thrown with object and cause, never reported as the program's", async () => {
    await expect(host.run(["{program}/absent"])).rejects.toThrow(/cannot run .*absent: No such file/);
    await expect(host.use("copy", 0, { stdin: `${host.workFolder}/absent` })).rejects.toThrow("cannot open");
    await expect(host.use("status", 0, { outputFile: "../out" })).rejects.toThrow("plain file name");
    await expect(host.use("status\0", 0)).rejects.toThrow("zero byte");
    await expect(host.use("status", 0, { limits: { cpuMs: Number.NaN } })).rejects.toThrow("Not a limit");
    expect((await host.use("status", 0)).exitCode).toBe(0);
  });

  test("background turns go last", async () => {
    const order = [];
    const run = (status, background) =>
      host.use("status", status, { turn: { background } }).then(({ exitCode }) => order.push(exitCode));
    await Promise.all([host.use("sleep", 400), run(1, true), run(2, false), run(3, true), run(4, false)]);
    expect(order).toEqual([2, 4, 1, 3]);
  });

  test("closing ends what runs, refuses what waits and removes the files", async () => {
    const server = await anotherServer();
    const { outcome, processes } = await startFamily(server);
    const waiting = server.use("status", 0).catch((error) => error);
    await server.call("close");
    expect(await outcome).toBeInstanceOf(Error);
    expect((await waiting).message).toContain("closed");
    await expectGone(processes);
    expect(existsSync(server.workFolder)).toBe(false);
  });

  test("an idle sandbox does not keep its process alive", async () => {
    const server = await anotherServer();
    const processes = descendants(server.child.pid);
    server.child.disconnect();
    expect(await server.exited).toEqual([0, null]);
    await expectGone(processes);
  });
});
