starts: Starts
ends: Ends
countdown:
  startsIn: Starts in
  left: Time left
  ended: Ended
  extra: With extra time
virtual:
  tag: Virtual
