// Lists the tests of node:test, or runs one of them, and is its reporter.
// src/judge/unit-tests/wire.ts describes what it reads and writes.
const assert = require("node:assert");
const { closeSync, openSync, readFileSync, writeSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

const LONGEST = 2000;
const [mark, order, ...words] = readFileSync(0, "utf8").trim().split("\n");
const names = words.map((digits) => Buffer.from(digits, "hex").toString());
closeSync(0);
openSync("/dev/null", "r");
process.stdout.write = process.stderr.write.bind(process.stderr);
for (const checks of [assert, assert.strict]) Object.freeze(checks);

/** Shared with the stand-in for node:test. With nothing `wanted`, tests are listed. */
const plan = { wanted: order === "run" ? names[0] : undefined, file: "", chosen: undefined, suites: [] };

function local(text) {
  return text.replaceAll(`${pathToFileURL(__dirname)}/`, "").replaceAll(`${__dirname}/`, "");
}

function report(event, ...fields) {
  const digits = fields.map((field) => Buffer.from(String(field).slice(0, LONGEST)).toString("hex"));
  writeSync(1, `\n${[mark, event, ...digits].join(" ")}\n`);
}

/** The lines of the tests and of the submission that a stack names, as [file, line]. */
function placesIn(stack) {
  const frames = String(stack)
    .split("\n")
    .filter((line) => /^ +at /.test(line) && line.includes(`${__dirname}/`));
  return frames
    .map((frame) => /([^ (]+):(\d+):\d+\)?$/.exec(local(frame))?.slice(1) ?? ["assay-"])
    .filter(([file]) => !file.startsWith("assay-"));
}

function described(error) {
  const places = placesIn(error?.stack).map((place) => `\n  ${place.join(":")}`);
  const text = error?.code === "ERR_ASSERTION" ? error.message : String(error);
  return local(text.trim().slice(0, 0.75 * LONGEST)) + places.slice(0, 4).join("");
}

async function reporter(events) {
  let [outcome, said] = ["missing", undefined];
  for await (const { type, data } of events) {
    if (type === "test:fail" && !data.todo && said === undefined) {
      const { error } = data.details;
      const cause = error?.cause ?? error;
      [outcome, said] = [cause?.code === "ERR_ASSERTION" ? "failed" : "error", described(cause)];
    } else if ((type === "test:pass" || type === "test:fail") && said === undefined) {
      const own = data.name === plan.chosen || data.details?.type === "suite";
      if (own && (data.skip || data.todo)) outcome = "skipped";
      else if (data.name === plan.chosen && outcome === "missing") outcome = "passed";
    }
  }
  // An error that comes after the test has ended shows only in the exit status.
  if (outcome === "passed" && process.exitCode) outcome = "error";
  if (plan.wanted) report("ended", plan.wanted, outcome, said ?? "");
}

async function load() {
  const { wanted } = plan;
  try {
    for (const file of wanted ? [wanted.split(" > ")[0]] : names) {
      plan.file = file;
      await import(pathToFileURL(`${__dirname}/${file}`));
      while (plan.suites.length > 0) await plan.suites.pop();
    }
  } catch (error) {
    if (wanted) report("ended", wanted, "error", described(error));
    else report("unlisted", described(error));
    process.exit(0);
  }
}

module.exports = async function* silently(events) {
  await reporter(events);
  yield "";
};
module.exports.forStandIn = () => {
  delete module.exports.forStandIn;
  return {
    plan,
    found: (id, ...title) => report("found", id, ...(placesIn(new Error().stack)[0] ?? ["", 0]), ...title),
  };
};
require("./assay-node-test.cjs");
void load();
