// Runs every benchmark in this folder, or those named: npm run bench -- solvers compare
// Each file's default export returns rows of {name, measured, baseline?, unit, target?}.
// With a baseline, the target is the largest allowed ratio; without, the largest allowed figure.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.slice(0, -3));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const figure = (value) => String(Number(value.toPrecision(3)));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| benchmark | measured | baseline | ratio | target | met |\n|---|---|---|---|---|---|");
for (const benchmark of chosen) {
  const { default: measure } = await import(`./${benchmark}.js`);
  for (const { name, measured, baseline, unit, target } of await measure()) {
    const relative = baseline !== undefined;
    const judged = relative ? measured / baseline : measured;
    const met = target === undefined || judged <= target;
    if (!met) process.exitCode = 1;
    const cells = [
      name,
      `${figure(measured)} ${unit}`,
      relative ? `${figure(baseline)} ${unit}` : "",
      relative ? `${figure(judged)}×` : "",
      target === undefined ? "" : `≤ ${figure(target)}${relative ? "×" : ` ${unit}`}`,
      target === undefined ? "" : met ? "yes" : "NO",
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
