// The processor time of the small commands, beside that of a Node that does nothing.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { withTemporaryFolder } from "../../dist/src/files/temporary.js";
import { shipped } from "../../dist/src/resources/paths.js";

const MAIN = shipped("dist", "src", "cli", "main.js");
const RUNS = 7;
const TIMED = 'TIMEFORMAT="%U %S"; time "$@" >/dev/null 2>&1';

/** The median of user and system time together, which a busy machine disturbs less than the clock's. */
function processorMs(args, options) {
  const times = Array.from({ length: RUNS }, () => {
    const { status, stderr } = spawnSync("bash", ["-c", TIMED, "-", process.execPath, ...args], options);
    if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}`);
    const [user, system] = String(stderr).split(" ").map(Number);
    return (user + system) * 1000;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

export default function measure() {
  return withTemporaryFolder(async (cwd) => {
    const env = { PATH: process.env.PATH, ASSAY_CACHE: join(cwd, "cache") };
    const addUser = [MAIN, "user", "add", "teacher", "--data", "site"];
    execFileSync(process.execPath, addUser, { cwd, env, input: "a long password", stdio: "pipe" });
    const options = { cwd, env, input: "3 7\n" };
    const baseline = processorMs(["-e", "0"], options);
    return [
      ["--version", 3],
      ["--help", 3],
      ["solve two-coins -"],
      ["validate two-coins -"],
      ["user list --data site"],
      ["token create teacher --data site"],
    ].map(([line, target]) => ({
      name: `assay ${line}`,
      measured: processorMs([MAIN, ...line.split(" ")], options),
      baseline,
      unit: "ms",
      target,
    }));
  });
}
