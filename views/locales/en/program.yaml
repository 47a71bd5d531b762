noLanguages: No language is installed on the server. An admin can run “assay doctor” to see how to add one.
notOffered: This site cannot run programs. {{reason}}
unknownLanguage: "“{{language}}” is not offered here. Choose one of: {{languages}}."
tooLarge: A program may be at most {{kib}} KiB.
empty: The program is empty. Write one, or choose its file.
