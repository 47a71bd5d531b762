skip: Skip to the content
copy: Copy
copied: Copied
cut: Only the start is shown.
viewingAsStudent: You are viewing the site as a student.
backToStaff: Back to the staff view
language:
  en: English
  zh-Hant: 繁體中文
  zh-Hans: 简体中文
nav:
  main: Main
  language: Language
  problems: Problems
  submissions: Submissions
  leaderboard: Leaderboard
  manage: Manage
  signIn: Sign in
  signOut: Sign out
  contests: Contests
pager:
  label: Pages
  previous: Previous
  next: Next
  page: Page {{page}}
upload:
  limits: Choose or drop files, or a zip. Up to {{size}}; {{unpacked}} and {{files}} files once unpacked.
  tooLarge: These files come to more than {{size}}.
verdict:
  AC: Accepted
  WA: Wrong answer
  TLE: Time limit exceeded
  MLE: Memory limit exceeded
  OLE: Output limit exceeded
  RE: Run-time error
  CE: Compile error
  JE: Judge error
  queued: Queued
  running: Judging
  partial: Partly right
  voided: Voided
  withheld: Received
error:
  title: That did not work
  notFoundTitle: Not found
  notFound: There is no such page.
  noSuchRoute: There is no such route. /api/v1/openapi.json lists them all.
  home: Go to the problems
  typed: Here is what you typed, so that you can copy it.
  signIn: Sign in first.
  badToken: This API token is unknown or revoked, or its account is disabled.
  staffOnly: Only instructors and admins can do this.
  adminOnly: Only admins can do this.
  staleForm: "Nothing was sent: this form has expired, perhaps because you were signed out. Open its page again and resend it."
  tooLarge: That is more than the limit of {{mib}} MiB.
  tooMany: That is more than the limit of {{limit}} files or fields.
  lengthRequired: An upload must state its Content-Length.
  malformed: "The request could not be read: {{detail}}"
  field: "“{{field}}” is not right: {{detail}}"
  internal: Something went wrong inside Assay. It is not your fault, and the server's log has the details.
  plain: "{{text}}"
  back: Back to the page
  signInAgain: Sign in and go back
