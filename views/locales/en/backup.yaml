written: "Wrote the backup {{file}} (files: {{files}}; {{mib}} MiB)."
sound: "{{file}} is a sound backup (made {{made}}; files: {{files}})."
restored: "Restored the site in {{folder}} as it was at {{made}} (files: {{files}})."
setAside: The site that was there is kept in {{folder}}. Delete that folder once you no longer need it.
strangers: "These are in the data folder but are no part of the site, and were left out ({{total}}):"
skipped: "These were left out, because they cannot be read, link out of their package or have a backslash in their name ({{total}}):"
lost: "The site had lost or damaged these files before the backup was made. An earlier backup may have them ({{total}}):"
exists: "{{file}} already exists. Choose another name, or add --force to replace it."
notAFile: "{{file}} is not an ordinary file. Name the backup's own file."
insideSite: "{{file}} is among the site's own files. Write the backup somewhere else."
notCopied: "The database could not be copied. Either it is damaged, or the backup's disk has no room for it: {{detail}}"
keptChanging: The site kept removing files while they were being copied, so no backup was written. Try again once nobody is being erased.
stopped: Stopped. Nothing was written or replaced.
notEmpty: "{{folder}} is not empty. Choose another folder with --data, or add --force to replace the site in it, which is then kept aside."
inUse: A server or another command is using {{folder}}. Stop it before restoring.
foreign: "{{file}} is not a backup made by assay backup."
newer: "{{file}} was made by a newer release of Assay ({{release}}). Upgrade Assay to restore it."
damaged: "The backup {{file}} cannot be restored. {{reason}}"
fault:
  cutShort: It is cut short, or its list of files is damaged.
  altered: Its file {{name}} is damaged.
  missing: It lacks {{name}}.
  twice: It holds {{name}} twice.
  outside: It holds {{name}}, which is outside what a data folder keeps.
  count: It has {{found}} of the {{listed}} stored files that it lists.
  database: "Its database is damaged: {{detail}}"
progress:
  writing: "Backing up: {{done}} of {{total}}"
  checking: "Verifying: {{done}} of {{total}}"
  unpacking: "Unpacking: {{done}} of {{total}}"
upgrade:
  inUse: The database in {{folder}} must be upgraded for this release, but another program has it open, most likely a server of an earlier release. Stop that first.
  failed: "The database could not be upgraded, and is as it was: {{detail}}"
erase:
  copiesRemoved: The copies of the database from before upgrades were deleted too.
  setAside: The folder {{folder}} in the data folder holds the site from before a restore, and may still have this person's data. It is yours to delete.
