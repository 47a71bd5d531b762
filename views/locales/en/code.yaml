tooMany: A program may have at most {{most}} files.
noCode: None of these files is a program that this problem takes. The name of one must end in {{extensions}}.
missing: "Not found among your files: {{names}}. This problem needs exactly these names. Nothing was submitted."
misnamed: You have {{name}}, but this problem needs a file named exactly {{wanted}}. Rename it or add that file. Nothing was submitted.
blank: "{{name}} is empty, and this problem needs it. Nothing was submitted."
unnamed: One of the files has no name. Name it, or remove it.
badName: “{{name}}” cannot be a file's name. Use letters, digits, dots, hyphens and underscores, and start with a letter.
twice: Two files are named {{name}}, or differ only in letter case. Rename or remove one.
provided: "{{name}} is one of the problem's own files, which yours cannot replace. Rename yours, or remove it."
notCode: "{{name}} is not named like a {{language}} file. End its name in {{extension}}, remove it, or choose another language."
binary: "{{name}} is not a text file."
whichMain: "The program could start at any of these files: {{names}}. Name the right one {{main}}, or remove the others."
sourceOrFiles: Send either language and source, or files.
required: "Files to hand in: {{names}}."
noSuchFile: This program has no file named {{name}}.
crashSite: "Line {{line}} of {{file}}: {{cause}}"
inFile: "{{file}}: {{text}}"
downloadAll: Download all
fileRemoved: The file is removed. Your program as it was before is kept.
leftOut:
  provided: "Left out, because the problem has its own: {{names}}."
  other: "Left out, as no part of the program: {{names}}."
tab:
  files: Files
  file: File
  add: Add a file
  rename: Rename
  remove: Remove
  name: File name
  unnamed: (no name)
skipped:
  language: "{{file}} was left out. Starter code goes in a folder named after one of this site's languages, such as starter/python3/."
  unfit: "{{file}} was left out. Starter code may have at most {{most}} files with plain names, and {{kib}} KiB in all."
edit:
  handingIn: What students hand in
  languages: Languages
  languagesHelp: Tick none to take every language.
  required: Required files
  requiredHelp: Their exact names, such as Stack.h, Stack.cpp. A name applies to the language that its extension belongs to. Leave this empty to take any names.
  included: "{{name}} is one of the problem's own files, so students cannot hand it in too."
  notText: "{{name}} cannot be required, since a submission holds only text files."
  starter: Starter code
  written: Yours
  own: Students who choose {{language}} start with this code, unless they already have a draft.
  usual: This is what students who choose {{language}} start with. Change it and save to give them your own.
  upload: Or upload files or a zip
  uploadHelp: They take the place of the code above.
  save: Save starter code
  remove: Go back to the usual starter
  change:
    handingIn: Changed the languages or required files
    starter: Changed the starter code
