import fc from "fast-check";
import { expect, it } from "vitest";
import { convert } from "./support.js";

const COMMON = [
  ..."{}$[]()&%#\\`*_|<>\"' \n\ue000\ue001\ue002",
  ...["$$", "\n\n", "word", "輸入", "javascript:alert(1)", "https://example.org/a.png", "a.png"],
  ...["<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "![a](//example.org/a.png)"],
  ...[
    "[a](javascript:alert(1))",
    "$\\href{javascript:alert(1)}{a}$",
    "$\\includegraphics{https://example.org/a}$",
  ],
];
const LATEX =
  String.raw`\begin{itemize} \end{itemize} \item \begin{tabular}{ll} \end{tabular} \\ \multirow{2} \textbf{
  \texttt{ \href{ \url{ \includegraphics{ \illustration{1} \newcommand{\a}[1]{#1} \a \def \footnote{ \verb| \caption \ref
  \begin{verbatim} \end{verbatim} \begin{align} \end{align} \" \section \input{ \hiddenurl{ff} \constructor \label \bf`.split(
    /\s+/,
  );
const HTML =
  `<p> </p> <b> </b> <i> <pre> </pre> <code> <table> <tr> <td~rowspan=3> </table> <sup> </sup> <a~href=" <img~src="
  "> <svg~onload=alert(1)> <style> <!-- --> <iframe~src=//example.org> <math> <ul> <li> <br> &lt; <h1>
  <span~data-tex=" <span~data-markdown="<script>"> <link~href=//example.org> data:image/svg+xml;base64,AAAA`
    .split(/\s+/)
    .map((piece) => piece.replaceAll("~", " "));

it.each([
  ["latex", LATEX],
  ["html", HTML],
  ["mixed", HTML],
  ["markdown", HTML],
])("makes a harmless page of mangled %s", async (format, pieces) => {
  const texts = fc.array(fc.constantFrom(...COMMON, ...pieces, ...pieces), { maxLength: 25, size: "max" });
  let tags = 0;
  const harmless = fc.asyncProperty(texts, async (parts) => {
    const { html } = await convert(format, parts.join(""), { files: ["a.png"] });
    for (const [tag] of html.matchAll(/<[a-z][^>]*>/gi)) {
      tags++;
      expect(tag).not.toMatch(/^<(script|style|iframe|object|embed|link|meta|form|base)\b/i);
      expect(tag.replace(/"[^"]*"|'[^']*'/g, "")).not.toMatch(/\son\w+=/i);
      expect(tag).not.toMatch(
        /\ssrc="(?!\/files\/)|\shref="\s*(javascript|data|vbscript):|style="[^"]*url\(/i,
      );
    }
  });
  await fc.assert(harmless, { numRuns: 200 });
  expect(tags).toBeGreaterThan(100);
});
