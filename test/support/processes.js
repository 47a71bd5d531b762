import * as fs from "node:fs";

/** The living processes that descend from `ancestor`, parents first. */
export function descendants(ancestor) {
  const all = fs.readdirSync("/proc").filter(Number).map(Number).map(livingProcess).filter(Boolean);
  const below = (pid) =>
    all.filter(({ parent }) => parent === pid).flatMap((one) => [one, ...below(one.pid)]);
  return below(ancestor);
}

export function livingProcess(pid) {
  try {
    const [, name, state, parent] = fs
      .readFileSync(`/proc/${pid}/stat`, "utf8")
      .match(/\((.*)\) (\S) (\d+)/s);
    return state === "Z" ? undefined : { pid, name, parent: Number(parent) };
  } catch {
    return undefined;
  }
}
