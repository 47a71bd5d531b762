import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { descendants, livingProcess } from "../support/processes.js";
import { LIMITS, onEveryHost } from "./support/hosts.js";

const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 20 });
const shell = (script, { limits, ...rest } = {}) => ({
  argv: ["/bin/sh", "-c", script],
  env: {},
  limits: { ...LIMITS, ...limits },
  passing: [0],
  ...rest,
});
const FLOOD = 'i=0; while [ $i -lt 300 ]; do printf "%01000d\\n" 0 || exit 9; i=$((i + 1)); done';

onEveryHost((host) => {
  const talk = (own, partner, server = host) =>
    server.call("converse", ...[own, partner].map((side) => (side.argv ? side : shell(side))));

  test("two commands talk in one slot, also by the streams' names, while others wait for it", async () => {
    const double = "read n < /dev/stdin; echo $((2 * n)) > /dev/stdout";
    const pairs = [1, 2, 3].map((n) => talk(double, `echo ${n}; read m; exit $m`));
    const alone = host.run(["/bin/echo", "alone"]);
    expect((await Promise.all(pairs)).map(([, partner]) => partner.exitCode)).toEqual([2, 4, 6]);
    expect(String((await alone).output.head)).toBe("alone\n");
  });

  test("input ends when the other command has, and it is known which ended first", async () => {
    expect(await talk("read n || exit 5", "exit 0")).toMatchObject([
      { exitCode: 5, dialogue: { partnerFirst: true } },
      { exitCode: 0 },
    ]);
    expect(await talk("exit 5", "read n || exit 6")).toMatchObject([
      { exitCode: 5, dialogue: { partnerFirst: false } },
      { exitCode: 6 },
    ]);
  });

  test("a partner may close its output and read on", async () => {
    const [, partner] = await talk(
      "while read n; do last=$n; done; echo $last",
      "echo 7; exec >&-; read m; exit $m",
    );
    expect(partner.exitCode).toBe(7);
  });

  test("writing to a command that has ended neither fails nor blocks", async () => {
    const exits = (runs) => runs.map(({ exitCode }) => exitCode);
    for (const transcribed of [false, true]) {
      expect(exits(await talk("exit 0", shell(`read n; ${FLOOD}`, { transcribed })))).toEqual([0, 0]);
      expect(exits(await talk(`read n; ${FLOOD}`, shell("exit 0", { transcribed })))).toEqual([0, 0]);
    }
  });

  test("a transcript holds what both said, and passes on more than a pipe holds", async () => {
    const transcribed = (script) => shell(script, { transcribed: true });
    const [, short] = await talk(
      "read a; read b; printf $a$b; read c",
      transcribed("echo 1; echo 2; exec >&-; read n; exit $n"),
    );
    expect([String(short.transcript.head), short.exitCode]).toEqual(["< 1\n< 2\n> 12", 12]);
    const [own, long] = await talk(FLOOD, transcribed("exec /usr/bin/wc -c >&2"));
    expect([own.exitCode, String(long.stderr)]).toEqual([0, "300300\n"]);
    expect([long.transcript.head.length, long.transcript.bytes]).toEqual([65_536, 300_900]);
  });

  test("two that only write are found jammed, and finish when transcribed", async () => {
    const partner = `${FLOOD}; exec /usr/bin/wc -c >&2`;
    expect((await talk(FLOOD, partner))[1]).toMatchObject({ jammed: true });
    const [own, other] = await talk(FLOOD, shell(partner, { transcribed: true }));
    expect([own.exitCode, other.jammed, String(other.stderr)]).toEqual([0, undefined, "300300\n"]);
  });

  test("a partner that fails stops the other", async () => {
    const [own] = await talk("while :; do :; done", "exit 1");
    expect([own.exceeded, own.exitCode, own.signal, own.dialogue.partnerFirst]).toEqual([
      undefined,
      undefined,
      undefined,
      true,
    ]);
  });

  test("two that wait for each other are stopped by the clock", async () => {
    const [own, partner] = await talk(shell("read n", { limits: { wallMs: 100 } }), "read n || exit 6");
    expect([own.exceeded, own.dialogue.partnerFirst, partner.exitCode]).toEqual(["wall", false, 6]);
  });

  test("the partner's files and the supervisors' socket are out of reach", async () => {
    const from = join(host.folderWith({ input: "secret\n" }), "input");
    const look =
      'read path; for file in input "$path"; do true < "$file" && exit 1; done; true >&3 && exit 2; echo done';
    const partner = shell('read word < input; echo "$PWD/input"; read n; echo $word $n >&2', {
      files: [{ name: "input", from }],
    });
    const [own, other] = await talk(look, partner);
    expect([own.exitCode, String(other.stderr)]).toEqual([0, "secret done\n"]);
  });

  test("a command that cannot start is thrown, and the slot works again", async () => {
    const missing = { ...shell(""), argv: ["/bin/missing"] };
    await expect(talk("read n", missing)).rejects.toThrow(/sandbox failed/);
    await expect(talk(missing, "read n")).rejects.toThrow(/sandbox failed/);
    expect((await talk("echo 3", "read n; exit $n"))[1].exitCode).toBe(3);
    expect(descendants(host.child.pid)).toHaveLength(4);
  });

  test("neither command outlives a killed server", async () => {
    const server = await host.start();
    onTestFinished(() => server.stop());
    void talk("read n", "read n", server).catch(() => {});
    const processes = await eventually(() => {
      const found = descendants(server.child.pid);
      expect(found.filter(({ name }) => name === "sh")).toHaveLength(2);
      return found;
    });
    server.child.kill("SIGKILL");
    await server.exited;
    await eventually(() => expect(processes.filter(({ pid }) => livingProcess(pid))).toEqual([]));
  });
});
