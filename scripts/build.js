// Compiles the server file by file and bundles the browser code, all into dist/.
// It is quick enough to run every time, and touches only the files that changed.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));

function filesUnder(folder) {
  return fs
    .readdirSync(join(root, folder), { recursive: true })
    .map((name) => join(root, folder, name))
    .filter((path) => fs.statSync(path, { throwIfNoEntry: false })?.isFile());
}

function replaceIfChanged({ path, contents }) {
  if (fs.existsSync(path) && fs.readFileSync(path).equals(contents)) return;
  fs.mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.draft`;
  fs.writeFileSync(draft, contents, { mode: path.endsWith("main.js") ? 0o755 : 0o644 });
  fs.renameSync(draft, path);
}

const shared = { absWorkingDir: root, format: "esm", write: false, logLevel: "warning" };
const clientFolder = join(root, "src", "client");

const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: [...filesUnder("src"), ...filesUnder("workers")].filter(
      (path) => /(?<!\.d)\.ts$/.test(path) && !path.startsWith(clientFolder),
    ),
    outbase: ".",
    outdir: "dist",
    platform: "node",
    target: "node20",
  }),
  build({
    ...shared,
    entryPoints: ["src/client/site.ts", "src/client/style.css"],
    outdir: "dist/public",
    bundle: true,
    splitting: true,
    minify: true,
    target: "es2022",
  }),
]);

const outputs = builds.flatMap((result) => result.outputFiles);
outputs.forEach(replaceIfChanged);

const current = new Set(outputs.map((output) => output.path));
for (const path of filesUnder("dist")) {
  if (!current.has(path) && !path.endsWith(".draft")) fs.rmSync(path, { force: true });
}
