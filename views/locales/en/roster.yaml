title: Import a roster
done: "Roster imported. New accounts: {{create}}. Existing accounts enrolled: {{enrol}}. Changed: {{change}}. Unchanged: {{keep}}."
field:
  number: Student number
  name: Name
  lastName: Family name
  firstName: Given name
  username: Username
  email: E-mail
  section: Section
  canvasId: Canvas ID
  login: Login
encoding:
  utf-8: UTF-8
  gbk: GBK (Simplified Chinese Windows)
  big5: Big5 (Traditional Chinese Windows)
  windows-1252: Windows-1252 (Western European and American Windows)
outcome:
  create: New account
  enrol: Existing account
  change: Changed
  keep: Unchanged
form:
  file: Choose or drop a class list
  replace: Choose or drop a corrected file
  fileHelp: CSV, TSV or .xlsx, up to {{size}} and {{students}} students. Each needs a name, and a student number, username or e-mail address.
  kept: "File: {{name}}"
  another: Start again
  text: Or paste a table
  textHelp: Copy the cells from a spreadsheet, with their headers. Nothing changes until you confirm the preview.
  textUnused: The file is used, and this text is not.
  encoding: The file's encoding
  encodingHelp: Check in the preview that the names read rightly.
  columns: Which column is which
  found: Found in {{column}}
  notFound: Not found
  automatic: By its header
  none: Leave out
  headerRow: The header's row
  headerRowHelp: 0 if there is no header.
  preview: Preview
  again: Preview again
preview:
  refused: "Nothing can be imported until this is put right:"
  stale: The roster or the course has changed since the last preview, so nothing was imported. Check this one and confirm again.
  confirm: Import
  nothingNew: The course already matches this roster, so there is nothing to import.
  skipped: Rows left out as notes or totals
  skippedRow: "Row {{row}}: {{text}}"
  missing_one: One enrolled student is not in this roster, and stays in the course
  missing_other: "{{count}} enrolled students are not in this roster, and stay in the course"
  row: Row
  outcome: Outcome
matches:
  title: Are these the same people?
  help: Tick a row only if the student owns that account, which is then enrolled and keeps its password. Any other row gets a new account and a slip.
  same: Row {{row}}, {{name}} ({{listedAs}}), is the same person as “{{username}}”.
  different: Row {{row}}, {{name}} ({{listedAs}}), is not taken to be the same person as “{{username}}”.
  all: Tick all student accounts
known:
  member: It is in this course.
  former: It was removed from this course.
  elsewhere: It is a student of {{course}}.
  site: It was made on {{day}}, and you have no record of whose it is.
  nothing: It is in none of your courses, so you cannot see whose it is. Ask the student.
  record: "On record: {{record}}."
  typed: "Its owner typed, on joining by code: {{record}}."
  instructor: It is an instructor's account.
  admin: It is an admin's account.
  disabled: It is disabled.
note:
  changes: "{{field}}: “{{from}}” becomes “{{to}}”."
  gains: "{{field}}: “{{to}}” is added."
  staff: Stays on the course's staff.
  existing: Is enrolled, and keeps its password.
  disabled: Is enrolled, but is disabled and cannot sign in.
  oneSheet: The workbook has several sheets, and only “{{name}}” was read.
  taken: The username “{{username}}” is taken.
  takesNumber: “{{username}}” gave this number on joining by code, and loses it.
fault:
  at: "Row {{row}}, column {{column}}: {{reason}}"
  noName: The name is missing.
  name: “{{value}}” is not a name. If its characters were lost in saving, save the list as .xlsx or “CSV UTF-8”.
  noKey: There is no student number, username or e-mail address to name the account by.
  rounded: A spreadsheet has rounded this number to {{value}}. Format the column as text, and enter or export the numbers again.
  email: “{{value}}” is not an e-mail address.
  username: “{{value}}” cannot be a username, which has up to {{most}} letters, digits, dots, dashes and underscores. Correct it, or add a username column.
  long: This cell has more than {{most}} characters.
  duplicate: “{{value}}” is also in row {{other}}.
  surplus: This row has more cells than the header. Put quotes round a cell that holds the separator, or give this column a header.
  held: In this course, the student number {{number}} belongs to the account “{{username}}”. Say that it is the same person, or give this row a number of its own.
  zeros: This student number differs from {{number}}, which “{{username}}” has, only in its leading zeros. Format the column as text, so that the spreadsheet keeps them.
  noSuchColumn: The table has no column “{{name}}”.
  twoColumns: “{{field}}” heads more than one column ({{columns}}). Choose one, or put lists that stand side by side below each other.
  noNameColumn: No column of names was found. Head it “Name”, or choose it by hand.
  noKeyColumn: No column of student numbers, usernames or e-mail addresses was found. Head one “Student number”, or choose it by hand.
  notAsked: Row {{row}} is not among the rows that may be the owner of an account, which a dry run lists.
error:
  empty: "The roster is empty: it lists no students."
  encoding: This file is not {{encoding}} text. Choose its encoding, or save it as .xlsx or “CSV UTF-8”.
  isUtf8: This file is UTF-8, and the chosen encoding would garble its names. Choose UTF-8.
  notTable: This file cannot be read as a table. Save it from the spreadsheet as .xlsx or “CSV UTF-8”.
  oldExcel: This is an old .xls file, or a workbook with a password. Open it in Excel, and use Save As to make an .xlsx without a password.
  quote: In row {{row}}, a quoted cell does not end with its closing quotation mark.
  tooLarge: This roster is too large. The limits are {{mib}} MiB ({{unpacked}} MiB unpacked), {{students}} students, {{rows}} rows and {{columns}} columns.
  columns: “{{pair}}” is not a field and its column, such as number=A. The fields are {{fields}}.
  oneSource: Send one file, or the text of a table.
  refused_one: Nothing was imported. {{first}}
  refused_other: Nothing was imported. Of {{count}} faults, which a dry run lists, this is the first. {{first}}
  rows: “{{typed}}” is not a list of rows, such as 2,5 or all.
  bothAnswers: A row cannot be both the same person and a different one.
cli:
  once: "Print or save the activation codes now: they cannot be shown again."
  nothing: Nothing was imported.
  skipped: "Row {{row}} is left out as a note or total: {{text}}"
  missing: "{{username}} is not in this roster, and stays in the course."
  encoding: Add --encoding gbk, --encoding big5 or --encoding windows-1252.
  columns: "Choose columns like this: --columns number=A,name=B"
  answer: To say otherwise, add --same or --different with the rows, such as --same 2,5.
  mend: If one of them is the same person after all, remove the new account from the course, and add theirs with the row's number or address.
audit:
  imported: "Imported a roster into {{slug}}: {{create}} created, {{enrol}} enrolled, {{change}} changed"
  slips: "Issued new activation slips in {{slug}}: {{number}}"
  slip: Issued an activation slip for {{username}} in {{slug}}
slips:
  title: Activation slips
  once: "Print or save the activation codes before you sign out: the site does not store them."
  local: The address on these slips works only on this computer. Tell students its address on the network.
  goTo: Choose your password at {{address}}
  expires: Use by
  waiting: Not yet activated
  waitingHelp: The students below have not chosen a password. If you issue new slips, their earlier ones stop working.
  noneWaiting: Nobody in this course is waiting to activate an account.
  issueAll_one: Issue one new slip
  issueAll_other: Issue {{count}} new slips
  lost: A lost slip or password
  lostHelp: The student chooses a new password with the slip. The old one works until then.
  issueOne: Issue a slip
  askAdmin: Needs an admin
  notMember: Nobody in this course has the username, number or name “{{username}}”.
  notYours: A slip for “{{username}}” cannot be issued here. It must be an enabled student account, and you a site instructor who teaches all of its courses. Ask an admin.
  nobody: There is nobody not yet activated for whom you can issue a slip.
  language: en
  goToSignIn: On the sign-in page, follow “Activate your account”.
activate:
  title: Activate your account
  haveSlip: Were you given a slip with a code?
  code: Activation code
  codeHelp: It is on the slip from your teacher. Capitals and dashes do not matter.
  password: Choose a password
  submit: Activate and sign in
  already: Already chosen a password?
  done: Your account is ready. From now on, sign in as {{username}} with the password that you chose.
  wrong: This code is mistyped, already used, or replaced by a newer slip. Check it, or ask your teacher for a new one.
  expired: This code has expired. Ask your teacher for a new slip.
  wait: Too many wrong codes have come from this network. Try again in {{seconds}} s.
