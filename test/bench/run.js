// Runs every benchmark in this folder, or those named: npm run bench -- solvers compare
// Each file's default export returns rows of {name, measured, baseline?, unit, target?, least?}.
// With a baseline, the target is the largest allowed ratio; without, the largest allowed figure.
// `least` is the smallest allowed figure. The words after the names are passed on: npm run bench -- patterns FOLDER
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.slice(0, -3));
const words = process.argv.slice(2);
const firstOther = words.findIndex((word) => !all.includes(word));
const args = firstOther < 0 ? [] : words.splice(firstOther);
const chosen = words.length > 0 ? words : all;
if (args.length > 0 && !["patterns", "failing-calls"].includes(words.at(-1))) {
  console.error(`There is no benchmark named ${args[0]}. Choose from: ${all.join(", ")}`);
  process.exit(2);
}
const figure = (value) => String(Number(value.toPrecision(3)));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log("| benchmark | measured | baseline | ratio | target | met |\n|---|---|---|---|---|---|");
for (const benchmark of chosen) {
  const { default: measure } = await import(`./${benchmark}.js`);
  for (const { name, measured, baseline, unit, target, least } of await measure(args)) {
    const relative = baseline !== undefined;
    const judged = relative ? measured / baseline : measured;
    const bound = target ?? least;
    const met = bound === undefined || (bound === target ? judged <= bound : judged >= bound);
    if (!met) process.exitCode = 1;
    const cells = [
      name,
      `${figure(measured)} ${unit}`,
      relative ? `${figure(baseline)} ${unit}` : "",
      relative ? `${figure(judged)}×` : "",
      bound === undefined
        ? ""
        : `${bound === target ? "≤" : "≥"} ${figure(bound)}${relative ? "×" : ` ${unit}`}`,
      bound === undefined ? "" : met ? "yes" : "NO",
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
