notOffered: "學生無法使用 {{languages}}。{{reason}}"
obstacle:
  noDriver: Assay 無法呼叫該語言的函式。
  reserved: "{{name}} 是該語言的保留字，不能當作函式名稱。"
  optional: "{{name}} 的參數 {{parameter}} 可以省略，或可接受任意數量的引數。"
  parameter: 在 {{name}} 的各個呼叫中，{{parameter}} 的值不屬於同一種基本型別。基本型別是 64 位元以內的整數、小數、布林值、字串，以及由其中一種組成的串列。
  result: "{{name}} 的回傳值不屬於同一種基本型別。基本型別是 64 位元以內的整數、小數、布林值、字串，以及由其中一種組成的串列。"
  exceptions: "{{name}} 會拋出例外，而該語言沒有例外。"
  sameException: "{{name}} 會拋出 {{exceptions}}，而該語言無法區分這些例外。"
  depth: "{{name}} 用到超過兩層的巢狀串列。"
hint:
  missing: 你的程式碼沒有定義名為 {{name}} 的函式。必須定義 {{head}}。
  types: 有引數不符合你為參數宣告的型別。請對照 {{head}} 檢查型別。
  declaration: 評測系統無法依你的宣告呼叫 {{name}}。請宣告為 {{head}}，每個陣列後面接著它的長度。
  instance: 評測系統無法建立你的類別的物件。請將 {{name}} 宣告為 static，或為類別加上沒有參數的建構子。
  uncallable: 你的程式碼可以編譯，但評測系統無法呼叫它。請將你的宣告與 {{heads}} 對照。
