import { describe, it } from "vitest";
import { discardOutput } from "../../src/sandbox/output.js";
import { attempt, LIMITS, needs, openRunner, sourcesOf } from "./support.js";

const runner = await openRunner();
const PATIENT = { timeLimitMs: 5000 };
const inC = (text) => `#include <stdio.h>\n#include <stdlib.h>\n${text}`;

describe.concurrent("what works at a shell or on another judge", () => {
  it.for([
    ["c", "void main", inC('void main() { printf("7\\n"); }')],
    ["c", "void main on two lines", inC('void\nmain(void) { printf("7\\n"); }')],
    ["c", "a bare return from main", inC('int main() { printf("7\\n"); return; }')],
    ...["c", "cpp"].map((id) => [
      id,
      "tmpfile()",
      inC(
        'int main() { FILE *a = tmpfile(), *b = tmpfile(); fputs("7", a); fputs("8", b); rewind(b); rewind(a); putchar(fgetc(a)); }',
      ),
    ]),
    ["c", "a variable named tmpfile", 'int puts(const char *), tmpfile = 1; int main() { puts("7"); }'],
    ["c", "implicit int", 'main(a, b) { scanf("%d%d", &a, &b); printf("%d\\n", a + b); }'],
    [
      "c",
      "__int64 and %I64d",
      inC('int main() { __int64 a; sscanf("30000000007", "%I64d", &a); printf("%I64d", a - 30000000000); }'),
    ],
    [
      "c",
      "its own __int64",
      inC('typedef long long __int64;\nint main() { __int64 unused = 1 / 0; puts("7"); }'),
    ],
    [
      "c",
      "variables named after system calls",
      '#include <stdio.h>\nint syscall, sigaction; int main() { puts("7"); }',
    ],
    [
      "typescript",
      "a field made from a parameter",
      "class A { y = this.x + 1; constructor(public x: number) {} }\nconsole.log(new A(6).y);",
    ],
    ["cpp", "a backslash in a header's name", '#include <bits\\stdc++.h>\nint main() { puts("7"); }'],
    ["python3", "long integers", `print(len(str(int("9" * 5000) + ${"1".repeat(5000)})) - 4994)`],
    ["python3", "ONLINE_JUDGE", 'import os\nif "ONLINE_JUDGE" in os.environ: print(7)'],
    ["python3", "a declared encoding", Buffer.from("# coding=gbk\r\n# \xd6\xd0\r\nprint(7)", "latin1")],
    [
      "java",
      "ONLINE_JUDGE, the US locale and a temporary file",
      `public class Main { public static void main(String[] a) throws Exception {
        java.io.File.createTempFile("abc", "");
        String money = java.text.NumberFormat.getCurrencyInstance().format(1);
        if (System.getProperty("ONLINE_JUDGE") != null && money.equals("$1.00")) System.out.println(7);
      } }`,
    ],
    [
      "javascript",
      "readline and print",
      'var n = readline().split(" "); print(+n[0] + +n[1], readline() || "")',
    ],
    [
      "javascript",
      "a worker",
      'const w = require("worker_threads"); w.isMainThread ? new w.Worker(__filename) : console.log(7)',
    ],
    [
      "typescript",
      "require.main beside an import",
      'import { writeSync } from "fs";\nif (require.main === module && __dirname) writeSync(1, "7");',
    ],
    [
      "rust",
      "edition 2015 and ONLINE_JUDGE",
      'fn main() { if cfg!(ONLINE_JUDGE) { println!("{}", match 3 { 0...9 => 7, _ => 0 }); } }',
    ],
  ])("%s takes %s", async ([id, , source], { expect, skip }) => {
    await needs(runner, id, skip);
    const { verdict, log } = await attempt(runner, id, source, PATIENT);
    expect(verdict, log).toBe("AC");
  });

  it.for([
    ["void main that calls exit(3)", 'void main() { puts("7"); exit(3); }'],
    ["int main under a comment", '/*\nvoid main() {}\n*/\nint main() { puts("7"); return 3; }'],
    ["a main made long by a macro", '#define int long long\nint main() { puts("7"); return 3; }'],
    ["a bare return elsewhere", 'int main() { puts("7"); return 3 + 0 * (1 << 99); }\nint f() { return; }'],
  ])("an exit status still counts in %s", async ([, source], { expect, skip }) => {
    await needs(runner, "c", skip);
    expect((await attempt(runner, "c", inC(source))).verdict).toBe("RE");
  });
});

describe.concurrent("a freopen that was left in", () => {
  it.for([
    ["c", 'freopen("in.txt", "r", stdin); puts("0");', "WA", "language.cause.file"],
    ["cpp", 'freopen("in.txt", "r", stdin); abort();', "RE", "language.cause.file"],
    ["c", 'if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin); puts("0");', "WA", undefined],
    ["c", 'freopen("/dev/stdin", "r", stdin); puts("7");', "AC", undefined],
  ])("%s: %s", async ([id, body, ...expected], { expect, skip }) => {
    await needs(runner, id, skip);
    const { verdict, cause } = await attempt(runner, id, inC(`int main() { ${body} }`));
    expect([verdict, cause?.key]).toEqual(expected);
  });
});

describe.concurrent("a long output is whole", () => {
  const TEXT = '"x".repeat(1e6)';

  it.for([
    ["javascript", `process.stdout.write(${TEXT}); process.exit();`],
    ["javascript", `import { stdout, exit } from "node:process"; stdout.write(${TEXT}); exit(0);`],
    ["javascript", `console.error(${TEXT}); require("fs").writeSync(process.stdout.fd, ${TEXT});`],
    ["typescript", `console.log(${TEXT}.slice(1) as string); process.exit(0);`],
  ])("from %s: %s", async ([id, source], { expect, skip }) => {
    await needs(runner, id, skip);
    const { output } = await attempt(runner, id, source, PATIENT);
    await discardOutput(output);
    expect(output.bytes).toBe(1e6);
  });

  it("from an author's program", async ({ expect, skip }) => {
    await needs(runner, "javascript", skip);
    const sources = sourcesOf({ "make.js": `process.stdout.write(${TEXT}); process.exit();` });
    const { executable } = await runner.compileJury("javascript", sources);
    const { output } = await executable.run({ args: [], outputBytes: 2e6, ...PATIENT });
    await Promise.all([discardOutput(output), executable.discard()]);
    expect(output.bytes).toBe(1e6);
  });
});

describe.concurrent("with an interactor", () => {
  const ECHO = `import sys, time
time.sleep(0.3)
print("start", flush=True)
for line in sys.stdin:
    if line == "done\\n": exit(42)
    print(line.strip() * 200, flush=True)
exit(43)`;

  it.for([
    ["python3", "never reads", 'for i in range(8000): print("ask".ljust(20))\nprint("done")'],
    [
      "python3",
      "reads only after all its questions",
      `for i in range(8000): print(str(i).ljust(20), flush=True)
assert [input() for i in range(8001)] == ["start"] + [str(i) * 200 for i in range(8000)]
print("done")`,
    ],
    [
      "javascript",
      "reads process.stdin.fd",
      'require("fs").readSync(process.stdin.fd, Buffer.alloc(9)); console.log("done");',
    ],
    [
      "javascript",
      "waits for lines",
      `const lines = require("readline").createInterface({ input: process.stdin });
lines.on("line", (line) => setTimeout(() => { console.log(line === "start" ? "ask" : "done"); }));`,
    ],
    [
      "javascript",
      "uses readline()",
      'readline(); print("a"); if (readline().length === 200) print("done");',
    ],
  ])("%s that %s is accepted", async ([id, , source], { expect, skip }) => {
    await needs(runner, id, skip);
    await needs(runner, "python3", skip);
    const { executable } = await runner.compileJury("python3", sourcesOf({ "echo.py": ECHO }));
    const { program } = await runner.compile(id, Buffer.from(source));
    const interactor = executable.asInteractor(
      { args: [], outputBytes: 1000, ...PATIENT },
      { passing: [42] },
    );
    const { execution, run } = await program.converse(interactor, LIMITS);
    await Promise.all([program.discard(), executable.discard()]);
    expect([execution.verdict, execution.log, run.exitCode]).toEqual([undefined, "", 42]);
  });
});
