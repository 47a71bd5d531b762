noSuchFile: "There is no such file or folder: {{subject}}"
isFolder: A folder was given where a file is needed. {{subject}}
notPermitted: "Permission denied: {{subject}}"
portTaken: Port {{subject}} is in use. Choose another with --port.
newerDatabase: This data folder was written by a newer release of Assay. Upgrade Assay to open it.
preparing: "Preparing the tests of {{slug}}: {{done}} of {{total}}"
packageFailed: The problem {{slug}} could not be loaded. {{reason}}
serving: Assay is running at {{url}}
loopbackOnly: Only this computer can reach it. To serve a classroom, add --host 0.0.0.0
setUp: "Create the admin account with this one-time link: {{url}}"
languages: "Ready. Programs can be written in: {{names}}"
notAFolder: "A file is in the way where a folder is needed: {{subject}}"
systemError: "The system refused: {{detail}}"
databaseError: "The database in the data folder cannot be used: {{detail}}"
adjusted: Saved the changes to {{name}}.
problem:
  saved: Saved /problems/{{slug}} ({{state}}).
  unbuilt: "Not on the site until the server starts or a command names them: {{slugs}}"
course:
  notFound: "There is no course named “{{name}}”. See them all with: assay course list"
  sameTitle: "Several assignments are titled “{{name}}”. Give one of their short names: {{slugs}}"
  saved: Saved /courses/{{slug}}.
  noAssignments: "This course has no assignment yet. Set one with: assay course assign"
contest:
  saved: Saved /contests/{{slug}}, from {{start}} to {{end}}.
  nobody: "No participant was found. Enter some with: assay contest add"
  noSuchParticipant: "This contest has no participant named “{{name}}”. See them all with: assay contest people"
  sameName: “{{name}}” fits several participants. Name another member, or use the contest's page.
notADataFolder: "{{folder}} is not a site's data folder, and it holds other things: {{names}}. Nothing was changed. With --data, name a site, an empty folder or a new one."
databaseMissing: "{{folder}} has parts of a site ({{names}}) but not its database, assay.db. Nothing was changed. Put that file back, or use: assay restore FILE --force"
ownLanguages: "{{file}} lies inside the package, and the commands in it would run outside the sandbox. Name another data folder with --data, or add --trust-code if the package is yours."
trustCodeHint: "{{reason}} A package's problem.ts runs in the sandbox, where it can import only the kit, Node.js's own modules and files in the package. If the code is yours, add --trust-code."
