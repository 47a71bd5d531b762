title: Export
open: Export this problem…
about: An ICPC package that other judges can take. It holds every secret test and the example solutions, so keep it from students. Imported into Assay again, it gives the same scores.
format:
  domjudge: Upload the zip to DOMjudge as it is. For problemtools, unpack it into a folder of the same name.
  2025-09: This is version 2025-09 of the format, which DOMjudge and problemtools do not read.
switch:
  domjudge: Export for DOMjudge and problemtools instead
  2025-09: Export as version 2025-09 instead
download: Download the package
warnings: Before you use it elsewhere
needsTests: The group {{group}} has no tests, so the problem cannot be exported yet.
wrote_one: Wrote {{file}}, with {{count}} test.
wrote_other: Wrote {{file}}, with {{count}} tests.
notZip: The file to write must end in .zip or .kpp, and {{file}} does not.
warning:
  weights: "Other judges will give every test the same weight in: {{names}}."
  requires: "Other judges will score these groups even when a group that they require fails: {{names}}."
  pictures: "problemtools takes only PNG and JPEG pictures, so convert these for it: {{names}}."
  twoTypes: "This problem has two types, which DOMjudge and problemtools spell differently. The package suits DOMjudge. For problemtools, make the type in problem.yaml a list, such as [scoring, interactive]."
  included: DOMjudge does not add the problem's included files to a submission.
  pdfOnly: problemtools does not read a statement that is only a PDF.
  languages: "Its checker or validators need a language that another judge may lack: {{names}}."
  renamed: "The format forbids these file names, so they are changed, and code that names them must be too: {{names}}."
  lines: Other judges will compare word by word, not line by line, so they accept a little more.
  numbers: Other judges will compare every word, and not only the numbers.
  prompts: Other judges will count the prompts of input() as output.
  sourceRules: Other judges will not check the source rules.
  libraries: Other judges may lack the libraries that the problem allows.
  fileIo: Other judges will use standard input and output, not files, so the statement and solutions need changing.
  limits: Other judges will give every test the highest of the tests' time and memory limits.
  joined: Other judges will not join the problem's code to a submission, and may not start at its included file.
  shown: Other judges will not show a sample that is in a scored group with the statement.
  confined: Its problem.ts is stored in a form that cannot be exported, and is left out with personal inputs and counterexamples. Import the package that it came from again to include them.
  figures: Figures that Assay draws from an input are left out of the statement and editorial.
  noValidator: The format demands an input validator, so the package has one that accepts only the exported inputs. Replace it before adding tests on another judge.
  noSolution: The format demands an accepted solution, and this problem has none. A strict judge will ask for one in submissions/accepted.
  rates: Other judges will not give each language the time and memory factors that this problem sets.
  promises: What an example solution promises about single tests or the checker’s messages is left out.
