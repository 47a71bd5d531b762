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
