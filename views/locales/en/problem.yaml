notFound: There is no problem named {{slug}}.
tab:
  label: This problem
  statement: Statement
  editorial: Editorial
  tests: Tests
  settings: Settings
change:
  installed: Installed from its package
  upgraded: Its package changed
timeLimit: Time limit
memoryLimit: Memory limit
seconds: "{{seconds}} s"
yourBest: Your best
outOf: "{{score}} / {{most}}"
points: "{{points}} points"
source: "Source: {{source}}"
noStatement: This problem has no statement here. Ask your instructor for it.
sample:
  input: Sample input {{number}}
  output: Sample output {{number}}
progress:
  untried: Not tried
  tried: Tried
  solved: Solved
list:
  needsSetUp: This site has no admin yet. Open the one-time link that Assay printed when it started.
  search: Search
  tags: Tags
  any: Any
  progress: My status
  filter: Filter
  problem: Problem
  noMatch: No problem matches.
  showAll: Show all problems
  none: No problem is open yet. Come back when your instructor has published one.
  noneForStaff: There is no problem here yet. Write one with “New problem”, or bring an archive from another judge with “Import”.
  import: Import
  notArchived: Not archived
  count_one: "{{count}} problem"
  count_other: "{{count}} problems"
  searchHint: A number, a title or words from a statement
  filters: Filters
  allTags: With all of these tags
  source: Source
  estimated: A difficulty with ~ is estimated from how many of those who tried the problem solved it.
  sort: Order
  usualOrder: Default
  rising:
    {
      number: Oldest first,
      title: By title,
      difficulty: Easiest first,
      solved: Least solved first,
      slug: By short name,
    }
  falling:
    {
      number: Newest first,
      title: "By title, reversed",
      difficulty: Hardest first,
      solved: Most solved first,
      slug: "By short name, reversed",
    }
column:
  number: No.
  difficulty: Difficulty
  solved: Solved by
  slug: Short name
  state: State
  course: Course
  title: Title
editorial:
  locked: The editorial opens once you have solved the problem, or when your instructor opens it.
  none: This problem has no editorial.
settings:
  editorialOpen: Open the editorial to everyone
  editorialOpenHelp: Otherwise a student can read it after solving the problem.
  save: Save
  saved: The settings are saved.
  on: on
  off: off
  ways: What counts
  waysHelp: Earlier submissions of a kind that no longer counts are kept, but leave the leaderboard.
  help: Help for students
  difficulty: Difficulty
  difficultyHelp: 1 is the easiest and 10 the hardest. An estimate appears once five students have tried the problem.
difficulty:
  none: Estimate it from results
audit: "Set “{{setting}}” of {{slug}} to: {{state}}"
ways:
  both: Programs and answers
  program: Programs only
  answers: Answers only
takesNoPrograms: This problem takes answers, not programs.
takesNoAnswers: This problem takes programs, not answers.
state:
  label: State
  draft: Draft
  published: Published
  archived: Archived
  about:
    draft: Only staff can see it, and it leaves the leaderboard. Scores are kept.
    published: On the list, and open to submissions.
    archived: Readable by its link, but off the list and closed to submissions. Scores still count.
  closed: This problem is archived, and takes no more submissions.
  needsTests: A problem with no tests cannot be published. Add tests to the group {{group}} first.
  needsGroup: The group {{group}} has points but no tests, so the problem cannot be published yet.
badSlug: A short name has up to 64 letters a to z, digits, hyphens and underscores, and starts with a letter or digit.
toAnswer: Skip to answering
