nickname: Nickname
own:
  title: What others see
  private: Your username is private. Leaderboards and contests show your nickname in its place. You still sign in with your username.
  public: The site's leaderboard and contests show your username.
  nicknameHelp: Anyone can see it, so leave out your name and student number.
  unlisted: Keep me off the site's leaderboard, and show my profile only to me and my teachers
  byCourse: One of your courses hides its leaderboard, so you are off the site's either way.
  save: Save
profile:
  nickname: This is the nickname of {{username}}. Only they and their staff see this line.
  unlisted: This account is off the site's leaderboard, and only its owner and their staff see this page.
board:
  title: Leaderboard of {{course}}
  rules: The best score on each problem of the opened assignments counts, whenever it was reached. These are not grades.
  aliases: Everyone has an alias for this course alone, and only its staff know who is who.
  names: Only the course's members see this page.
  staff:
    nicknames: Students see only the aliases and totals.
    names: Students see each other's real names and scores, but no usernames that are private.
    hidden: Students do not see this page, and are kept off the site's leaderboard too.
  hidden: This course's leaderboard is hidden.
  empty: Nobody is ranked yet. A student appears once their work on an opened assignment's problem is judged.
error:
  nickname: A nickname has 1 to {{most}} letters, digits, dots, hyphens or underscores, and no spaces.
  digits: A nickname cannot have four digits in a row, which could be a student number.
  ownName: A nickname is public, so it cannot be your username.
  taken: The name {{nickname}} is taken.
  noNickname: Your username is public, so you have no nickname. An instructor can give you one.
  notYours: Only this account's own staff can change its nickname.
  confirm: Nothing was erased. Type the username {{username}} to confirm.
  lastAdmin: The last admin cannot be erased. Make someone else an admin first.
  needsYes: Nothing was erased. Erasing {{username}} cannot be undone; add --yes to go ahead.
  notZip: The name of the file to write must end in .zip, which {{file}} does not.
manage:
  has: The public sees this account only as {{nickname}}.
  none: The public sees this account's username. A nickname would take its place.
  reset: Generate a new nickname
  wasReset: The new nickname is {{nickname}}.
data:
  title: Personal data
  about: The zip holds all that the site keeps about this person, as they may see it, and nothing about anyone else.
  export: Export as a zip
  erase: Erase…
  wrote: Wrote the data of {{username}} to {{file}}.
erase:
  title: Erase {{username}}
  warning: This cannot be undone. Export their data or their courses' grades first if you may need them.
  goes: The account goes, with its enrolments, submissions, programs, outputs, drafts, grades, the comments on its work and its contest questions.
  stays: Contest results stay without a name or source, so that no team loses points and nobody's rank changes. The audit log keeps its entries, without the name. A program that was made a reference solver stays as a nameless copy.
  pause: The site pauses while its database is rewritten. Backups and earlier exports are not touched.
  confirm: Type {{username}} to confirm
  button: Erase this person's data
  cancel: Cancel
  done: The account and its data were erased.
  lingers: Another program is reading the database, so old text may stay in its log file until that program and the site have stopped.
audit:
  reset: Gave {{username}} a new nickname
  exported: Exported the data of {{username}}
  erased: Erased an account, which now shows as {{username}}
