title: Courses
error:
  slugTaken: Another course already has the short name “{{slug}}”.
  ambiguous: "Several courses are called “{{title}}”. Give the short name of one: {{slugs}}."
  long: “{{field}}” may have at most {{most}} characters.
  email: An e-mail address looks like name@example.org.
  unconfirmed: This course has people or assignments. To delete it, confirm with its short name, {{slug}}.
  wait: Too many wrong tries. Try again in {{seconds}} s.
  wrongCode: No course has this code. Check it, or ask your teacher whether it has changed.
  noName: Give your real name, so that your teacher knows whose work this is.
  numberOnRoster: Another account in this course has this student number. If the number is yours, use the account on your slip, or ask your teacher.
  numberTaken: "{{username}} already has this student number in this course."
  noSuchMember: "{{username}} is not in this course."
  alreadyIn: "{{username}} is already in this course."
  lastInstructor: A course needs an instructor. Add another one first.
  stranger: Only the site's instructors can add someone who is not yet in a course of yours. Have {{username}} join by the code, then change their role if need be.
  hasProblems_one: This course has a private problem. To delete the course, first share, move or delete that problem.
  hasProblems_other: This course has {{count}} private problems. To delete the course, first share, move or delete them.
audit:
  created: Created the course {{slug}}
  deleted: Deleted the course {{slug}}
  changed: Changed “{{setting}}” of the course {{slug}}
  added: Added {{username}} to the course {{slug}} ({{role}})
  changedRole: Changed the role of {{username}} in the course {{slug}} to {{role}}
  changedParticulars: Changed the particulars of {{username}} in the course {{slug}}
  removed: Removed {{username}} from the course {{slug}}
new: New course
create: Create the course
created: The course is ready. Next, bring in its students.
slugHelp: For its address, such as cs101-spring. Left blank, it is made from the title.
zoneHelp: Deadlines are typed in this zone. Changing it moves none that are set.
role:
  student: Student
  assistant: Assistant
  instructor: Instructor
field:
  title: Title
  timeZone: Time zone
  leaderboard: The course's leaderboard
  joinCode: Join code
  username: Username
  role: Role
  realName: Real name
  studentNumber: Student number
  email: E-mail
  section: Section
  students: Students
  instructors: Instructors
leaderboard:
  nicknames:
    name: Nicknames
    help: Students see the totals, but not whose they are.
  names:
    name: Real names
    help: Classmates see who is who. Nobody outside the course does.
  hidden:
    name: Hidden
    help: Only its staff see it.
list:
  none: You are in no course yet. Type the code that your teacher gave you below, or ask them to add you.
  noneForStaff: You teach no course yet. Create one to import a roster, set homework and keep grades, or ask a colleague to add you to theirs.
  noneForAdmin: This site has no course yet. Create one to import a roster, set homework and keep grades.
join:
  title: Join a course
  named: Join “{{title}}”
  next: Continue
  submit: Join as {{username}}
  numberHelp: Your grades are exported under it. Leave it blank only if you have none.
  private: These are for this course's records, and appear on no public page.
  done: You have joined “{{title}}”.
  already: You are already in “{{title}}”.
  visitor:
    open: To join, sign in or create an account. You will then come back here.
    invite: To join, sign in. Creating an account needs this site's invite code, which is not the course's code, so ask your teacher for it.
    closed: To join, sign in. Only staff can create accounts on this site, so ask your teacher if you have none.
  slip: Were you given a slip? Then you are in the course already.
  activate: Activate your account
joining:
  heading: Joining by code
  link: Link to share
  isOn: Anyone with an account and this code can join as a student. Renewing or switching it off stops the old code and link, and removes nobody.
  isOff: This is off, so only you can add people. With a code, students join by themselves and give their name and student number.
  start: Make a join code
  renew: Renew the code
  stop: Switch it off
  invite: Students without an account also need this site's invite code, which an admin has. A roster makes accounts without it.
  closed: Registration is closed on this site, so only students who have an account can use the code. A roster makes accounts.
  local: This link works only on this computer. Open this page by the site's address on the network to get one for students.
delete:
  open: Delete this course
  empty: It has no assignments and nobody else is in it, so nothing is lost.
  loss: This deletes its list of people ({{people}}), its assignments ({{assignments}}) and all their grades, and cannot be undone. Export the grades first. Accounts and submissions stay.
  confirm: Type {{slug}} to confirm
people:
  count_one: "{{count}} student"
  count_other: "{{count}} students"
  found_one: "{{found}} of {{count}} student"
  found_other: "{{found}} of {{count}} students"
  waitingCount_one: "{{count}} has not activated their account"
  waitingCount_other: "{{count}} have not activated their accounts"
  waiting: Not activated
  staff: Staff
  import: Import a roster
  invite: Invite by code
  add: Add an existing account
  addSubmit: Add to the course
  added: Added {{username}} to the course.
  rolesHelp: Assistants see the students and grade their work. Instructors also change the course, its people and its assignments.
  search: Name or number
  anySection: All
  all: Show everyone
  none: No students yet. Import a roster to make their accounts, or let them join by a code.
  noneForAssistant: No students yet. The course's instructors add them.
  noMatch: No student matches.
  remove: Remove from this course
  removeNamed: Remove {{username}}
  removeHelp: Their account, name, number, section and submissions are kept, and count again if they come back.
  couldRejoin: They can rejoin by the code until you renew it.
  removed: Removed {{username}} from the course. Their work is kept.
cli:
  created: Created /courses/{{slug}}.
  code: Students join with the code {{code}}.
  none: "There is no course yet. Make one with: assay course create NAME"
  nobody: Nobody in this course matches.
