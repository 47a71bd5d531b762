title: Questions · {{contest}}
news:
  unread_one: "{{count}} new answer or announcement"
  unread_other: "{{count}} new answers or announcements"
  waiting_one: "{{count}} question is waiting for an answer"
  waiting_other: "{{count}} questions are waiting for an answer"
reply:
  yes: Yes.
  no: No.
  readStatement: Read the problem statement.
  noComment: No comment.
list: Questions and announcements
empty: There are no questions or announcements yet. New ones appear here by themselves.
about: About
general: General
announcement: Announcement
new: New
own: Your question
waiting: Not answered yet
toAll: To everyone
private: Private
corrected: Corrected
ask:
  title: Ask the staff
  text: Question
  hint: At most {{most}} characters. Staff may show it to everyone, without your name.
  send: Send the question
  done: Your question was sent.
announce:
  title: Make an announcement
  text: Announcement
  hint: At most {{most}} characters. One about a problem is shown only from the start.
  send: Announce to everyone
  done: The announcement was made.
answer:
  title: Answer
  write: Write an answer
  correct: Make a correction
  correctOrShow: Make a correction, or show to everyone
  keeps: Leave it empty to keep the reply “{{reply}}”
  quick: "Reply privately:"
  stock: "Or reply with:"
  public: Show the question and the answer to everyone, without saying who asked
  send: Send
  back: Back to the questions
  done: It was sent.
error:
  empty: Write something first.
  long: That is too long. The most is {{most}} characters.
  both: Send either your own words or a ready reply. To use a ready reply, clear the text.
  tooOften: You have asked several questions just now. Ask again in {{seconds}} s.
  outsider: Questions and announcements are for those who take part in this contest.
  closed: Questions cannot be asked after the end, or in a virtual run.
  problem: This contest has no problem “{{label}}” to choose.
  notFound: This contest has no such question.
  overtaken: Someone has answered this meanwhile. Read their answer, and send yours again to replace it.
