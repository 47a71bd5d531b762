title: Judging · {{contest}}
queue:
  title: Queue
  waiting: Waiting
  running: Being judged
  longest: Longest wait for a result
  seconds: "{{seconds}} s"
errors:
  title: Judge errors
  none: The judge has failed on no submission of this contest.
  inLog: The cause is in the server's log.
  retry: Retry
  retryAll: Retry all
  queued_one: "{{count}} submission is queued again."
  queued_other: "{{count}} submissions are queued again."
versions:
  title: Versions and rejudging
  about: The contest follows each problem's new versions until it is over, and then keeps its own. Every rejudge here first shows whose results would change.
  problem: Problem
  version: Version
  current: latest
  behind: latest is {{latest}}
  rejudge: Rejudge
  latest: On the latest
  afresh: Afresh
  allLatest: Rejudge all on the latest versions
  allAfresh: Rejudge all afresh
preview:
  title: Before you rejudge
  proposal: "Nothing has changed yet. To be rejudged: {{what}}."
what:
  latest: "{{labels}}, on the latest version"
  afresh: "{{labels}}, afresh on the contest's version"
applied: Rejudging {{what}}.
audit: "Rejudged the contest {{slug}}: {{what}}"
discarded: The rejudge was discarded. All results are as they were.
error:
  nothing: There is no problem of this site to rejudge here.
  outdated: The contest's problems changed after this preview, so nothing was rejudged. Preview it again.
  gone: That preview is already decided, or no longer kept.
