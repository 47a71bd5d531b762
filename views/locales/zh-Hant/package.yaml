notAPackage: "{{path}} 不是題目套件：其中沒有 problem.yaml。"
notYaml: "{{file}} 不是有效的 YAML：{{detail}}。"
notAMap: "{{file}} 的內容必須是「鍵: 值」的形式。"
unknownKey: "{{file}}：Assay 不支援「{{name}}」這個鍵。"
badValue: "{{file}}：「{{name}}」缺漏或有誤（{{detail}}）。"
unsupported: "{{file}}：Assay 無法評測使用「{{feature}}」的題目套件。"
badLink: "{{file}} 是失效、循環或指向套件之外的連結。"
noScore: "{{file}} 必須設定 max_score，且至少要有一個子任務大於 0。"
badRequirement: "{{file}}：require_pass 中的「{{group}}」不是排在前面的子任務。"
nestedGroup: "{{file}}：子任務必須直接放在 data/secret 之下。"
outsideGroups: "{{file}} 不屬於任何子任務，請將它移到某個子任務的資料夾。"
noInput: "{{file}} 沒有對應的 .in 檔案。"
noAnswer: "{{file}} 沒有對應的 .ans 或 .out 檔案，套件中也沒有可產生答案的參考解。"
noTests: 這道題目沒有任何測資。
planWithoutModule: assay.yaml 要求產生輸入，但題目包沒有 problem.ts，也沒有參考解和產生器。
planUnknownGroup: assay.yaml 提到子任務「{{group}}」，但現有的子任務是：{{groups}}。
moduleUnknownGroup: problem.ts 提到子任務「{{group}}」，但現有的子任務是：{{groups}}。
doesNotCompile: "{{file}} 第 {{line}} 行無法編譯：{{detail}}"
notAModule: problem.ts 必須包含「export default defineProblem({…})」。
inFile: "{{file}}：{{reason}}"
unknownGenerator: 沒有名為「{{generator}}」的產生器。可用的產生器：{{generators}}。
sizeOutOfRange: 產生器「{{generator}}」的規模（{{meaning}}）必須介於 {{min}} 到 {{max}}，不能是 {{size}}。
badSeed: 種子必須是至多 15 位數的整數，不能是 {{seed}}。
generatedIllegal: 產生器「{{generator}}」（規模 {{size}}，種子 {{seed}}）產生了不合法的輸入。{{reason}}
generatedUnfit: 產生器「{{generator}}」（規模 {{size}}，種子 {{seed}}）產生的輸入不符合子任務 {{group}} 的限制。{{reason}}
job:
  generator: 以產生器「{{generator}}」（規模 {{size}}，種子 {{seed}}）製作測資
  solver: 執行參考解
  validator: 驗證輸入
  module: "載入 problem.ts "
  comparison: 比對輸出
  threw: "{{subject}}時發生錯誤：{{detail}}"
  hung: "{{subject}}超過 {{seconds}} 秒，已被中止。"
  outOfMemory: "{{subject}}所需的記憶體超過 {{mib}} MiB，已被中止。"
  interrupted: Assay 正在關閉，{{subject}}的工作已中斷。
verify:
  wrongExample: "{{file}}：給學生看的輸出並不正確。{{reason}}"
  overOutputLimit: "{{file}}：答案超過 {{limit}} MiB 的輸出限制，正確的程式也無法通過。請把限制提高到至少 {{mib}} MiB。"
  barelySlow: "{{file}} 在 {{factor}} 倍的時間限制下不會逾時，不符合 time_limit_to_tle 的要求。"
  emptyGroup: 子任務 {{group}} 沒有測資。
  wrongAnswer: "{{file}}：所附的答案與參考解不符。{{difference}}"
  unrepeatable: 產生器「{{generator}}」（規模 {{size}}，種子 {{seed}}）兩次產生的測資不同。它只能使用傳入的「random」，也不能保留狀態。
  solversDisagree: solve 與 solveSlowly 在「{{generator}}」（規模 {{size}}，種子 {{seed}}）上的答案不同。{{difference}}
  hashes_other: generated.sha256 與 {{count}} 個檔案不符，第一個是 {{file}}。若是刻意修改，請執行 assay verify --update-hashes。
  noPersonal: assay.yaml 沒有為子任務 {{group}} 設定個人輸入。
  constant: 每位學生在子任務 {{group}} 的答案都會相同。請讓輸入有所變化，或在 assay.yaml 為它設定 counts_with。
  badPartner: 子任務 {{group}} 與 {{partner}} 一併計分，但後者必須有個人輸入，且本身不能設定 counts_with。
  sound: "{{problem}}：驗證通過。"
  progress: 正在驗證 {{problem}}
  hashesInZip: --update-hashes 只能用於套件資料夾，不能用於 zip 檔。
command:
  unknownProblem: 「{{problem}}」不是套件資料夾、zip 檔或已知的題目。已知的題目：{{problems}}。
  noModule: "{{problem}} 沒有參考解、驗證器或產生器。"
  oneStdin: 輸入與輸出只能有一個是「-」。
  unknownGroup: 沒有名為「{{group}}」的子任務。現有的子任務：{{groups}}。
  notATest: "{{problem}} 沒有參考解，輸入必須是它的測資之一，但這份輸入不是。"
  valid: 輸入合法。
  sizes: 規模（{{meaning}}）：{{min}} 到 {{max}}。
  building: 正在建立 {{problem}} 的測資
  wrote_other: 已將 {{count}} 筆測資寫入 {{folder}}。
  accepted: 輸出正確。
  manyPackages: "{{path}} 含有多道題目。請匯入它，或解開後指定其中一道。"
  outputOnly: "{{problem}} 只收輸出，不收程式。"
noSandbox: 這台電腦無法執行程式。{{reason}}
noLanguage: 這台電腦無法使用 {{language}}。{{reason}}
solutions:
  ruledOut: "在 {{group}} 的測資 {{name}} 得到 {{verdict}}，但 submissions.yaml 不允許。"
  noMessage: 驗證程式給裁判的訊息，在任何測資上都沒有出現約定的「{{words}}」。
  notPermitted: 在 {{group}} 的測資 {{name}} 得到 {{verdict}}，但 {{folder}}/ 不允許這個結果。
  notPartial: 它得到 {{score}} 分，但 partially_accepted/ 中的解答應高於 0 分且低於 100 分。
  noPromise: "{{file}} 沒有寫明預期結果，也不在 {{folders}} 這些資料夾中。"
  notJudged_other: 有 {{count}} 份解答未評測。{{reason}}
  lacks: 沒有任何測資讓它得到所承諾的 {{verdicts}}。
  otherScore: 它得到 {{score}} 分，但承諾的是 {{expected}} 分。
program:
  missing: 題目包在 {{file}} 沒有程式。
  language: "{{file}} 不是用本站支援的任一語言寫的。"
  python2: "{{file}} 是用 Python 2 寫的，Assay 不執行 Python 2。"
  noMain: 無法判斷 {{file}} 的程式從哪個檔案開始。請把該檔案命名為 main。
  script: "{{file}} 不只是編譯或啟動程式，而 Assay 不執行這類指令稿。"
nestedScores: "{{file}} 以「{{by}}」合併其下資料夾的分數，Assay 的測資組無法表達。"
unbounded: "{{file}} 沒有用「range」或「accept_score」給出最高分，因此檢查程式的分數無法換算成 100 分。"
badGroupName: "{{file}}：測資組不能命名為「{{group}}」。名稱已被使用，或不能作為資料夾名稱。"
noName: problem.yaml 需要「name」。
noValidator: problem.yaml 要求自訂的檢查程式，但題目包裡沒有。
manyValidators: 題目包有多個檢查程式（{{names}}），而 Assay 只執行一個。
missingFile: "{{file}} 提到 {{name}}，但題目包裡沒有這個檔案。"
badTimeLimit: "{{file}} 必須以秒數給出時間限制。"
twoTimeLimits: "{{first}} 和 {{other}} 給出的時間限制不同。"
notGenerated: 題目包有 generators/generators.yaml，卻沒有隱藏測資。請先在其中執行「bt generate」。
noTestlib: "{{file}} 引入了 testlib.h，但題目包裡沒有。請把它放在該檔案旁，或提供給整個網站：在匯入頁面上傳，或複製到資料目錄。"
timeInferred: 題目包沒有給出時間限制。依正確解在這台機器上的時間，定為 {{seconds}} 秒。
timeAssumed: 題目包沒有給出時間限制，也沒有正確解能在這裡通過，因此定為 {{seconds}} 秒。
skipped:
  unused: 已略過在這裡沒有作用的項目：{{names}}。
  limit: 已略過 problem.yaml 的 {{name}}：本站最多提供 {{most}}。
  hints: 已略過隱藏測資的提示：只有設了 full_feedback 的測資會顯示提示。
  name: 已略過 {{file}} 及同類檔案：此格式會忽略以連字號開頭，或含有英文字母、數字與「_.-」以外字元的名稱。
  noMatch: 已略過 {{file}} 中的「{{name}}」：題目包裡沒有符合的項目。
  anyFolder: 未把 {{file}} 的 accept_if_any_accepted 當作條件：即使這個資料夾全部失敗，後面的子任務仍會評測。
  because: 已略過：{{reason}}
  key: 已略過 {{file}} 中不認得的鍵「{{name}}」。
  folder: 已略過 {{file}}：只有 data/sample/ 和 data/secret/ 存放測資。
  validator: "已略過 output_validators/：problem.yaml 沒有寫「validation: custom」。"
  include: 已略過 {{file}}：本站沒有這個語言。
  languages: 已略過本站沒有的語言：{{names}}。
  sampleScores: 已略過範例的分數：範例在這裡不計分。
  solutions: 已略過 submissions/：提交答案題不收程式。
  solver: "{{file}} 的輸出與已存的答案不同，因此不會用它回答新的輸入。"
wholeScore: "{{file}}：accept_score（{{score}}）依 DOMjudge 的方式解讀：是資料夾內所有測資合計的分數，不是每筆的分數。"
exited: 你的程式碼在題目的程式跑完之前就結束了整個程式（例如呼叫 exit()）。請改成從函式返回。
codeLimit: 原始碼超過這題 {{kib}} KiB 的長度限制。
testHint: 提示：{{hint}}
staffFeedback: 檢查程式給教學人員的訊息
