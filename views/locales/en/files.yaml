notZip: "“{{name}}” is not a zip that can be opened: it is damaged, or another kind of archive, such as RAR or 7z. Pack the files again as an ordinary zip; renaming is not enough."
encrypted: "“{{name}}” is not a usable zip, because it has a password. Pack the files again without one."
garbled: "“{{name}}” holds file names that are not in UTF-8 (perhaps Big5 or GBK), so they look garbled here; the contents are unharmed. To keep the names, upload the files without zipping them, or zip them with UTF-8 names."
tooMany: "There are too many files. The limit is {{limit}} at a time, counting those inside zips."
tooLarge: "The files are too large. The limit is {{limit}} MiB at a time, once unpacked."
twoOutputs: "“{{first}}” and “{{second}}” are different outputs for the same input, “{{input}}”. Send only one of them."
skipped:
  outside: "“{{name}}” was ignored: its path leads outside the upload."
  link: "“{{name}}” was ignored: it is a symbolic link."
  nested: "“{{name}}” was ignored: it is an archive inside a zip. Upload it separately, as a zip."
  notTest: "“{{name}}” was ignored: it is not named like an input (1.in) or an answer (1.out, 1.ans)."
  noInput: "“{{name}}” was ignored: it is an answer without an input of the same name."
  twoInputs: "“{{name}}” was ignored: it could be the answer to “{{first}}” or to “{{second}}”."
  twoAnswers: "“{{first}}” and “{{second}}” were ignored: they are different answers to the same input, “{{name}}”."
  unknownOutput: "“{{name}}” was ignored: its name matches none of your current inputs. Name each output after its input, with .out in place of .in."
fileTooLarge: "{{name}} is larger than {{limit}} MiB. Only test data may be."
compression: “{{name}}” is a zip packed by an unusual method, such as Deflate64 or LZMA. Pack the files again with the ordinary one, Deflate.
damaged: "The zip “{{name}}” is damaged: “{{file}}” does not unpack to what was packed. Download or pack it again."
twice: The zip holds two different things at the path “{{name}}”. Pack it again with only one.
tooDeep: The folders are nested more than {{limit}} deep.
archiveTooLarge: The file is too large to import. The limit is {{limit}} MiB.
missing: There is no file or folder at “{{name}}”.
otherArchive: "“{{name}}” is not a zip: it is a {{kind}} archive. Unpack it and pack the files again as a zip; renaming is not enough."
