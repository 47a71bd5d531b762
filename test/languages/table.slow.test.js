import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CAUSES } from "../../src/languages/causes.js";
import { allowedMs, languageOfFile, readLanguageTable } from "../../src/languages/runner.js";
import { readDefinitions } from "../../src/languages/table.js";
import { readCatalogue } from "../../src/resources/catalogue.js";
import { folderWith } from "../support/folders.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { attempt, needs, openRunner } from "./support.js";

const configWith = (text) => join(folderWith({ "languages.yaml": text }), "languages.yaml");
const PERL = `
perl:
  name: Perl
  extensions: [.pl]
  toolchain: { program: perl, expose: [/usr/share/perl] }
  version: ["{tool}", -e, "print $^V"]
  compile: "{tool} -c {source}"
  run: "{tool} {program}/{source}"
  causes: [{ cause: divisionByZero, pattern: ^Illegal division by zero }]
  selfTest: print "hello"
`;

describe("the table", () => {
  it("has its languages, with or without a site's file", async () => {
    const languages = await readLanguageTable();
    expect(await readLanguageTable(join(folderWith(), "absent.yaml"))).toEqual(languages);
    expect(await readLanguageTable(configWith("# nothing yet\n"))).toEqual(languages);
    const allowances = Object.fromEntries(
      languages.map((language) => [language.id, allowedMs(language, 1000)]),
    );
    expect(allowances).toMatchObject({
      c: 1000,
      cpp: 1000,
      python3: 4000,
      java: 3000,
      javascript: 3000,
      typescript: 3000,
      rust: 1000,
      go: 2000,
      csharp: 3000,
      kotlin: 3000,
    });
  });

  it("knows a file by its extension, in any case", async () => {
    const languages = await readLanguageTable();
    const ids = ["a.b.CPP", "Main.java", "x.py", "notes.txt", "c"].map(
      (name) => languageOfFile(languages, name)?.id,
    );
    expect(ids).toEqual(["cpp", "java", "python3", undefined, undefined]);
  });

  it("has words for every cause", () => {
    expect(Object.keys(readCatalogue("en").language.cause)).toEqual(expect.arrayContaining([...CAUSES]));
  });
});

describe("a site's file", () => {
  it("changes and disables languages", async () => {
    const languages = await readLanguageTable(
      configWith("\ufeffpython3:\r\n  timeFactor: 5\r\nrust: { enabled: false }\r\n"),
    );
    expect(languages.find(({ id }) => id === "python3")).toMatchObject({ name: "Python 3", timeFactor: 5 });
    expect(languages.map(({ id }) => id)).not.toContain("rust");
  });

  it.each([
    ["python3: [", /line 1/],
    ["python3: { timefactor: 5 }", /python3.*timefactor/],
    ["python3: { timeFactor: fast }", /python3\.timeFactor/],
    ["ruby: { name: Ruby }", /ruby\.extensions/],
    ["c: { noise: '(' }", /c\.noise/],
    ["- c", /expected record/],
  ])("is refused for %s", async (text, detail) => {
    const file = configWith(text);
    await expect(readLanguageTable(file)).rejects.toMatchObject({
      reason: { key: "language.badConfig", values: { file, detail: expect.stringMatching(detail) } },
    });
  });

  it("adds a language", async ({ skip }) => {
    const runner = await openRunner({ configFile: configWith(PERL), only: ["perl"] });
    await needs(runner, "perl", skip);
    expect(runner.status.languages).toMatchObject([
      {
        available: true,
        version: expect.stringMatching(/^v5/),
        commands: ["perl -c main.pl", "perl ./main.pl"],
      },
    ]);
    expect((await attempt(runner, "perl", 'my ($a, $b) = split " ", <>; print $a + $b')).verdict).toBe("AC");
    expect((await attempt(runner, "perl", "print (")).verdict).toBe("CE");
    expect((await attempt(runner, "perl", "my $n = 0; print 1 / $n")).cause.key).toBe(
      "language.cause.divisionByZero",
    );
  });
});

describe("a runner", () => {
  it("says what to install, and compiles nothing, where there is no toolchain", async () => {
    const runner = await openRunner({ environment: { PATH: folderWith() }, cacheFolder: folderWith() });
    const [c] = runner.status.languages;
    expect(c).toMatchObject({
      available: false,
      obstacle: { key: "language.install", values: { program: "gcc" } },
    });
    await expect(runner.compile("c", Buffer.from(""))).rejects.toMatchObject({ code: "unavailable" });
    await expect(runner.compile("constructor", Buffer.from(""))).rejects.toMatchObject({ code: "invalid" });
  });

  it("runs nothing where the sandbox cannot start", async () => {
    const runner = await openRunner({
      environment: { PATH: folderWith() },
      cacheFolder: folderWith(),
      only: ["javascript"],
    });
    const { tier, obstacle } = runner.status.sandbox;
    expect([tier, typeof obstacle.key]).toEqual([undefined, "string"]);
    await expect(runner.compile("javascript", Buffer.from("1"))).rejects.toMatchObject({
      reason: { key: "language.unavailable", values: { reason: obstacle } },
    });
  });

  it("withdraws a language that fails its self-test", async ({ skip }) => {
    await needs(await openRunner({ only: ["c"] }), "c", skip);
    const runner = await openRunner({
      configFile: configWith("c: { selfTest: 'int main(void) { return 4; }' }"),
      only: ["c"],
    });
    await runner.prepare();
    expect(runner.status.languages).toMatchObject([
      { available: false, obstacle: { key: "language.selfTestFailed", values: { detail: "RE [exit 4]" } } },
    ]);
  });

  it("does without an aid that cannot be built or does not work", async ({ skip }) => {
    const aids =
      "[{ name: unbuilt, script: 'false' }, { name: harmful, script: 'true', compile: [--no-such-flag] }]";
    const runner = await openRunner({ configFile: configWith(`c: { aids: ${aids} }`), only: ["c"] });
    await needs(runner, "c", skip);
    expect((await attempt(runner, "c", '#include <stdio.h>\nint main(void) { puts("7"); }')).verdict).toBe(
      "AC",
    );
  });

  it("compiles C++ with the precompiled header", async ({ skip }) => {
    const compile = '["{tool}", -std=gnu++20, -O2, -H, "{aids}", "{source}", -o, main]';
    const runner = await openRunner({
      configFile: configWith(`cpp: { compile: ${compile} }`),
      only: ["cpp"],
    });
    await needs(runner, "cpp", skip);
    const { program, log } = await runner.compile(
      "cpp",
      Buffer.from("#include <bits/stdc++.h>\nint main() {}"),
    );
    await program.discard();
    expect(log).toMatch(/^! bits\/stdc\+\+\.h\.gch/);
  });

  it("has a precompiled header for the sanitized build too", async ({ skip }) => {
    const { sanitized } = (await readDefinitions()).find(({ id }) => id === "cpp");
    const change = { cpp: { sanitized: { ...sanitized, compile: [...sanitized.compile, "-H"] } } };
    const runner = await openRunner({ configFile: configWith(JSON.stringify(change)), only: ["cpp"] });
    await needs(runner, "cpp", skip);
    const files = new Map([["main.cpp", Buffer.from("#include <bits/stdc++.h>\nint main() {}")]]);
    const { executable, log } = await runner.compileJury(
      "cpp",
      { main: "main.cpp", files },
      { sanitized: true },
    );
    await executable.discard();
    expect(log).toMatch(/^! .*stdc\+\+\.h\.gch/);
  });

  it("builds Java's class-data archives", async ({ skip }) => {
    await needs(await openRunner({ only: ["java"] }), "java", skip);
    const folder = join(TOOL_CACHE, "languages");
    const built = (file) => readdirSync(folder).some((entry) => existsSync(join(folder, entry, file)));
    expect([built("compiler.jsa"), built("library.jsa")]).toEqual([true, true]);
  });
});
