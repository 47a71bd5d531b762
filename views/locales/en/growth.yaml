finding:
  steady: Doubling {{size}} makes it about {{factor}}× slower; at {{size}} = {{max}} that is {{time}}.
  slowReading: "Its time only grows in step with {{size}}, but each step costs too much: at {{size}} = {{max}} that is {{time}}. Try a faster way to read the input and print the output, and do less in the innermost loop."
  slowSteps: Its time grows in step with {{size}}; at {{size}} = {{max}} that is {{time}}. Do less in each step, or find a way with fewer steps.
  explodes: "Its time explodes: it is quick at {{size}} = {{from}}, but at {{at}} it takes {{time}} or more, and inputs go up to {{max}}. It may be trying every possibility, or solving the same part again and again."
  sudden: It is quick at {{size}} = {{from}}, but at {{at}} it takes {{time}} or more. Either its time explodes, as when every possibility is tried, or some inputs send it into an endless loop.
  neverEnds: It does not finish even on the smallest input ({{size}} = {{at}}). Look for an endless loop, or for a wait for input that never comes.
  slowStart: It takes {{time}} even on the smallest input ({{size}} = {{at}}). Look for work that is done whatever the input, such as filling or clearing a huge table.
  fast: "It took at most {{time}} on these inputs, up to {{size}} = {{max}}. So the input that makes it slow has another shape: think of special cases that could keep a loop from ending."
  close: It took up to {{time}} on these inputs, up to {{size}} = {{max}}. That is close to the limit, so a slightly harder input can pass it.
  unevenlyOver: It is over the limit at {{size}} = {{at}}, but the times are too uneven to say how they grow.
  cutShort: The timing ended before it could tell how the time grows with {{size}}. These are the times measured until then.
  unclear: The times are too few or too noisy to say how they grow with {{size}}.
onShape: "{{finding}} The inputs that slow it down are of this kind: “{{shape}}”."
time:
  about: about {{time}}
  overADay: more than a day
  milliseconds: "{{count}} ms"
  seconds: "{{count}} s"
  minutes_one: "{{count}} minute"
  minutes_other: "{{count}} minutes"
  hours_one: "{{count}} hour"
  hours_other: "{{count}} hours"
plot:
  label: Time against {{size}}, for this program and the reference solution. The figures are in the table below.
  axis: "Size: {{size}} (both axes are logarithmic)"
  limit: "Limit: {{time}}"
  program: This program
  reference: Reference
  stopped: Stopped unfinished
  stoppedAt: stopped at {{time}}
  figures: The measured times
  size: Size
