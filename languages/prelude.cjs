// Loaded before each JavaScript and TypeScript program. A program's own names hide these globals.
const { readSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, resolve } = require("node:path");

// A source with an `import` runs as a module, where these are missing, though tsc's output has them.
const file = resolve(process.argv[1] ?? "worker");
const main = { exports: {} };
Object.assign(globalThis, {
  require: Object.assign(createRequire(file), { main }),
  module: main,
  exports: main.exports,
  __filename: file,
  __dirname: dirname(file),
});

// Merely naming process.stdin makes a pipe non-blocking, and fs.readSync then fails with EAGAIN.
const { get: openInput } = Object.getOwnPropertyDescriptor(process, "stdin");
Object.defineProperty(process, "stdin", {
  get() {
    const input = openInput.call(process);
    Object.defineProperty(process, "stdin", { value: input, writable: true });
    const pipe = input._handle;
    if (!pipe) return input;
    pipe.setBlocking(true);
    pipe.readStart = () => {
      delete pipe.readStart;
      pipe.setBlocking(false);
      return pipe.readStart();
    };
    return input;
  },
});

// The input and output of V8's shell, which is Codeforces' "JavaScript".
let unread = Buffer.alloc(0);

function readline() {
  const parts = [];
  for (;;) {
    const end = unread.indexOf("\n");
    parts.push(end < 0 ? unread : unread.subarray(0, end));
    if (end >= 0) {
      unread = unread.subarray(end + 1);
      return Buffer.concat(parts).toString();
    }
    const chunk = Buffer.allocUnsafe(65_536);
    unread = chunk.subarray(0, readSync(0, chunk));
    if (unread.length === 0) return Buffer.concat(parts).toString() || undefined;
  }
}

function write(...values) {
  writeSync(1, values.map(String).join(" "));
}

function print(...values) {
  write(`${values.map(String).join(" ")}\n`);
}

Object.assign(globalThis, { readline, write, print });
