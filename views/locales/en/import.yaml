title: Import problems
heading: From a package or another judge
another: Import another file
drop: Drop a zip or XML file here, or choose one
limits: Up to {{size}}; {{unpacked}} and {{files}} files once unpacked.
asDraft: New problems arrive as drafts, which students do not see. You can publish them from the report.
slug: Short name (optional)
slugHelp: Goes in the address, such as two-sum. Only for a file of one problem; by default the package gives it.
replace: Replace the problem that has this short name
replaceHelp: For a changed package of a problem that is already here. Its submissions stay, and are judged again.
embargo: Its package puts it under embargo until {{until}} (embargo_until), so it stays a draft and cannot be published before then.
start: Import
uploading: Uploading…
reading: Reading the file…
uploadFailed: The upload did not get through. Check the connection, and any proxy's limit on size, then try again.
formats:
  heading: What can be imported
  icpc: ICPC, Kattis and DOMjudge packages
  others: Polygon packages, Hydro exports, and the data of DMOJ, SYZOJ and UOJ
  fps: FPS XML, as HUSTOJ exports it
  plain: Inputs and outputs (1.in, 1.out), plain or from Luogu
  help: The format is recognised by its content, and a file may hold many problems. A problem here is replaced only by the same package, by one with its uuid, by its own export, or if you ask. If it was edited here, a copy is kept as a draft.
testlib:
  missing: The site has none yet. Upload it once if your packages' checkers include testlib.h but do not bring it.
  present: The site has one, for packages that do not bring their own.
  version: The site has version {{version}}, for packages that do not bring their own.
  drop: Drop testlib.h here, or choose it
  save: Save for the whole site
  saved: testlib.h is saved. Import again any package that was refused for lack of it.
  notHeader: “{{name}}” is not a C++ header. Send the file testlib.h itself, not a zip or the web page that shows it.
recent: Your recent imports
underWay: Importing
waiting: Opening the file, once any earlier import has finished…
mayLeave: You may leave this page; the import goes on.
refresh: Refresh
gone: That import's report is no longer kept. The problems that it added are in the problem list.
progress:
  problem: "Problem {{number}} of {{problems}}: {{name}}."
  tests: "Tests: {{done}} of {{total}}."
  line: "Importing {{name}} ({{number}}/{{problems}}): {{done}}/{{total}} tests"
outcome:
  added: Added
  updated: Updated
  unchanged: Unchanged
  refused: Not imported
state:
  draft: draft
  published: published
tests_one: "{{count}} test"
tests_other: "{{count}} tests"
notes_one: "{{count}} note"
notes_other: "{{count}} notes"
line:
  kept: "{{outcome}}: {{slug}}, “{{title}}” ({{tests}}, {{state}})"
  refused: "Not imported: {{name}}. {{reason}}"
next:
  read: Read the statement
  tests: See the tests
  addTests: Add tests
  publish: Publish…
  refused: Nothing of this problem was stored. Put that right and import the file again; problems that came in are not duplicated.
publish:
  all_one: Publish {{count}} problem
  all_other: Publish {{count}} problems
  help: For a contest or homework, leave them as drafts, which stay secret until it opens.
  done_one: "{{count}} problem is published."
  done_other: "{{count}} problems are published."
  refused: "{{slug}} was not published. {{reason}}"
  command: "Students do not see drafts. To publish them: assay problem set {{slugs}} --state published"
publishAndDraft: Choose either publish or draft, not both.
note:
  hidden: Its package marks it as hidden, so it stays a draft until you publish it under Settings.
  slugTaken: Another problem is called {{wanted}}, so this one is {{slug}}. If it was meant as a new version of {{wanted}}, import it again under that short name and choose Replace (--replace).
  retitled: Its title was “{{title}}”, and is now the package’s.
  noTests: It has no tests, so it stays a draft until you add some.
  archived: It is still archived.
  detached: It now follows this import, and no longer the package that it was installed from.
  outside: "“{{name}}” was left out: its path or link leads outside what was imported, or to nothing."
  untestedGroup: The group {{group}} has no tests, so the problem stays a draft until you add some.
  editsCopied: This replaced changes made in the editor. The problem as it was is kept as the draft {{copy}}.
change: Imported from {{file}}
audit:
  added: Imported the problem {{slug}} from {{file}}
  updated: Updated the problem {{slug}} from {{file}}
  testlib: Uploaded the site's testlib.h
oneFile: Choose one file. To send a folder or several files, zip them first.
slugForMany: One name cannot serve the {{count}} problems in this file. Import it without a name.
ownerOnly: Only the machine's owner can trust a package's code, from the command line.
diskFull: The server's disk is full. Free some space and import again.
interrupted: The import was stopped, because the site was shutting down. Import the file again.
overtaken: The problem was changed on the site during the import, so nothing was replaced. Import the file again.
