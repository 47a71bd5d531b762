// Brings a checkout to a runnable state. Plain JavaScript, because nothing is installed yet.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

function modifiedAt(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm rewrites its own copy of the lock file at the end of every install.
const installedAt = modifiedAt("node_modules/.package-lock.json");
// `prepare` also runs at the end of an install, which must not start another.
const neededSince = process.env.npm_lifecycle_event === "prepare" ? 1 : modifiedAt("package-lock.json");

if (installedAt < neededSince) {
  console.error("Installing dependencies. The first time, this can take a few minutes.");
  // A global install from git prepares a throwaway clone, which needs no native build,
  // and hands its own settings down to this npm.
  const throwaway =
    process.env.npm_config_global === "true" ? "--global=false --prefix=. --ignore-scripts" : "";
  execSync(`npm ci --include=dev --no-audit --no-fund ${throwaway}`, {
    cwd: fileURLToPath(root),
    stdio: ["ignore", process.stderr, process.stderr],
  });
}

await import("./build.js");
