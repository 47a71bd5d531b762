title: Standings of {{contest}}
name: Name
penalty: Penalty
guest: Guest
virtual: Virtual
search: Name or organization
find: Search
showAll: Show everyone
matches_one: "{{count}} match for “{{search}}”."
matches_other: "{{count}} matches for “{{search}}”."
noMatch: Nobody here matches “{{search}}”.
empty: Nobody has joined yet. Participants appear here as they do.
toOverview: About this contest
projector: Projector view
frozen: Frozen at minute {{minute}}.
frozenHelp: Later tries show as pending until the results are revealed.
sealed: Results are hidden until the contest is over. Every submission shows as pending.
replaying: The others stand as they did at this point of the contest.
cell:
  tries_one: "{{count}} try"
  tries_other: "{{count}} tries"
  waiting_one: "{{count}} pending"
  waiting_other: "{{count}} pending"
tried:
  first: First to solve, at minute {{minute}}, in {{tried}}
  solved: Solved at minute {{minute}}, in {{tried}}
  failed: Not solved in {{tried}}
  pending: "{{waiting}}, after {{tried}}"
scored:
  first: First to the full score, in {{tried}}
  solved: Full score in {{tried}}
  partial: Scored {{score}} in {{tried}}
  failed: No points in {{tried}}
  pending: "{{waiting}}, with {{score}} so far"
totals:
  label: Solves, over tries
  words: "Solves: {{solves}}, tries: {{tries}}, pending: {{pending}}"
key:
  label: Key
  first: First to solve
  solved: Solved, with the minute
  failed: Rejected tries
  full: Full score
  partial: Part of the score
  none: No points
  pending: Pending
own:
  label: Your row
  frozen: has your true results, under your frozen rank.
  page: Go to page {{page}}
view:
  label: Whose view
  staff: True results
  public: Public view
  warning: You see results that are kept from the public. To show the room, use the projector view.
over:
  frozen: The contest is over, and the public still sees the frozen standings.
  public: The contest is over, and its results are public.
plot:
  title: Rank over time
  line: Rank {{rank}} since minute {{minute}}; lowest {{lowest}}
stage:
  pause: Hold still
  fullScreen: Full screen
  leave: Leave
reveal:
  title: Revealing {{contest}}
  start: Reveal the results
  ready: Press → or Space to uncover the next result, and ← to go back.
  nothing: No result was hidden, so these standings are final.
  solved: "{{name}} solved {{label}}."
  scored: "{{name}} scored {{score}} on {{label}}."
  unsolved: "{{name}} did not solve {{label}}."
  unjudged: "{{name}} still awaits a verdict on {{label}}."
  ranked: "{{outcome}} Rank {{rank}}."
  waiting_one: "{{count}} submission is not judged yet, so these standings may still change."
  waiting_other: "{{count}} submissions are not judged yet, so these standings may still change."
  failed_one: "{{count}} submission ended in a judge error. Rejudge it first."
  failed_other: "{{count}} submissions ended in a judge error. Rejudge them first."
  next: Next
  back: Back
  restart: Start again
  end: Skip to the end
unfreeze:
  button: Unfreeze for everyone
  now: Skip the reveal
  done: The standings are unfrozen, and every result is public.
  notOver: Results can be revealed only once the contest is over, extra time included.
  noFreeze: This contest has no freeze to lift.
  audit: Unfroze the standings of {{slug}}
