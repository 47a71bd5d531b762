import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { shortened } from "../../src/languages/logs.js";
import { javaNames, sourceText } from "../../src/languages/source.js";

const MAIN = "public static void main(String[] args) {}";

describe("a Java source", () => {
  it.each([
    [`public final class A { ${MAIN} }`, "A.java", "A"],
    [`package a . b; import java.util.*; public class A { ${MAIN} }`, "A.java", "a.b.A"],
    [`class A { public class B {} } class C { ${MAIN} }`, undefined, "C"],
    [`public class A {} class B { ${MAIN} }`, "A.java", "B"],
    [`class Test { ${MAIN} } public class A { ${MAIN} }`, "A.java", "A"],
    [`public class A { static class B { ${MAIN} } }`, "A.java", "A$B"],
    [
      `class A { void main(int n) {} } class B { static public void main(final String a[]) {} }`,
      undefined,
      "B",
    ],
    [
      `// public class X {\n/* package y; */ class A { char c = '{', d = '"'; String s = "\\" class Z {"; ${MAIN} }`,
      undefined,
      "A",
    ],
    [`class A { String s = """\n " } public class X {\n"""; Object o = A.class; ${MAIN} }`, undefined, "A"],
    [`@SuppressWarnings({"all"}) public class 作業<T> { ${MAIN} }`, "作業.java", "作業"],
    [`public enum A { B; ${MAIN} }`, "A.java", "A"],
    ["", undefined, "Main"],
  ])("%s is saved as %s and started as %s", (text, source, main) => {
    expect(javaNames(text)).toEqual({ source, main });
  });

  it("never names a path or an option", () => {
    const piece = fc.constantFrom(
      "public",
      "class",
      "package",
      "../x",
      "-Xmx1",
      "@file",
      "A",
      "{",
      "}",
      ";",
      '"',
      MAIN,
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const { source = "Main.java", main } = javaNames(pieces.join(" "));
        expect(source).toMatch(/^\w+\.java$/);
        expect(main).toMatch(/^\w[\w.$]*$/);
      }),
      { numRuns: 2000 },
    );
  });
});

describe("text", () => {
  it("in UTF-8 or marked UTF-16 reaches the compiler unchanged", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (text) => {
        expect(sourceText(Buffer.from(`a${text}`))).toBe(`a${text}`);
        expect(sourceText(Buffer.from(`\ufeffa${text}`, "utf16le"))).toBe(`a${text}`);
      }),
    );
  });

  it("is shortened to its limit in bytes, on whole characters", () => {
    fc.assert(
      fc.property(fc.nat(300), fc.integer({ min: 20, max: 200 }), (length, limit) => {
        const short = shortened("a測😀".repeat(length), limit);
        expect(Buffer.byteLength(short)).toBeLessThanOrEqual(limit);
        expect(short).not.toContain("\ufffd");
      }),
    );
  });
});
