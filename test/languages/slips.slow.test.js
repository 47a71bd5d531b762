import { describe, it } from "vitest";
import { compileHint } from "../../src/languages/compile-hint.js";
import { needs, openRunner } from "./support.js";

const runner = await openRunner();
const inC = (body, before = "") => `#include <stdio.h>\n${before}\nint main() { char s[9]; ${body} }`;
const inCpp = (body, before = "") => `#include <bits/stdc++.h>\nusing namespace std;\n${inC(body, before)}`;

async function hintOf(id, source, skip) {
  await needs(runner, id, skip);
  const { program, log } = await runner.compile(id, Buffer.from(source));
  if (program) throw new Error("It compiled.");
  return compileHint(source, id, runner.status.languages, log)?.text;
}

describe.concurrent("a compile error", () => {
  it.for([
    ["gets", "cpp", inC("gets(s);"), { name: "gets" }],
    ["visualStudio", "c", inC('scanf_s("%s", s, 9);'), { name: "scanf_s", plain: "scanf" }],
    ["visualStudio", "cpp", inC('strcpy_s(s, "a");'), { plain: "strcpy" }],
    ["pause", "c", inC("getch();"), { name: "getch" }],
    ["windowsFunction", "c", inC("itoa(7, s, 10);"), { name: "itoa" }],
    ["bool", "c", inC("bool seen;"), { name: "bool" }],
    ["inline", "c", inC('printf("%p", f);', "inline int f(void) { return 1; }"), { name: "f" }],
    ["mainType", "cpp", "void main() {}", {}],
    ["mainType", "cpp", "#define int long long\nint main() {}", {}],
    ["readIntoPointer", "cpp", inCpp("cin >> s + 1;"), {}],
    ["nameTaken", "cpp", inCpp("size = 1;", "int size;"), { name: "size" }],
    ["nameTaken", "c", inC("", "#include <math.h>\nint y1;"), { name: "y1" }],
    ["nameTaken", "cpp", inC("", "#include <math.h>\nint y1[9];"), { name: "y1" }],
    ["nameTaken", "c", inC("", "int getline(char *s, int n) { return n; }"), { name: "getline" }],
    ["minMax", "c", inC("return max(1, 2);"), { name: "max" }],
    ["notIncluded", "cpp", inC("sort(s, s + 9);"), { name: "sort" }],
    ["windowsHeader", "c", "#include <conio.h>", { header: "conio.h" }],
    ["oldHeader", "cpp", "#include <iostream.h>", { name: "iostream" }],
    ["missingHeader", "c", "#include <Stdio.h>", { header: "Stdio.h" }],
    ["noBreakSpace", "c", inC("\u00a0int a;"), { line: 3 }],
    ["oddCharacter", "c", inC("\u00a0int a;", `// ${"long ".repeat(8000)}`), {}],
    ["publicClasses", "java", "public class A {}\npublic class Main {}", {}],
    ["missingLibrary", "java", "import javafx.util.Pair;\nclass Main {}", { name: "javafx.util" }],
    ["missingLibrary", "rust", "use proconio::input;\nfn main() {}", { name: "proconio" }],
    ["python2", "python3", "print 7", {}],
  ])("gets the hint %s in %s", async ([slip, id, source, values], { expect, skip }) => {
    const hint = await hintOf(id, source, skip);
    expect(hint?.key).toMatch(new RegExp(`\\.${slip}$`));
    expect(hint.values ?? {}).toMatchObject(values);
  });

  it.for([
    ["gets, which C still has", "c", inC("gets(s); s = ;")],
    ["void main, which C takes", "c", "void main() { a = 1; }"],
    ["a header that is not included here", "c", inC("s = ;", "#ifdef _WIN32\n#include <windows.h>\n#endif")],
    ["the library for the program's own clash", "c", inC("", "int twice(void);\nint twice;")],
    ["Visual Studio for a name that ends in _s", "c", inC("max_s = 1;")],
    ["a crate for a misspelt import", "rust", "use std::colections::HashMap;\nfn main() {}"],
  ])("does not blame %s", async ([, id, source], { expect, skip }) => {
    expect(await hintOf(id, source, skip)).toBeUndefined();
  });
});
