learning: Learning the input pattern
running: Running it on the test “{{name}}”
wrongOn: It gives a wrong answer on the test “{{name}}”.
checkerWantsMore: The checker needs more in an answer file than this program prints, as the test “{{name}}” shows.
stopped: The site stopped before the input pattern was learned.
