title: Your account
username: Username
usernameHelp: Up to 40 letters of any script, digits and _ . -
password: Password
newPassword: New password
passwordAgain: Repeat the password
passwordHelp: At least 8 characters.
profile: Public profile
viewAsStudent: View as a student
role:
  student: Student
  instructor: Instructor
  admin: Admin
signIn:
  title: Sign in
  forgot: Forgotten it? Your instructor can set a new one.
  new: New here?
register:
  title: Create an account
  submit: Create my account
  known: Already have an account?
  closed: Registration is closed. Ask your instructor for an account.
  code: Invite code
  codeHelp: Your instructor gives you this.
  done: Welcome, {{username}}. Your account is ready.
setUp:
  title: Set up Assay
  intro: Create the first admin account. This link works only once.
  submit: Create the admin account
  done: Assay is ready. Under Manage you can add instructors and choose who may register.
  pending: This site has no admin yet. If it is yours, open the set-up link that Assay printed when it started.
change:
  title: Change password
  intro: This signs you out everywhere else and revokes your API tokens.
  current: Current password
  done: Your password is changed. You are signed out everywhere else, and your API tokens are revoked.
tokens:
  title: API tokens
  intro: A token lets a script act as you. Keep it as secret as your password.
  label: What it is for
  make: Make a token
  made: Copy this token now. The site does not store it.
  new: Your new token
  token: Token
  unnamed: Token {{id}}
  revoke: Revoke
  revoked: The token is revoked.
  none: You have no tokens. Make one when a script needs it.
secrets:
  gone: What this page showed is no longer kept. Opening it has changed nothing.
  spent_one: One slip is left out, because it has been used or replaced.
  spent_other: "{{count}} slips are left out, because they have been used or replaced."
  made: You have already made slips here.
  again: Show the latest again
cli:
  cancelled: Cancelled; nothing was changed.
  passwordSet: "{{username}} can now sign in with the new password. The account's sessions and API tokens have ended."
  noSite: There is no site in {{folder}}. Name its data folder with --data.
error:
  username: A username has 1 to {{most}} letters, digits or _ . - with no spaces, and cannot be just one or two dots.
  password: A password has {{least}} to {{most}} characters, on one line.
  mismatch: The two passwords differ. Type them again.
  taken: The username {{username}} is taken.
  noSuchUser: There is no account named {{username}}.
  wrongPassword: The username or password is wrong.
  wrongCurrent: The current password is wrong.
  disabled: This account is disabled. An instructor or admin can enable it.
  wait: Too many wrong passwords for this username. Try again in {{seconds}} s, or ask your instructor to reset the password.
  registeringTooFast: Too many registrations from this address. Try again in {{seconds}} s.
  inviteCode: That is not the current invite code. Check it with your instructor.
  staleSetUp: This set-up link is not the current one. Use the link that Assay printed when it last started.
  alreadySetUp: This site is already set up. Sign in instead.
  label: A token's label has at most {{most}} characters.
  tooManyTokens: An account has at most {{most}} tokens. Revoke one first.
  noSuchToken: There is no token {{id}}.
