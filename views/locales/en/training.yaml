nav: Lists
title: Training lists
ofSite: For everyone
new: New list
newIn: New list for {{course}}
none: There are no training lists yet.
noneForStaff: There are no training lists yet. A list leads students through problems in order, with no deadline.
empty: This list has no problems yet.
emptyForStaff: This list has no problems yet. Add some under Edit.
progress: "{{solved}} of {{total}} solved"
count_one: One problem
count_other: "{{count}} problems"
start: "Start: {{title}}"
next: "Next: {{title}}"
isNext: Next
finished: You have solved the whole list.
back: Back to {{title}}
all: All lists
unseen_one: Students do not see one of these problems in the list, as it is a draft or archived.
unseen_other: Students do not see {{count}} of these problems in the list, as they are drafts or archived.
up: Move up
moveUp: Move “{{title}}” up
goesWithCourse_one: Its training list is deleted too.
goesWithCourse_other: Its {{count}} training lists are deleted too.
tab:
  label: This list
  list: Problems
  grid: Students
  edit: Edit
form:
  title: Title
  slug: Short name
  slugHelp: It is part of the list's address. Leave it blank to have one made from the title.
  about: A few words
  markdown: Optional, in Markdown.
  hidden: Keep it as a draft, which only staff see
  language: Language of the words
  languageHelp: Save before you change the language. A reader who lacks a translation gets the nearest one.
  section: Section {{number}}
  sectionTitle: Title of the section
  problems: Problems, in order
  problemsHelp: "One on each line, by its short name, number or title. A note may follow a bar, as in: sum | Mind the overflow."
  find: Find a problem to add
  add: Add
  down: Move down
  remove: Remove section
  more: Add a section
  create: Make the list
  unsaved: This change is not saved yet.
  saved: The list is saved.
  delete: Delete this list
  deleteHelp: This cannot be undone. Its problems and everyone's submissions stay.
grid:
  who: Students of
  everyone: Everyone whose work you may read
  show: Show
  solved: Solved
  solvers: Solved by
  rule: A student short of a full score whose last {{tries}} tries did not beat their best.
  courseWork: Only work that was sent for this course is shown.
  recent: Only the {{most}} students who submitted most recently are shown. Choose a course to see all of its students.
  nobody: Nobody whose work you may read has tried these problems yet.
  moreStuck: "And {{count}} more, marked in the grid."
  pending: Awaiting a result
  part: Section
  allParts: All sections
cli:
  slug: List
  course: Course
  problems: Problems
  state: State
  title: Title
  badFile: "{{path}} does not describe a list: {{reason}}"
  needsYes: This deletes the list {{slug}} for good. Add --yes to go ahead.
  notListed: "The list does not hold: {{names}}"
error:
  notFound: There is no list “{{slug}}”.
  noTitle: Give the list a title.
  taken: The short name “{{slug}}” is taken. Choose another.
  unknown: "No problem has this short name, number or title: {{names}}"
  private: “{{slug}}” is private to a course, so only that course's lists can hold it.
  tooMany: A list holds at most {{sections}} sections and {{problems}} problems.
  longText: A text is too long. It may have at most {{most}} characters.
  otherCourse: This list belongs to another course.
audit:
  created: Made the list {{slug}}.
  changed: Changed the list {{slug}}.
  deleted: Deleted the list {{slug}}.
