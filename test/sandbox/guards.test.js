import { createSocket } from "node:dgram";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Blobs, digestOf } from "../../src/blobs/blobs.js";
import { openPrivateFolder } from "../../src/blobs/private-folder.js";
import { folderWith } from "../support/folders.js";
import { onEveryHost } from "./support/hosts.js";

const COMPILER = { mayStartProcesses: true };
const NODE = [process.execPath, "/usr/share/nodejs"];

function exposeToolchain(host) {
  host.tools = host.folderWith({
    "lib/open": "open",
    "lib/assay/problems/answer": "secret",
    "lib/assay/runtime/open": "open",
    victim: "kept",
  });
  fs.symlinkSync("assay/problems", join(host.tools, "lib/shortcut"));
  return {
    toolchains: [
      ...NODE,
      host.tools,
      join(host.tools, "lib/assay/runtime"),
      join(host.cacheFolder, "headers"),
    ],
    hidden: [join(host.tools, "lib/assay"), join(host.tools, "later")],
  };
}

onEveryHost((host) => {
  /** Neither a program nor a compiler can, though the same user can outside. */
  async function expectGuarded(what, target, commands = [{}, COMPILER]) {
    for (const command of commands) expect(await host.reach(what, target, command)).toBe("refused");
    expect(await host.reachUnconfined(what, target)).toBe("done");
  }

  test.each(["read", "write", "remove", "rename", "hard-link", "truncate", "open-truncating"])(
    "cannot %s a file outside",
    (what) => expectGuarded(what, join(host.folderWith({ answer: "secret" }), "answer")),
  );

  test("cannot list or add to a folder outside", async () => {
    await expectGuarded("list", host.folderWith());
    await expectGuarded("create", join(host.folderWith(), "new"));
  });

  test("cannot find a stored file by guessing its content", async () => {
    const placeInNewStore = (store = folderWith()) =>
      relative(store, new Blobs(openPrivateFolder(store)).path(digestOf("42\n")));
    const place = placeInNewStore();
    const store = host.folderWith({ [place]: "42\n" });
    const find = (path) => host.reach("find", join(store, path));
    // The whole path would tell, so all rests on the part that another store does not share.
    expect(await find(place)).toBe(host.tier === "landlock" ? "done" : "refused");
    expect(await find(placeInNewStore())).toBe("refused");
    await expectGuarded("list", join(store, "private"));
  });

  test.each([
    ["chmod", "mode"],
    ["utime", "mtimeMs"],
  ])("%s changes nothing", async (what, property) => {
    const file = join(host.folderWith({ answer: "secret" }), "answer");
    const before = fs.statSync(file)[property];
    await host.reach(what, file);
    expect(fs.statSync(file)[property]).toBe(before);
    await host.reachUnconfined(what, file);
    expect(fs.statSync(file)[property]).not.toBe(before);
  });

  test("reads a toolchain in a private folder, but cannot change it or its own program", async () => {
    expect(await host.reach("read", join(host.tools, "victim"))).toBe("done");
    await expectGuarded("write", join(host.tools, "victim"));
    await expectGuarded("open-truncating", join(host.tools, "victim"));
    expect(await host.reach("create", "{program}/note")).toBe("refused");
    expect(await host.reach("create", "note")).toBe("done");
  });

  test("runs Node, which needs threads and probes for much that is refused", async () => {
    const stdin = join(host.folderWith({ input: "1 2" }), "input");
    const script = 'fs.writeFileSync("/dev/stdout", fs.readFileSync("/dev/stdin"))';
    const { output, stderr } = await host.run([process.execPath, "-e", script], { stdin });
    expect([String(output.head), String(stderr)]).toEqual(["1 2", ""]);
  });

  test("sees what is put in a cached toolchain later", async () => {
    const header = join(host.cacheFolder, "headers", "late.h");
    fs.writeFileSync(header, "late", { mode: host.uid === 0 ? 0o600 : 0o644 });
    expect(await host.reach("read", header)).toBe("done");
  });

  test("a hidden folder stays hidden inside an exposed one", async () => {
    fs.mkdirSync(join(host.tools, "later"));
    fs.writeFileSync(join(host.tools, "later/answer"), "secret");
    for (const path of ["lib/assay/problems/answer", "lib/shortcut/answer", "later/answer"]) {
      await expectGuarded("read", join(host.tools, path));
    }
    for (const path of ["lib/open", "lib/assay/runtime/open"]) {
      expect(await host.reach("read", join(host.tools, path))).toBe("done");
    }
  });

  test("cannot see another program, even the one that ran just before", async () => {
    const other = await host.call("install", { source: join(host.tools, "lib/open") });
    const read = (path, programFolder) => host.run(["/bin/cat", path], { programFolder });
    expect(String((await read("{program}/source", other)).output.head)).toBe("open");
    for (const path of ["/program/source", join(other, "source")]) {
      expect((await read(path, undefined)).exitCode).toBe(1);
      expect(await host.reach("read", path)).toBe("refused");
    }
    await expect(read("{program}/victim", host.tools)).rejects.toThrow("makeFolder");
  });

  test.each(["/dev/stdin", "/proc/self/fd/0"])("%s is no way back to the test file", async (path) => {
    const stdin = join(host.folderWith({ input: "1 2" }), "input");
    expect(await host.reach("read", path, { stdin })).toBe("done");
    expect(await host.reach("write", path, { stdin })).toBe("refused");
    expect(fs.readFileSync(stdin, "utf8")).toBe("1 2");
    const { output, exitCode } = await host.run(["/bin/readlink", "-m", path], { stdin });
    expect([exitCode, output.head.includes(stdin)]).toEqual([0, false]);
    expect(await host.reachUnconfined("write", path, { stdin })).toBe("done");
  });

  test("reaches no socket", async () => {
    const path = join(host.folderWith(), "socket");
    const listeners = [
      createServer((peer) => peer.destroy()).listen(0, "127.0.0.1"),
      createSocket("udp4").bind(0, "127.0.0.1"),
      createServer((peer) => peer.destroy()).listen({ path, writableAll: true }),
    ];
    onTestFinished(() => listeners.map((listener) => listener.close()));
    await Promise.all(listeners.map((listener) => once(listener, "listening")));
    await expectGuarded("tcp", listeners[0].address().port);
    await expectGuarded("udp", listeners[1].address().port);
    await expectGuarded("unix", path);
    await expectGuarded("pair-send");
  });

  test.each(["fork", "spawn"])("only a compiler can %s", async (what) => {
    expect(await host.reach(what)).toBe("refused");
    expect(await host.reach(what, "", COMPILER)).toBe("done");
  });

  test.each(["new-session", "new-group"])("a compiler's child cannot slip into a %s", (what) =>
    expectGuarded(what, "", [COMPILER]),
  );

  test("cannot signal, read or slow another process", async () => {
    const bystander = await host.call("startBystander");
    onTestFinished(() => process.kill(bystander));
    for (const what of [
      "kill",
      "tgkill",
      "sigqueue",
      "own-signals",
      "prlimit",
      "renice",
      "environ",
      "cmdline",
    ]) {
      await expectGuarded(what, bystander);
    }
    await expectGuarded("signal-parent");
  });

  test.each(["memfd", "shared-map", "shared-zero", "system-v", "big-pipe", "nameless-file", "unshare"])(
    "is refused %s",
    (what) => expectGuarded(what),
  );

  test("reserves vast address space only when allowed", async () => {
    expect(await host.reach("reserve")).toBe("refused");
    expect(await host.reach("reserve", "", { anyAddressSpace: true })).toBe("done");
  });

  test("inherits no open file and no environment, and is not root", async () => {
    expect(await host.reach("inherited-file")).toBe("refused");
    const shell = async (script) => String((await host.run(["/bin/sh", "-c", script])).output.head).trim();
    expect(await shell('exec 3</dev/null "{program}/reach" inherited-file')).toBe("done");
    expect(Number(await shell("exec id -u"))).toBeGreaterThan(0);
    const { output } = await host.run(["/usr/bin/env"], { env: { OWN: "1" } });
    expect(String(output.head).match(/^\w+/gm)).toEqual(["PATH", "OPENSSL_CONF", "HOME", "TMPDIR", "OWN"]);
  });

  test("leaves nothing for the next command", async () => {
    const list = async (script) => String((await host.run(["/bin/sh", "-c", script], COMPILER)).output.head);
    expect(await list("echo 1 > note; touch -d @0 .; ls -A")).toBe("note\n");
    expect(await list("ls -A")).toBe("");
    await host.use("deep", 600);
    expect(await list("ls -A")).toBe("");
  });

  test.each(["symlink", "fifo", "folder"])(
    "a %s is neither taken as the output nor followed",
    async (what) => {
      const secret = join(host.folderWith({ answer: "secret" }), "answer");
      const keepIn = host.folderWith();
      const result = await host.run(["{program}/reach", what, secret], {
        ...COMPILER,
        outputFile: "out",
        keepIn,
      });
      expect([result.exitCode, result.output]).toEqual([0, undefined]);
      expect(fs.readdirSync(keepIn)).toEqual(what === "folder" ? ["out"] : []);
      expect(await host.reachUnconfined(what, secret)).toBe("done");
    },
  );
}, exposeToolchain);
