notAllowed: "The program imports a module that this problem does not offer. Besides the standard library, you may import: {{offered}}."
unlisted: The library {{name}} is not listed on this machine. Its admin can add it to “libraries” under “{{id}}” in languages.yaml.
missing: "The library {{name}} is not installed on this machine. Install it, and start Assay again: {{install}}"
unknown: No judge of this site has the library {{name}}. An admin installs it and lists it in languages.yaml.
fact: "Besides the standard library, your program may import: {{names}}."
title: Libraries
about: A program may import its language's standard library, and the libraries that are ticked here. So may the reference solver.
none: This site offers no libraries yet. An admin lists installed ones, such as numpy, in languages.yaml.
absent: No judge of this site has it.
allowFirst: "{{detail}}\nTo import a library, allow it for this problem first, under Rules or as “libraries” in assay.yaml."
