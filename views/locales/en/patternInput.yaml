unmet: "No input could be made that fits the pattern: {{cause}} Check that its bounds and conditions can all hold together."
noValue: "nothing legal was left for “{{name}}”."
broken: "every try broke the constraint: {{constraint}}."
