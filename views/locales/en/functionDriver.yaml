notOffered: "Students cannot use {{languages}}. {{reason}}"
obstacle:
  noDriver: Assay cannot call functions in that language.
  reserved: "{{name}} is a reserved word in that language, so no function can have that name."
  optional: The parameter {{parameter}} of {{name}} is optional or takes any number of arguments.
  parameter: The values of {{parameter}} in the calls of {{name}} are not all of one plain type. The plain types are whole numbers of up to 64 bits, decimals, truth values, strings and lists of one of these.
  result: The results of {{name}} are not all of one plain type. The plain types are whole numbers of up to 64 bits, decimals, truth values, strings and lists of one of these.
  exceptions: "{{name}} raises an exception, and that language has none."
  sameException: "{{name}} raises {{exceptions}}, which that language cannot tell apart."
  depth: "{{name}} has lists that are nested more than two deep."
hint:
  missing: Your code defines no function named {{name}}. It must define {{head}}.
  types: An argument does not fit the type that you gave its parameter. Check your types against {{head}}.
  declaration: "The judge cannot call {{name}} as you declared it. Declare it as {{head}}, where each array is followed by its length."
  instance: The judge could not make an object of your class. Make {{name}} static, or give the class a constructor without parameters.
  uncallable: Your code compiles, but the judge cannot call it. Compare your declarations with {{heads}}.
