title: Export
open: Export this problem…
about: An ICPC package that other judges can take. It holds every secret test and the example solutions, so keep it from students. Imported into Assay again, it gives the same scores.
download: Download the package
warnings: Before you use it elsewhere
needsTests: The group {{group}} has no tests, so the problem cannot be exported yet.
wrote_one: Wrote {{file}}, with {{count}} test.
wrote_other: Wrote {{file}}, with {{count}} tests.
notZip: The file to write must end in .zip or .kpp, and {{file}} does not.
warning:
  weights: "Other judges will give every test the same weight in: {{names}}."
  requires: "The format lets a group require only all-or-nothing groups, so other judges will drop a requirement of: {{names}}."
  languages: "Its checker or validators need a language that another judge may lack: {{names}}."
  renamed: "The format forbids these file names, so they are changed, and code that names them must be too: {{names}}."
  lines: Other judges will compare word by word, not line by line, so they accept a little more.
  fileIo: Other judges will use standard input and output, not files, so the statement and solutions need changing.
  limits: Other judges will give every test the highest of the tests' time and memory limits.
  joined: Other judges will not join the problem's code to a submission, and may not start at its included file.
  shown: Other judges will not show a sample that is in a scored group with the statement.
  confined: Its problem.ts was imported as untrusted code and is left out, with personal inputs and counterexamples. Keep the package that it came from.
  figures: Figures that Assay draws from an input are left out of the statement and editorial.
  noValidator: The format demands an input validator, so the package has one that accepts only the exported inputs. Replace it before adding tests on another judge.
  noSolution: The format demands an accepted solution, and this problem has none. A strict judge will ask for one in submissions/accepted.
