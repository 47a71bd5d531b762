notFound: You are in no course named “{{slug}}”.
noSuchAssignment: This course has no assignment named “{{slug}}”.
staffOnly: Only this course's instructors and assistants may do that.
instructorsOnly: Only this course's instructors may do that.
tab:
  label: This course
  assignments: Assignments
  grades: Grades
  people: People
