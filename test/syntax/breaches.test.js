import { describe, expect, it } from "vitest";
import { checkedRules, namesIn } from "../../src/rules/problems/source-rules.js";
import { breachesIn } from "../../src/syntax/breaches.js";

/** A rule such as "forbid calls sorted". */
function rulesOf(rule) {
  const [stance, feature, ...names] = rule.split(" ");
  return { [stance]: { [feature]: names } };
}

/** The place of each breach, with 0 for what is lacking. A source's lines are parted by ⏎. */
async function places(family, rule, source, entries = ["main"]) {
  const files = Object.entries(typeof source === "string" ? { "": source } : source);
  const inspection = {
    family,
    rules: rulesOf(rule),
    entries,
    files: files.map(([name, text]) => [name, text.replaceAll("⏎", "\n")]),
  };
  return (await breachesIn(inspection)).map(({ place }) =>
    place?.file ? `${place.file}:${place.line}` : (place?.line ?? 0),
  );
}

const SORT = "forbid calls sorted sort";
const NO_LOOP = "forbid constructs loop";
const NO_RECURSION = "forbid constructs recursion";
const RECURSION = "require constructs recursion";

const CASES = {
  python: [
    [SORT, "xs = []⏎print(sorted(xs))", [2]],
    [SORT, "# sorted(xs)⏎print('sorted(xs)', f'sorted(xs) {1}', '''⏎xs.sort()''')", []],
    [SORT, "print(f'{sorted([1])}')", [1]],
    [SORT, "xs = []\r\n\r\nxs.sort()", [3]],
    [SORT, "input().split().sort()", [1]],
    [SORT, "s = sorted⏎print(s([]))", [1, 2]],
    [SORT, "from builtins import sorted as s⏎s([])", [2]],
    [SORT, "print(list(map(sorted, [])))", [1]],
    [SORT, "getattr([], 'sort')()", [1]],
    [SORT, "ｓorted([])", [1]],
    [SORT, "sorted = sorted⏎sorted([])", [2]],
    [SORT, "def f(sorted=sorted):⏎  return sorted([])", [1]],
    [SORT, "def sort(xs):⏎  return xs⏎sort([])", []],
    [SORT, "def sort(xs):⏎  xs.sort()", [2]],
    [
      SORT,
      "class A:⏎  def sort(self): pass⏎  def f(self): self.sort()⏎a = A()⏎a.sort()⏎A().sort()⏎[].sort()",
      [7],
    ],
    [SORT, "class A:⏎  def sorted(self): return sorted([])", [2]],
    [
      SORT,
      {
        "main.py": "import mine⏎from mine import sort⏎sort(mine.sort([]))",
        "mine.py": "def sort(xs):⏎  return sorted(xs)",
      },
      ["mine.py:2"],
    ],
    [SORT, { "main.py": "print(1)", "notes.txt": "sorted(xs)" }, []],
    [
      "forbid calls sum max min",
      "sum = 0⏎for max, (min, _) in []:⏎  sum += max⏎print(sum, max, min, dict(sum=1))",
      [],
    ],
    ["forbid calls max", "def f(a):⏎  max = 0⏎  return max⏎def g(a):⏎  return min(a, key=max)", [5]],
    ["forbid calls max", "def f(box, max):⏎  return box.max, max, [max for max in box]", []],
    ["forbid calls math.sqrt", "import math as m⏎from math import *⏎m.sqrt(2)⏎sqrt(2)⏎cmath.sqrt(2)", [3, 4]],
    ["forbid imports itertools", "import os, itertools as it", [1]],
    ["forbid imports os", "x = 1⏎from os.path import join", [2]],
    ["forbid imports os.path", "from os import (sep,⏎ path)", [1]],
    ["forbid imports time", "from datetime import time⏎import timeit⏎# import time", []],
    ["forbid imports re", "def f():⏎  return __import__('re')", [2]],
    [NO_LOOP, "print([x for x in []])⏎while 0: pass⏎print(sum(x for x in []), 'for')", [1, 2, 3]],
    ["forbid constructs while", "for x in []: pass", []],
    ["require constructs while", "for x in []: pass", [0]],
    ["require calls map", "print(*map(int, []))", []],
    ["require imports math", "import cmath", [0]],
    [NO_RECURSION, "def f(n):⏎  return n and f(n - 1)", [2]],
    [NO_RECURSION, "def even(n):⏎  return odd(n - 1)⏎def odd(n):⏎  return even(n - 1)", [4]],
    [NO_RECURSION, "f = lambda n: n and f(n - 1)", [1]],
    [NO_RECURSION, "def depth(t):⏎  return max(map(depth, t))", [2]],
    [NO_RECURSION, "class A:⏎  def f(self):⏎    self.f()", [3]],
    [NO_RECURSION, "def total(xs):⏎  total = 0⏎  return total", []],
    [
      NO_RECURSION,
      "class A(B):⏎  def __init__(self): super().__init__()⏎  def append(self, x): self.xs.append(x)⏎  def sum(self): return sum(self.xs)",
      [],
    ],
    [
      NO_RECURSION,
      { "a.py": "import b⏎def f(): b.g()", "b.py": "from a import f as h⏎def g(): h()" },
      ["b.py:2"],
    ],
    [RECURSION, "def f(n):⏎  return n and f(n - 1)⏎def main():⏎  f(3)⏎main()", []],
    [RECURSION, "def unused(n):⏎  return unused(n)⏎print(1)", [0]],
    [RECURSION, "class T:⏎  def size(self): return 1 + self.left.size()", []],
    [RECURSION, "def f(n):⏎  def go(k): return k and go(k - 1)⏎  return go(n)⏎f(1)", []],
  ],
  cpp: [
    [
      SORT,
      'int main() {⏎  // sort(a, b)⏎  puts("sort(a, b)"); char c = \'"\'; auto s = R"(sort(a))";⏎  std::sort(a, b);⏎}',
      [4],
    ],
    ["forbid calls std::sort", "using namespace std;⏎int main() { sort(a, b); }", [2]],
    [SORT, "#define S sort⏎int main() { S(a, b); }", [2]],
    [SORT, '#define ORDER(v) puts("x"); sort(all(v))⏎int main() { ORDER(v); }', [1]],
    [SORT, "void sort(int *a);⏎int main() { sort(a);⏎ sort(a, a + 1); }⏎void sort(int *a) {}", [3]],
    [SORT, "int main() { list<int> *l; l->sort(); }", [1]],
    [SORT, "struct A { void sort() {} };⏎int main() { A a; a.sort(); }", []],
    [
      SORT,
      { "main.c": '#include "more.txt"⏎int main() {}', "more.txt": "void f() { sort(a); }" },
      ["more.txt:1"],
    ],
    [
      "forbid calls max count",
      'int main() { int max = 0; vector<int> count(5); printf("%d", max); f(count); }',
      [],
    ],
    ["forbid calls max", "int main() { return max<int>(1, 2); }", [1]],
    ["forbid calls qsort", "int main() { auto f = qsort; }", [1]],
    ["forbid imports string.h", "#include <string>⏎#include <cstring>", [2]],
    ["forbid imports algorithm", "#include <bits/stdc++.h>", [1]],
    ["forbid imports itertools", "#include <bits/stdc++.h>", []],
    [
      NO_LOOP,
      "#define rep(i) for (;;)⏎int main() {⏎ do {} while (0);⏎ again: goto again;⏎ goto end; end: ; }",
      [1, 3, 4],
    ],
    [NO_RECURSION, "int max(int a, int b, int c) { return max(a, max(b, c)); }", []],
    [NO_RECURSION, "int g(int);⏎int f(int n) { return g(n); }⏎int g(int n) { return f(n); }", [3]],
    [NO_RECURSION, "int main() { auto f = [&](auto self, int n) { return self(self, n); }; }", [1]],
    [NO_RECURSION, "int f(map<int, int> m, int n = 0) { return f(map<int, int>()); }", [1]],
    [NO_RECURSION, "struct S { vector<int> v; int size() { return v.size(); } };", []],
    [RECURSION, "int main() { function<int(int)> f = [&](int n) { return f(n); }; f(1); }", []],
    [RECURSION, "int f(int);⏎int main() {}⏎int f(int n) { return f(n); }", [0]],
  ],
  java: [
    [
      "forbid calls Arrays.sort",
      "class A { void f() {⏎ java.util.Arrays.sort(a);⏎ Collections.sort(b); /* Arrays.sort(a) */ } }",
      [2],
    ],
    [
      "forbid calls Math.max",
      "import static java.lang.Math.*;⏎class A { void f() { int max = 1;⏎ max = max(max, 2);⏎ g(Math::max); } }",
      [3, 4],
    ],
    [SORT, "class A { static void sort(int[] a) {} void f() { sort(a); A.sort(a); } }", []],
    [
      "forbid imports java.util.ArrayList",
      "import java.util.*;⏎class A { Scanner s;⏎ List<A> l = new ArrayList<>(); }",
      [3],
    ],
    ["forbid imports java.math", "class A { java.math.BigInteger n; }", [1]],
    [NO_LOOP, "class A { void f() { for (int x : xs) {} } }", [1]],
    [
      NO_RECURSION,
      "class A { int f(int a) { return f(a, 0); } int f(int a, int b) { return Math.f(a, b); } }",
      [],
    ],
    [
      NO_RECURSION,
      {
        "A.java": "class A { static void f() { B.g(); } }",
        "B.java": "class B { static void g() { A.f(); } }",
      },
      ["B.java:1"],
    ],
    [
      RECURSION,
      "class A { static int f(int n) { return f(n); } public static void main(String[] a) { f(1); } }",
      [],
    ],
    [
      RECURSION,
      "class A { static int f(int n) { return f(n); } public static void main(String[] a) {} }",
      [0],
    ],
  ],
  javascript: [
    [
      SORT,
      'xs?.sort();⏎xs["sort"]();⏎[].sort.call(xs);⏎/sort(x)/.test(`sort(x)`); ({ sort: 1 });',
      [1, 2, 3],
    ],
    ["forbid calls Math.max", "const { max: most } = Math;⏎most(1, 2);", [2]],
    [SORT, { "a.js": 'const { sort } = require("./b.js");⏎sort([]);', "b.js": "function sort(xs) {}" }, []],
    ["forbid imports fs", 'const fs = require("node:fs");', [1]],
    ["forbid imports fs", 'let a;⏎import { readFile } from "fs/promises";', [2]],
    [NO_LOOP, 'Symbol.for("a");⏎for (const x of xs) {}', [2]],
    [NO_RECURSION, "const f = (n: number): number => n && f(n - 1);", [1]],
    [NO_RECURSION, "class A { f() { [1].map(() => this.f()); } }", [1]],
    [RECURSION, "(function go(n) { if (n) go(n - 1); })(3);", []],
  ],
  rust: [
    [SORT, 'fn main() {⏎ println!("sort() {:?}", v.sort());⏎}', [2]],
    ["forbid calls sum", "fn main() { let sum = 1; f(sum);⏎ v.iter().sum::<i32>(); }", [2]],
    ["forbid imports std::collections", "use std::{io, collections::HashMap};", [1]],
    ["forbid imports HashMap", "fn main() { std::collections::HashMap::new(); }", [1]],
    [NO_LOOP, "impl A for B {}⏎fn main() { loop {} }", [2]],
    [NO_RECURSION, "impl A { fn f(&self) { self.g() }⏎ fn g(&self) { Self::f(self) } }", [2]],
  ],
};

describe.each(Object.entries(CASES))("%s", (family, cases) => {
  it.each(cases)("%s in %j", async (rule, source, expected) => {
    expect(await places(family, rule, source)).toEqual(expected);
  });
});

it("takes a function that the problem calls to be running", async () => {
  const source = "def fact(n):⏎  return n and n * fact(n - 1)";
  expect(await places("python", RECURSION, source, ["fact"])).toEqual([]);
  expect(await places("python", RECURSION, source, ["other"])).toEqual([0]);
});

it("reads a long source to its end", async () => {
  const chain = Array.from({ length: 4000 }, (_, index) => `def f${index}(): f${index + 1}()⏎`).join("");
  expect(await places("python", SORT, `${chain}sorted([])`)).toEqual([4001]);
});

describe("rules as authors write them", () => {
  it("tidies names", () => {
    const calls = namesIn("sorted(), .sort()、 max(a, b)\nsorted");
    const imports = namesIn("import re，#include <string.h> java.util.*");
    expect(checkedRules({ forbid: { calls, imports, constructs: [] }, require: {} })).toEqual({
      forbid: { calls: ["sorted", "sort", "max"], imports: ["re", "string.h", "java.util"] },
    });
    expect(checkedRules({ forbid: { calls: [] } })).toBeUndefined();
  });

  it.each([
    [{ forbid: { calls: ["a+b"] } }, "sourceRule.badName.calls"],
    [{ forbid: { calls: ["for"] } }, "sourceRule.keyword"],
    [{ forbid: { calls: ["f"] }, require: { calls: ["f"] } }, "sourceRule.contradiction"],
    [{ forbid: { constructs: ["loop"] }, require: { constructs: ["while"] } }, "sourceRule.contradiction"],
  ])("refuses %j", (rules, key) => {
    expect(() => checkedRules(rules)).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ key }) }),
    );
  });
});
