wrong: "Line {{line}}: expected “{{expected}}”, but found “{{actual}}”."
extra: "Line {{line}}: the output should have ended, but goes on with “{{actual}}”."
missing: "Line {{line}}: expected “{{expected}}”, but the output has ended."
empty: "The output is empty; it should start with “{{expected}}”."
spacing: "Line {{line}}: the spaces or line breaks differ from the answer's."
hint:
  indent: Every value is right, but in this problem a line starts with a space only where the answer does.
  letterCase: "Only the letter case differs here. Capital and small letters count as different."
  stopsEarly: "Your output is right as far as it goes, but stops early. Check that the program handles every case and runs to its end, and that you sent all it printed."
  empty: "Check that the program prints its answer, and that you sent the file it printed to."
  extra: "The whole answer is there, but extra output follows. Look for debug text, or a loop that runs once too often."
  prompt: "This line seems to hold a prompt, a label or debug text. Print only what the statement asks for, and read the input without asking for it."
  surplusNumber: "Your output holds more numbers than the answer. Every number counts, even one in a prompt or a label, and 1,000 is read as two."
  spacing: "Everything else is right, but in this problem spaces and line breaks must match exactly."
  invisible: "Your output has an invisible character here: {{code}}, {{name}}."
  nul: "Your output has an invisible character here: {{code}}, {{name}}. A file saved as UTF-16 is full of them: save it as UTF-8. Printing past the end of a string can also cause one."
  lookAlike: "Your output has a look-alike character here: {{code}}, {{name}}. These often come from an input method or from pasted text; type plain ASCII instead."
  invalidByte: "Your output has the byte {{byte}} here, which is not valid UTF-8. The file may be in another encoding, or the program may print memory it never set."
  rounded: "This is the right number, but rounded like a double (a floating-point number). Use integer types all the way; division and pow() often give a double."
  overflow32: "This is what the right number becomes when it overflows a 32-bit integer. Use a wider type, such as long long in C++ or long in Java, for the steps in between too."
  overflow64: "This is what the right number becomes when it overflows a 64-bit integer. Use a wider type, such as __int128 in C++ or BigInteger in Java."
  offByOne: "This number is off by one. Check where your loops and counts start and end."
  notation: "This is the same number, written differently. Match the samples: mind the decimal point, leading zeros, sign, commas and exponent."
  tolerance: "This number is outside the tolerance. If it is close, print more decimal places and calculate with double rather than float."
  notFinite: "This is not a finite number. Look for a division by zero, the root of a negative number, or a starting value that never changed."
  missingBreak: Every value is right, but line breaks matter in this problem. Print a newline here.
  extraBreak: Every value is right, but line breaks matter in this problem. Keep these values on one line.
  missingBlank: Every value is right, but blank lines matter in this problem. See where the statement asks for one, such as between cases.
  extraBlank: Every value is right, but blank lines matter in this problem. Look for a newline that is printed twice.
  spaces: Every value is right, but in this problem the spaces and tabs within a line must match exactly.
  spacesAtEnd: Every value is right, but in this problem even spaces at the end of a line count. A loop that prints a space after each value leaves one too many.
character:
  nul: "a NUL character"
  noBreakSpace: "a no-break space"
  fullWidthSpace: "a full-width space"
  byteOrderMark: "a byte order mark"
  zeroWidth: "a zero-width character"
  otherSpace: "a special space or separator"
  control: "a control character"
  invisible: "a formatting character"
  fullWidthDigit: "a full-width digit"
  fullWidth: "a full-width letter or sign"
  minus: "a mathematical minus sign"
  dash: "a typographic dash"
  curlyQuote: "a curly quotation mark"
  greek: "a Greek letter"
  cyrillic: "a Cyrillic letter"
flags:
  unknown: "“{{flag}}” is not a comparison flag. The flags are case_sensitive, space_change_sensitive, float_tolerance, float_absolute_tolerance and float_relative_tolerance."
  badNumber: "{{flag}} must be followed by a number of at least 0, not “{{value}}”."
  repeated: "{{flag}} sets a tolerance that an earlier flag has already set."
layout:
  indent: "Line {{line}}: the spaces at the start of the line differ from the answer's."
  missingBreak: "Line {{line}}: the line should have ended, but goes on with “{{actual}}”."
  extraBreak: "Line {{line}}: expected “{{expected}}”, but the line has ended."
  missingBlank: "Line {{line}}: expected a blank line, but found “{{actual}}”."
  extraBlank: "Line {{line}}: expected “{{expected}}”, but the line is blank."
  spaces: "Line {{line}}: the spaces differ from the answer's."
  spacesAtEnd: "Line {{line}}: the spaces at the end of the line differ from the answer's."
