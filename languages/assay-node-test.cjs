// Test files import this in place of node:test. It passes on only the test that is to run, with its suites.
const { AsyncLocalStorage } = require("node:async_hooks");
const real = require("node:test");
const { plan, found } = require("./assay-tests.cjs").forStandIn();

const suites = new AsyncLocalStorage();
const seen = new Map();
const listing = plan.wanted === undefined;

function pathTo(args) {
  const body = args.find((argument) => typeof argument === "function");
  const name = (typeof args[0] === "string" && args[0]) || body?.name || "<anonymous>";
  const path = [...(suites.getStore() ?? []), name];
  return { body, name, path, id: [plan.file, ...path].join(" > ") };
}

function asTest(register) {
  return (...args) => {
    const { name, path, id: plain } = pathTo(args);
    seen.set(plain, (seen.get(plain) ?? 0) + 1);
    const id = seen.get(plain) > 1 ? `${plain} #${seen.get(plain)}` : plain;
    if (listing) found(id, path.join(" › "), plan.file);
    if (id !== plan.wanted) return Promise.resolve();
    plan.chosen = name;
    return register(...args);
  };
}

function asSuite(register) {
  return (...args) => {
    const { body, name, path, id } = pathTo(args);
    const within = (...given) => suites.run(path, () => body?.(...given));
    if (listing) plan.suites.push(within({ name }));
    if (!plan.wanted?.startsWith(`${id} > `)) return Promise.resolve();
    return register(name, args.find((argument) => typeof argument === "object") ?? {}, within);
  };
}

function withVariants(wrap, register) {
  const variants = ["skip", "todo", "only"].map((variant) => [variant, wrap(register[variant])]);
  return Object.assign(wrap(register), Object.fromEntries(variants));
}

const hook = (name) => (listing ? () => {} : real[name]);

// Spelt out, so that a module can import each by name.
module.exports = withVariants(asTest, real);
module.exports.test = module.exports;
module.exports.it = withVariants(asTest, real.it);
module.exports.describe = withVariants(asSuite, real.describe);
module.exports.suite = module.exports.describe;
module.exports.before = hook("before");
module.exports.after = hook("after");
module.exports.beforeEach = hook("beforeEach");
module.exports.afterEach = hook("afterEach");
module.exports.mock = real.mock;
Object.freeze(module.exports);
