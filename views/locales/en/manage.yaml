role: Role
joined: Joined
disabled: Disabled
saved: Saved.
users:
  title: Accounts
  add: Add an account
  submit: Add the account
  added: Added the account {{username}}.
  search: Search
  none: No account matches.
  all: Show all accounts
  find: Username, or your student's name
user:
  rename: Rename
  reset: Reset password
  passwordSet: The new password is set. The account is signed out everywhere, and its API tokens are revoked.
  changeRole: Change role
  roleHelp: Instructors manage problems and students; admins also manage staff and settings. Only students are ranked.
  access: Access
  disableHelp: A disabled account is signed out at once, its tokens stop working and it leaves the leaderboard. Its work is kept.
  disable: Disable the account
  enable: Enable the account
settings:
  title: Settings
  who: Who may register
  open:
    name: Anyone
    help: Whoever can reach this site can create a student account.
  invite:
    name: Those with the invite code
    help: Assay makes a code for you to give to your class.
  closed:
    name: Nobody
    help: Only instructors and admins add accounts.
  save: Save
  share: Give this to your class
  renew: Replace the code
  renewHelp: If the code has spread too far, replace it. Existing accounts are kept.
log:
  title: Audit log
  who: Who and when
  what: What
  commandLine: Command line
  none: Nothing here yet. Change an account, a problem or a setting, and it is recorded here.
audit:
  setUp: Set up the site
  added: Added the account {{username}} ({{role}})
  renamed: Renamed {{from}} to {{username}}
  changedRole: Changed the role of {{username}} to {{role}}
  disabled: Disabled {{username}}
  enabled: Enabled {{username}}
  resetPassword: Reset the password of {{username}}
  madeToken: Made API token {{id}} for {{username}}
  revokedToken: Revoked API token {{id}} of {{username}}
  renewedCode: Replaced the invite code
  registration:
    open: Opened registration to anyone
    invite: Limited registration to the invite code
    closed: Closed registration
error:
  studentsOnly: Only an admin can manage the accounts of instructors and admins.
  lastAdmin: This is the last admin. Make another account an admin first.
judge:
  title: Judge
  errors: The judge itself failed on these. Where no cause is given, the server's log has it. Open one to judge it again.
  sandbox: Sandbox
  tier:
    namespaces: Programs run in namespaces of their own, the strongest confinement.
    landlock: This host refuses namespaces, so programs are confined by Landlock and seccomp.
  judges_one: One runs at a time.
  judges_other: "{{count}} run at a time."
  languages: Languages
  available: Available
  missing: Not available
  untested: Not tested yet
  extend: To add or change a language, write languages.yaml in the data folder and restart. “assay doctor” prints this page in a terminal.
