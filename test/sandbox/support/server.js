// Stands in for the server, in a process of its own, so that it can be another user or be killed.
import { spawn, spawnSync } from "node:child_process";
import { closeSync, copyFileSync, openSync } from "node:fs";
import { join } from "node:path";
import { Sandbox } from "../../../src/sandbox/sandbox.js";

const id = Number(process.argv[2]);
if (id !== process.getuid()) {
  process.setgroups([]);
  process.setgid(id);
  process.setuid(id);
}

let sandbox;
const calls = {
  async open(options) {
    sandbox = await Sandbox.open(options);
    return sandbox.status;
  },
  async install(programs) {
    const folder = await sandbox.makeFolder();
    for (const [name, from] of Object.entries(programs)) copyFileSync(from, join(folder, name));
    return folder;
  },
  run: (command, turn) => sandbox.run(command, turn),
  converse: (command, partner) => sandbox.converse(command, partner),
  close: () => sandbox.close(),
  unconfined([program, ...args], { cwd, stdin = "/dev/null" }) {
    const input = openSync(stdin, "r");
    const { stdout } = spawnSync(program, args, { cwd, stdio: [input], encoding: "utf8" });
    closeSync(input);
    return stdout.trim();
  },
  startBystander: () => spawn("/bin/sleep", ["60"], { env: { SECRET: "1" }, stdio: "ignore" }).pid,
};

process.on("message", async ({ number, name, args }) => {
  try {
    process.send({ number, value: await calls[name](...args) });
  } catch (error) {
    process.send({ number, error: error.message });
  }
});
