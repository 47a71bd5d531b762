import { describe, expect, it } from "vitest";
import { convert } from "./support.js";

describe("HTML", () => {
  it.each([
    ["<h2>求和。</h2>$#$ $5%$", "求和。\n\n$\\#$ $5\\%$"],
    ["<h1>T</h1><p>a<br>b<br><br>c<p>&nbsp;</p>", "## T\n\na  \nb\n\nc"],
    ["n ≤ 10<sup>9</sup>, a<sub>i</sub>", "n ≤ $10^{9}$, $a_{i}$"],
    ["1<n<9, vector<int>, a<b and c>d", "1\\<n<9, vector\\<int>, a\\<b and c>d"],
    ["$a_1 &lt; b_2$, \\(x\\), $$$y$$$ \\[z\\]", "$a_1 < b_2$, $x$, $y$\n\n$$z$$"],
    ["<p>$5 and $6</p><p>2*3*4</p><p># 1</p>", "\\$5 and \\$6\n\n2\\*3\\*4\n\n\\# 1"],
    ['<script type="math/tex">a<b</script>', "$a<b$"],
    ['<div class="header">Limits</div><p>a</p><div class="sample-tests">1 2</div>', "a"],
    ["<pre>#include <stdio.h>\n  a<br>b</pre>", "```\n#include <stdio.h>\n  a\nb\n```"],
    [
      "<table><tr><td><p>a<td>b<tr><td rowspan=2>1<td>x|y<tr><td>3</table>",
      "| a | b |\n|---|---|\n| 1 | x\\|y |\n| 1 | 3 |",
    ],
    ["<table><tr><td><pre>1 2</pre><td>b</table>", "```\n1 2\n```\n\nb"],
    [
      "<style>p{}</style><!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><p class=MsoNormal>" +
        "<span style='font-weight:bold'>Bo</span><b>ld </b>2<span style='vertical-align:super'>31</span><o:p></o:p></p>",
      "**Bold** $2^{31}$",
    ],
    [
      '<a href="javascript:alert(1)" onclick="x()">a</a><script>b</script><iframe src="//example.org">c</iframe>',
      "a",
    ],
  ])("reads %s", async (html, markdown) => {
    expect(await convert("html", html)).toMatchObject({ markdown, notes: [] });
  });

  it.each([
    ["kk</span>", "k", "$k$"],
    ["a2≤9a^2 \\le 9</span>", "a2≤9", "$a^2 \\le 9$"],
    ['1<k≤71<k\\le 7<="" span="">', "1&lt;k≤7</span></span><span><span></k≤71<k\\le>", "$1<k\\le 7$"],
  ])("finds the formula in pasted KaTeX that has lost its MathML: %s", async (stripped, shown, tex) => {
    const html = `<p>if <span class="katex"><span class="katex-mathml">${stripped}<span class="katex-html"><span class="ba<x>se">${shown}</span></span></span> holds</p>`;
    for (const format of ["html", "mixed"])
      expect((await convert(format, html)).markdown).toBe(`if ${tex} holds`);
  });

  it("keeps embedded images and those of the package, and links to those elsewhere", async () => {
    const html = `<img src="data:image/png;base64,AAAA"> <img src="http://old.example/up/a b.gif" alt="A">
      <img src="https://example.org/c.png">`;
    const page = await convert("html", html, { files: ["http://old.example/up/a b.gif", "c.png"] });
    expect(page.stored).toEqual([
      expect.stringMatching(/^image-\w+\.png$/),
      expect.stringMatching(/^\w+-a_b\.gif$/),
    ]);
    expect([...page.html.matchAll(/<img src="\/files\/([^"]*)/g)].map(([, name]) => name)).toEqual(
      page.stored,
    );
    expect(page.html).toContain('<a href="https://example.org/c.png">');
    expect(page.notes).toEqual(["imageRemote https://example.org/c.png"]);
  });
});

describe("Markdown", () => {
  it("makes no header of an empty cell", async () => {
    expect((await convert("markdown", "| | a |\n|-|-|\n| 1 | 2 |")).html).toContain("<td></td>\n<th>a</th>");
  });

  it("keeps its text, HTML included, and changes only the names of files", async () => {
    const text =
      "* <b>a</b> ![x](./my%20pic.png) [data](file://d.zip) ![y](https://example.org/y.png)\n\n`![z](z.png)`";
    const page = await convert("markdown", text, { files: ["my pic.png", "d.zip", "z.png"] });
    expect(page.markdown).toBe(
      `* <b>a</b> ![x](${page.stored[0]}) [data](d.zip) [y](https://example.org/y.png)\n\n\`![z](z.png)\``,
    );
    expect(page.stored).toHaveLength(2);
    expect(page.html).toContain("&lt;b&gt;a");
    expect(page.html).toContain('<a href="/files/d.zip">');
  });

  it("that is mixed has only its HTML rewritten", async () => {
    const kept = "* _a_ vector<int> $x<y$\n\n```\n<b>\n```";
    const table = "<table>\n<tr><td>a<td>b\n\n<tr><td>1<td>2\n</table>";
    const text = `${kept}\n\n2<sup>k</sup> $a_1$ \\$ <img src="p.png">\n\n${table}\n\nEnd[^1]\n\n[^1]: Note`;
    const page = await convert("mixed", text, { files: ["p.png"] });
    expect(page.markdown).toBe(
      `${kept}\n\n$2^{k}$ $a_1$ \\$ ![](p.png)\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nEnd[^1]\n\n[^1]: Note`,
    );
    expect(page).toMatchObject({ stored: ["p.png"], notes: [] });
  });
});

it("keeps the lines and alignment of plain text", async () => {
  expect((await convert("text", "a*b\n# c\n\nx   1\nyy  2")).markdown).toBe(
    "a\\*b  \n\\# c\n\n```\nx   1\nyy  2\n```",
  );
});
