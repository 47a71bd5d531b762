import { expect, it } from "vitest";
import { convert } from "./support.js";

const r = String.raw;

it.each([
  [r`\caption{So on...}Next \textbf{one.}\section{Then}`, "*So on...*\n\nNext **one.**\n\n## Then"],
  ["\\problemname{Title}\nOne\ntwo. % remark\n\nThree\\\\[2pt] four", "One two.\n\nThree  \nfour"],
  [r`\section*{Input} a \subsection{More $n$} b`, "## Input\n\na\n\n### More $n$\n\nb"],
  [r`\begin{Input}a\end{Input}\begin{Interaction}b\end{Interaction}`, "## Input\n\na\n\n## Interaction\n\nb"],
  [
    r`\begin{problem}{T}{in}{out}{1 s}{256 MB}a \OutputFile b \Examples\begin{example}\exmp{1}{2}\end{example}\end{problem}`,
    "a\n\n## Output\n\nb",
  ],
  [r`\textbf{a} \emph{b} {\bf c \it d} \t{e--f} \sout{g}`, "**a** *b* **c *d*** `e--f` ~~g~~"],
  [r`\textbf{Note:}x`, "**Note**:x"],
  [r`\texttt{? $i$ $j$}`, "`?` $i$ $j$"],
  ["``a'' <<b>> it's 1--2 --- c~d", "“a” «b» it’s 1–2 — c\u00a0d"],
  [r`G\"odel \c{c}a \AA ke na\"{\i}ve \v S`, "Gödel ça Åke naïve Š"],
  [r`\$5 or \$6, 50\% a\_b*c \#1`, r`\$5 or \$6, 50% a_b\*c #1`],
  [r`$$$n$$$-th $$$$$$x$$$$$$ \(y\)`, "$n$-th\n\n$$x$$\n\n$y$"],
  [
    r`\begin{align*}a&=b\label{q}\\c&=\mbox{d}\end{align*}`,
    r`$$\begin{aligned}a&=b\\c&=\text{d}\end{aligned}$$`,
  ],
  [r`\begin{equation}x\end{equation}`, "$$x$$"],
  [
    r`\newcommand{\pair}[2][0]{(#1,#2)}\def\N{\mathbb N}$\pair{b}\pair[a]{\N}$ \pair{c}`,
    r`$(0,b)(a,\mathbb N)$ (0,c)`,
  ],
  [r`\newcommand\atmost[1]{\le#1}$\atmost{n}$`, r`$\le n$`],
  [r`\newenvironment{hint}{\textbf{Hint} }{!}\begin{hint}Sort\end{hint}`, "**Hint** Sort!"],
  [
    r`\begin{itemize}\item a\begin{enumerate}\item b\end{enumerate}\item[c] d\end{itemize}`,
    "-   a\n    1.  b\n-   **c** d",
  ],
  [
    "\\begin{lstlisting}[language=Python]\nif a % 2:\n\n  $b\n\\end{lstlisting}",
    "```python\nif a % 2:\n\n  $b\n```",
  ],
  ["\\begin{verbatim}\n[1]  \\x\n\\end{verbatim}\\verb|a%$|", "```\n[1]  \\x\n```\n\n`a%$`"],
  [r`\href{https://example.org/a%20b}{here}`, "[here](https://example.org/a%20b)"],
  [r`a\footnote{Or $b$.} c`, "a[^1] c\n\n[^1]: Or $b$."],
  [r`a \nextsample b`, "a\n\n{{nextsample}}\n\nb"],
  [r`a\iffalse b \fi\begin{comment}c\end{comment}`, "a"],
  [
    r`\begin{tabular}{|l|l|}\hline\multicolumn{2}{c}{A}\\\hline\multirow{2}{*}{x}&$|a|$\\\cline{2-2}&b\newline c\\\hline\end{tabular}`,
    "| A |  |\n|---|---|\n| x | $\\|a\\|$ |\n| x | b&#10;c |",
  ],
])("reads %s", async (latex, markdown) => {
  const page = await convert("latex", latex);
  expect(page).toMatchObject({ markdown, notes: [] });
  expect(page.html).not.toContain("katex-error");
});

it("finds images with or without their extension, and numbers a caption that is referred to", async () => {
  const latex = r`\illustration{0.3}{Cave.JPG}{By \url{https://example.org}}See \ref{f}.
    \begin{figure}[h]\centering\includegraphics[width=2cm]{img/map}\caption{A map}\label{f}\end{figure}`;
  const page = await convert("latex", latex, {
    files: ["cave.jpg", "img/map.pdf", "img/map.png", "unused.png"],
  });
  expect(page.markdown).toBe(
    "![](cave.jpg)\n\n*By [https://example.org](https://example.org)*\n\nSee 1.\n\n![](img/map.png)\n\n*(1) A map*",
  );
  expect(page.stored).toEqual(["cave.jpg", "img/map.png"]);
});

it("links to an image that browsers cannot show, and lists all that it could not keep", async () => {
  const latex = r`\includegraphics{plot} \includegraphics{gone.png} \odd[1]{kept} $\odder$ \input{part}\input{lost}
    \begin{tikzpicture}\draw (0,0);\end{tikzpicture}`;
  const page = await convert("latex", latex, { files: ["plot.eps"], inputs: { "part.tex": "included" } });
  expect(page.markdown).toBe("[plot.eps](plot.eps)\n\nkept $\\odder$ included");
  expect(page.notes.toSorted()).toEqual([
    r`badFormula \odder`,
    "drawingLeftOut",
    "imageMissing gone.png",
    "imageNotShown plot",
    "inputMissing lost",
    r`unknownLatex \odd`,
  ]);
});

it.each([
  ["zh-Hant", "輸入格式"],
  ["zh-Hans", "输入格式"],
  ["sv", "Indata"],
  ["is", "Input"],
])("heads a section in %s", async (language, words) => {
  expect((await convert("latex", "a", { language, heading: "input" })).markdown).toBe(`## ${words}\n\na`);
});
