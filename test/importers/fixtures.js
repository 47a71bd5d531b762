export const TESTLIB_CHECKER =
  '#include "testlib.h"\nint main(int c, char** v) { registerTestlibCmd(c, v); }\n';
export const TESTLIB_INTERACTOR = TESTLIB_CHECKER.replace("TestlibCmd", "Interaction");
export const SUM = "print(sum(map(int, input().split())))\n";

export const pairs = (...names) =>
  Object.fromEntries(
    names.flatMap((name, index) => [
      [`${name}.in`, `${index} 1\n`],
      [`${name}.out`, `${index + 1}\n`],
    ]),
  );

export function polygonPackage({
  tests = '<test sample="true"/><test/><test cmd="gen 2 &quot;a b&quot;" method="generated"/>',
  groups = "",
  judging = 'input-file="" output-file=""',
  checker = '<checker name="std::rcmp6.cpp" type="testlib"/>',
  resources = "",
  files = {},
} = {}) {
  const source = (path) => `<source path="${path}" type="python.3"/>`;
  return {
    "problem.xml": `<?xml version="1.0" encoding="utf-8"?>
<problem short-name="two-sum">
  <names><name language="english" value="Sum &amp; more"/><name language="chinese" value="求和"/></names>
  <statements><statement language="english" path="statements/.pdf/problem.pdf" type="application/pdf"/></statements>
  <judging ${judging}>
    <testset name="tests">
      <time-limit>1500</time-limit><memory-limit>134217728</memory-limit><test-count>3</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>${tests}</tests><groups>${groups}</groups>
    </testset>
  </judging>
  <files>
    <resources><file path="files/testlib.h"/>${resources}</resources>
    <executables><executable>${source("files/gen.py")}</executable></executables>
  </files>
  <assets>
    ${checker}
    <validators><validator>${source("files/val.py")}</validator></validators>
    <solutions>
      <solution tag="main">${source("solutions/main.py")}</solution>
      <solution tag="wrong-answer">${source("solutions/zero.py")}</solution>
      <solution tag="accepted"><source path="solutions/a.hs" type="haskell.ghc"/></solution>
    </solutions>
  </assets>
  <tags><tag value="math"/></tags>
</problem>`.replaceAll("\n", "\r\n"),
    "tests/01": "1 2\r\n",
    "tests/01.a": "3\r\n",
    "tests/02": "2 2\r\n",
    "files/testlib.h": "// A stand-in.\n",
    "files/check.cpp": TESTLIB_CHECKER,
    "files/gen.py": "import sys\nprint(sys.argv[1], 5)\n",
    "files/val.py": "assert len(input().split()) == 2\n",
    "solutions/main.py": SUM,
    "solutions/zero.py": "print(0)\n",
    "solutions/a.hs": "main = return ()\n",
    "statements/.pdf/problem.pdf": "%PDF-1.4",
    "statement-sections/english/legend.tex": "Add them. \\includegraphics{sum.png}",
    "statement-sections/english/input.tex": "Two numbers.",
    "statement-sections/english/tutorial.tex": "Use $+$.",
    "statement-sections/english/sum.png": "png",
    "statements/chinese/problem-properties.json": '{"legend": "求和。", "notes": null}',
    ...files,
  };
}

export const hydroPackage = (config, files = {}) => ({
  "problem.yaml": "title: A+B 问题\npid: P7\ntag:\n- 入门\n",
  "problem_zh.md":
    "求和 ![](file://sum.png)\n\n## 样例\n\n```input1\n0 1\n```\n\n```output1\n1\n```\n\n## 提示\n无\n",
  "additional_file/sum.png": "png",
  "additional_file/tool.py": "pass\n",
  "testdata/config.yaml": config,
  ...Object.fromEntries(
    Object.entries({ ...pairs("a1", "a2", "a10"), ...files }).map(([name, text]) => [
      `testdata/${name}`,
      text,
    ]),
  ),
});

export const HYDRO_SUBTASKS = `time: 1.1s
memory: 1g
subtasks:
  - id: 1
    if: [2]
    score: 40
    time: 500ms
    cases:
      - { input: a1.in, output: a1.out, memory: 64m }
  - id: 2
    type: sum
    cases:
      - { input: a2.in, output: a2.out, score: 45 }
      - { input: a10.in, output: A10.OUT }
`;

export const tag = (name, text, attributes = "") => `<${name} ${attributes}><![CDATA[${text}]]></${name}>`;
export const fpsTest = (input, output) => tag("test_input", input) + tag("test_output", output);
export const fpsItem = (title, body = fpsTest("1 2\n", "3\n")) =>
  `<item>${tag("title", title)}<time_limit unit="s">0.5</time_limit><memory_limit unit="kb">65536</memory_limit>\n${body}</item>\n`;
export const fpsFile = (...items) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE fps SYSTEM "fps.dtd">\n<fps version="1.4"><generator name="x"/>\n${items.join("")}</fps>`;

export const luoguConfig = (...rows) =>
  rows
    .map(
      ([score, id], index) =>
        `${index + 1}.in:\n  timeLimit: ${index ? 2000 : 500}\n  memoryLimit: 131072\n  score: ${score}\n  subtaskId: ${id}\n`,
    )
    .join("");
