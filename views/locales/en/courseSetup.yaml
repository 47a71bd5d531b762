title: Courses
error:
  slugTaken: Another course already has the short name “{{slug}}”.
  ambiguous: "Several courses are called “{{title}}”. Give the short name of one: {{slugs}}."
audit:
  created: Created the course {{slug}}.
