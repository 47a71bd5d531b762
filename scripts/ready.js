// Brings a checkout to a runnable state. Plain JavaScript, because nothing is installed yet.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

function modifiedAt(path) {
  return statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm rewrites its own copy of the lock file at the end of every install.
if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  console.error("Installing dependencies. The first time, this can take a few minutes.");
  execSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: fileURLToPath(root),
    stdio: ["ignore", process.stderr, process.stderr],
  });
}

await import("./build.js");
