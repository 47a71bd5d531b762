notFound: 你沒有加入課程「{{slug}}」。
noSuchAssignment: 這門課程沒有作業「{{slug}}」。
staffOnly: 只有這門課程的教師和助教可以這麼做。
instructorsOnly: 只有這門課程的教師可以這麼做。
tab:
  label: 這門課程
  assignments: 作業
  grades: 成績
  people: 成員
