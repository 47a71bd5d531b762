notOffered: "学生无法使用 {{languages}}。{{reason}}"
obstacle:
  noDriver: Assay 无法调用该语言的函数。
  reserved: "{{name}} 是该语言的保留字，不能用作函数名。"
  optional: "{{name}} 的参数 {{parameter}} 可以省略，或可接受任意数量的实参。"
  parameter: 在 {{name}} 的各个调用中，{{parameter}} 的值不属于同一种基本类型。基本类型是 64 位以内的整数、小数、布尔值、字符串，以及由其中一种组成的列表。
  result: "{{name}} 的返回值不属于同一种基本类型。基本类型是 64 位以内的整数、小数、布尔值、字符串，以及由其中一种组成的列表。"
  exceptions: "{{name}} 会抛出异常，而该语言没有异常。"
  sameException: "{{name}} 会抛出 {{exceptions}}，而该语言无法区分这些异常。"
  depth: "{{name}} 用到超过两层的嵌套列表。"
hint:
  missing: 你的代码没有定义名为 {{name}} 的函数。必须定义 {{head}}。
  types: 有实参不符合你为参数声明的类型。请对照 {{head}} 检查类型。
  declaration: 评测系统无法按你的声明调用 {{name}}。请声明为 {{head}}，每个数组后面跟着它的长度。
  instance: 评测系统无法创建你的类的对象。请将 {{name}} 声明为 static，或为类添加无参构造方法。
  uncallable: 你的代码可以编译，但评测系统无法调用它。请将你的声明与 {{heads}} 对照。
