title: 导出
open: 导出这道题目…
about: 其他评测系统也能使用的 ICPC 题目包。其中含有全部隐藏测试数据与示例解答，请勿交给学生。再导入 Assay 时，分数不变。
format:
  domjudge: 此 zip 可直接上传到 DOMjudge。用于 problemtools 时，请解压到同名文件夹。
  2025-09: 这是该格式的 2025-09 版，DOMjudge 与 problemtools 无法读取。
switch:
  domjudge: 改为导出给 DOMjudge 与 problemtools
  2025-09: 改为导出 2025-09 版
download: 下载题目包
warnings: 在别处使用前请注意
needsTests: 子任务 {{group}} 没有测试数据，因此还不能导出这道题目。
wrote_other: 已写入 {{file}}，共 {{count}} 组测试数据。
notZip: 要写入的文件必须以 .zip 或 .kpp 结尾，但 {{file}} 不是。
warning:
  weights: 其他评测系统会让这些子任务的每个测试点分值相同：{{names}}。
  requires: 即使所依赖的子任务未通过，其他评测系统仍会给这些子任务计分：{{names}}。
  pictures: problemtools 只接受 PNG 与 JPEG 图片，请先转换：{{names}}。
  twoTypes: 这道题目有两种类型，而 DOMjudge 与 problemtools 的写法不同。题目包采用 DOMjudge 的写法。用于 problemtools 时，请把 problem.yaml 的 type 改成列表，例如 [scoring, interactive]。
  included: DOMjudge 不会把题目附带的文件加入提交的程序。
  pdfOnly: problemtools 无法读取只有 PDF 的题面。
  languages: 检查器或校验器所用的语言，其他评测系统未必具备：{{names}}。
  renamed: 该格式不允许下列文件名，因此已改名，提到它们的代码也必须修改：{{names}}。
  lines: 其他评测系统会逐词而非逐行比较，因此稍微宽松。
  numbers: 其他评测系统会比较每个词，而不是只比较数值。
  prompts: 其他评测系统会把 input() 的提示语算作输出。
  sourceRules: 其他评测系统不会检查源代码规则。
  libraries: 其他评测系统可能没有本题允许的第三方库。
  fileIo: 其他评测系统会使用标准输入输出而非文件，因此题面与解答需要修改。
  limits: 其他评测系统会对每个测试点采用最宽的时间与内存限制。
  joined: 其他评测系统不会把题目的代码接到提交的程序上，也未必会从附带的文件开始运行。
  shown: 其他评测系统不会在题面中显示位于计分子任务中的样例。
  confined: 它的 problem.ts 以无法导出的形式保存，因此不会导出，个人输入与反例也一样。重新导入原来的题目包后即可一并导出。
  figures: Assay 根据输入绘制的插图不会出现在题面与题解中。
  noValidator: 该格式要求输入校验器，因此题目包附带一个只接受已导出输入的校验器。在其他评测系统添加测试数据前请先更换。
  noSolution: 该格式要求一份正确解答，但这道题目没有。严格的评测系统会要求在 submissions/accepted 放入一份。
  rates: 其他评测系统不会采用这道题目为各语言设定的时间与内存倍率。
  promises: 示例解答对个别测试点或检查器消息的预期不会导出。
