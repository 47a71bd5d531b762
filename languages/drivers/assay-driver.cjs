// Makes one call of a JavaScript or TypeScript function. src/judge/functions/driver.ts describes what it reads and
// writes. A line that calls `drive` is added for each submission.
const { readFileSync, writeFileSync } = process.getBuiltinModule("fs");

const DEEPEST = 199;
const [mark, line] = readFileSync(0, "latin1").split("\n");
const [name, count, , ...tokens] = line.split(" ");
const exit = process.exit.bind(process);
/** The runtime's own, such as `escape`, is not the submission's. */
const builtIn = globalThis[name];
let unread = 0;
let started;

function read(asBigInt) {
  const token = tokens[unread++];
  const rest = token.slice(1);
  const several = (next) => Array.from({ length: Number(rest) }, next);
  switch (token[0]) {
    case "n":
      return null;
    case "b":
      return rest === "1";
    case "i":
      return asBigInt || !Number.isSafeInteger(Number(rest)) ? BigInt(rest) : Number(rest);
    case "d":
      return Number(rest.replace("inf", "Infinity"));
    case "s":
      return Buffer.from(rest, "hex").toString();
    case "e":
      return new Set(several(() => read(asBigInt)));
    case "m":
      return Object.fromEntries(several(() => [read(), read(asBigInt)]));
    default:
      return several(() => read(asBigInt));
  }
}

function hex(tag, text) {
  return tag + Buffer.from(text).toString("hex");
}

function writtenNumber(number) {
  if (Number.isInteger(number) && Math.abs(number) < 2 ** 64) return `i${BigInt(number)}`;
  return `d${String(number).replace("Infinity", "inf").toLowerCase()}`;
}

function written(value, outer = []) {
  if (value === undefined || value === null) return "n";
  if (typeof value === "boolean") return value ? "b1" : "b0";
  if (typeof value === "bigint") return `i${value}`;
  if (typeof value === "number") return writtenNumber(value);
  if (typeof value === "string") return hex("s", value);
  if (outer.length === DEEPEST || outer.includes(value)) return hex("o", "...");
  const within = [...outer, value];
  const each = (items) => Array.from(items, (item) => ` ${written(item, within)}`).join("");
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `l${value.length}${each(value)}`;
  if (value instanceof Set) return `e${value.size}${each(value)}`;
  const isPlain = [null, Object.prototype].includes(Object.getPrototypeOf(value));
  const entries = value instanceof Map ? [...value] : isPlain && Object.entries(value);
  return entries
    ? `m${entries.length}${each(entries.flat())}`
    : hex("o", value.constructor?.name ?? "object");
}

function send(reply) {
  const microseconds = started ? (process.hrtime.bigint() - started) / 1000n : 0;
  writeFileSync(1, `\n${mark} ${microseconds} ${reply}\n`);
}

function slip(kind) {
  send(`slip ${written(kind)}`);
  exit(0);
}

/** As an uncaught exception does, less the frames that are not the submission's. */
function die(error) {
  const trace = String(error?.stack ?? `Uncaught ${String(error)}`).split("\n");
  console.error(trace.filter((row) => !/^ +at .*(assay-driver|main\.js|node:)/.test(row)).join("\n"));
  exit(1);
}

function classesOf(thrown) {
  const names = thrown instanceof Error ? [] : [typeof thrown];
  for (let type = thrown; type instanceof Error; type = Object.getPrototypeOf(type))
    names.push(Object.getPrototypeOf(type).constructor.name);
  return names;
}

/** It may be declared, exported in either way, or a method of a class that is. */
function find(module, { own, Solution }) {
  const holders = [
    { [name]: own },
    module,
    module.default,
    module.default?.default,
    Solution,
    module.Solution,
  ];
  for (const holder of holders.filter(Boolean)) {
    const found = holder[name];
    if (typeof found === "function" && ![builtIn, Object[name], Function[name]].includes(found))
      return [found, holder];
    if (holder.prototype && Object.hasOwn(holder.prototype, name))
      return [holder.prototype[name], new holder()];
  }
  const lone = [module.default, module.default?.default].find((one) => typeof one === "function");
  if (lone && /^(|default|\w+_default)$/.test(lone.name)) return [lone];
  return slip("missing");
}

/** With too few parameters it cannot see an argument. Too many may be meant, unless the call goes wrong. */
function checkCount(callee, wentWrong) {
  const [parameters] = Function.prototype.toString.call(callee).match(/^[^)]*?(\)|=>)/) ?? [""];
  const isOpen = /=(?!>)|\.\.\./.test(parameters) || /\barguments\b|\[native code\]/.test(String(callee));
  if (callee.length < count ? !isOpen : callee.length > count && wentWrong) slip("parameters");
}

async function call(callee, holder, bigInts, expectsNothing) {
  const args = Array.from({ length: Number(count) }, (_, index) => read(bigInts.includes(index)));
  const before = args.map((value) => written(value));
  checkCount(callee, false);
  started = process.hrtime.bigint();
  let result;
  try {
    result = await callee.apply(holder, args);
  } catch (error) {
    // The runtime's own RangeError is not one that a problem can expect.
    if (error?.message === "Maximum call stack size exceeded") die(error);
    if (error instanceof TypeError) checkCount(callee, true);
    send(["raise", ...classesOf(error).map((type) => hex("s", type))].join(" "));
    die(error);
  }
  checkCount(callee, Number.isNaN(result) || (result === undefined && !expectsNothing));
  const changed = args.flatMap((value, index) => {
    const after = written(value);
    return after === before[index] ? [] : [`i${index}`, after];
  });
  send(["return", written(result), ...changed].join(" "));
  exit(0);
}

// biome-ignore lint/correctness/noUnusedVariables: the added line calls it
function drive(load, terms) {
  const { bigInts = [], expectsNothing } = Object.hasOwn(terms, name) ? terms[name] : {};
  Object.defineProperty(process, "stdout", { get: () => process.stderr });
  load()
    .then((module) => {
      const declared = globalThis.assayDeclared ?? {};
      const [callee, holder] = find(module, { own: declared[name], Solution: declared.Solution });
      return call(callee, holder, bigInts, expectsNothing);
    })
    .catch(die);
}
