title: Operations
allWell: Nothing needs your attention.
queue: Queue
work: Work
waiting: Waiting
running: Running
oldest: Longest wait now
recentWait: Recent waits
recentJudging: Recent judging
recentHelp: Recent times are the median of the last 200 jobs since the server started, with the longest in brackets.
spread: "{{median}} ({{longest}})"
lane:
  answers: Answers
  programs: Programs
  contests: Contest rejudges
  background: Rejudges and hints
unit:
  ms: "{{amount}} ms"
  seconds: "{{amount}} s"
  minutes: "{{amount}} min"
judges: Judges
machine: Machine
busy: Busy
languages: Languages
thisServer: This server
seen: Seen {{time}} ago
alone: This server judges alone. To add machines, start it with --redis and run “assay worker” on them.
noWorkers: No worker is connected. Run “assay worker” on another machine to add one.
disk: Disk
free: Free
database: Database
stored: Tests and submissions
counting: Being counted
amount_one: "{{size}} in {{count}} file"
amount_other: "{{size}} in {{count}} files"
tidied: Last tidied
freed: Removed then
tidying: Tidying is under way.
tidyHelp: Files that are no longer needed are removed once a day. Submissions and results always stay.
tidyNow: Tidy now
warning:
  disk: The disk is nearly full. Once it is, submissions are refused. Tidy now, or free some space.
  redis: Redis does not answer, so workers get no jobs. No submission is lost.
  unserved_one: "{{count}} job waits for {{language}}, which no judge has now."
  unserved_other: "{{count}} jobs wait for {{language}}, which no judge has now."
  tidying: The last tidying failed. The server's log has the cause.
place: Number {{place}} in the queue
