title: Your drafts
about: Only you see this page. Restoring a version keeps the one that it replaces.
none: You have no drafts on this problem. What you type on its page is saved here as you go.
back: Back to the problem
program: Program in {{language}}
current: Current draft
aside: From another tab or computer
restore: Restore
restored: The version was restored.
delete: Delete these drafts
deleteWarning: This cannot be undone. Your submissions stay.
deleteAll: Delete all versions
deleted: Your drafts on this problem were deleted.
versions: Earlier versions
saving: Saving…
saved: Draft saved
rival: This draft was changed in another tab or on another computer. Both versions are kept.
take: Load the other one
insist: Go on with this one
contested: Another tab or computer saved a different text. It is under Earlier versions.
offline: The server cannot be reached. Your changes wait in this browser, and are saved when it answers.
signedOut: You are signed out. Your changes wait in this browser, and are saved when you sign in again.
discard: Some of your changes could not be saved, and signing out removes them from this computer. Sign out anyway?
error:
  name: A draft is named source:LANGUAGE, input, or output:ATTEMPT:ROUND:INPUT.
  tooLarge: This text is over {{kib}} KiB, so it is not kept as a draft. Keep it in a file.
  full: This draft was not saved, because your drafts have reached {{mib}} MiB or {{most}} versions. Delete some under Earlier versions, on a problem that you have finished.
  gone: That version is no longer kept. Choose one of these.
  outdated: The draft has changed since that revision. Your text was kept as a version beside it.
