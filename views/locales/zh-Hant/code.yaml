tooMany: 一份程式最多只能有 {{most}} 個檔案。
noCode: 這些檔案都不是本題接受的程式。至少要有一個檔名以 {{extensions}} 結尾。
missing: 你的檔案中找不到：{{names}}。本題要求檔名完全相同。這次沒有提交。
misnamed: 你有 {{name}}，但本題需要名稱正好是 {{wanted}} 的檔案。請重新命名或加入該檔案。這次沒有提交。
blank: "{{name}} 是空的，而本題需要這個檔案。這次沒有提交。"
unnamed: 有一個檔案沒有名稱。請為它命名，或將它移除。
badName: 「{{name}}」不能當作檔名。請使用字母、數字、點、連字號與底線，並以字母開頭。
twice: 有兩個檔案都叫 {{name}}，或只有大小寫不同。請重新命名或移除其中一個。
provided: "{{name}} 是題目本身的檔案，不能用你的檔案取代。請重新命名或移除你的檔案。"
notCode: "{{name}} 不像 {{language}} 的檔名。請讓檔名以 {{extension}} 結尾、移除它，或改選其他語言。"
binary: "{{name}} 不是文字檔。"
whichMain: 程式可能從這些檔案中的任何一個開始執行：{{names}}。請把正確的那個命名為 {{main}}，或移除其他檔案。
sourceOrFiles: 請傳送 language 與 source，或改傳 files，兩者擇一。
required: 須繳交的檔案：{{names}}。
noSuchFile: 這份程式沒有名為 {{name}} 的檔案。
crashSite: "{{file}} 第 {{line}} 行：{{cause}}"
inFile: "{{file}}：{{text}}"
downloadAll: 全部下載
fileRemoved: 已移除檔案。移除前的程式仍然保留著。
leftOut:
  provided: 題目已有同名檔案，因此略過：{{names}}。
  other: 不屬於程式，因此略過：{{names}}。
tab:
  files: 檔案
  file: 檔案
  add: 新增檔案
  rename: 重新命名
  remove: 移除
  name: 檔名
  unnamed: （未命名）
skipped:
  language: 已略過 {{file}}。起始程式碼須放在以本站語言命名的資料夾中，例如 starter/python3/。
  unfit: 已略過 {{file}}。起始程式碼最多 {{most}} 個檔案，檔名須單純，合計不超過 {{kib}} KiB。
edit:
  handingIn: 學生要繳交的內容
  languages: 程式語言
  languagesHelp: 都不勾選，即接受所有語言。
  required: 必須繳交的檔案
  requiredHelp: 填寫完整檔名，例如 Stack.h, Stack.cpp。每個檔名只適用於其副檔名所屬的語言。留空則不限檔名。
  included: "{{name}} 是題目本身的檔案，不能同時要求學生繳交。"
  notText: 提交只能包含文字檔，因此不能要求 {{name}}。
  starter: 起始程式碼
  written: 自訂
  own: 選擇 {{language}} 的學生會從這份程式碼開始，已有草稿者除外。
  usual: 選擇 {{language}} 的學生目前從這份程式碼開始。修改並儲存後，他們就會改用你的版本。
  upload: 或上傳檔案或 zip
  uploadHelp: 上傳的檔案會取代上方的程式碼。
  save: 儲存起始程式碼
  remove: 改回預設的起始程式碼
  change:
    handingIn: 修改程式語言或必須繳交的檔案
    starter: 修改起始程式碼
