notFound: 你没有加入课程“{{slug}}”。
noSuchAssignment: 这门课程没有作业“{{slug}}”。
staffOnly: 只有这门课程的教师和助教可以这样做。
instructorsOnly: 只有这门课程的教师可以这样做。
tab:
  label: 这门课程
  assignments: 作业
  grades: 成绩
  people: 成员
