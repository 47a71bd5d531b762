learning: 學習輸入格式
running: 以測資「{{name}}」執行
wrongOn: 它在測資「{{name}}」上答錯了。
checkerWantsMore: 從測資「{{name}}」可知，檢查程式需要的答案檔內容比這個程式的輸出還多。
stopped: 輸入格式還沒學完，網站就停止了。
unknownGroup: "{{file}} 為子任務「{{group}}」設了限制，但現有的子任務是：{{groups}}。"
needsSolver: "要用 {{file}} 製作測資，需要一支正確的程式來作答。請在它旁邊放一支，例如 solution.py 或 solution.cpp。"
fewTests: "這些子任務已有附答案的測資（雖然很少），所以不會依輸入格式為它們製作測資：{{groups}}。若兩者都要，請刪除答案檔，或在 assay.yaml 寫上 make_tests: true。"
besideModule: 輸入已由 problem.ts 描述，所以不使用 pattern.txt。
disagree: |-
  {{one}} 與 {{other}} 都是正確解，但它們在這筆輸入上的答案不同：
  {{input}}
mayBeIllegal: |-
  {{finding}}
  這筆輸入來自學到的輸入格式，題目敘述可能不允許它。
cli:
  learning: 正在學習 {{problem}} 的輸入格式
  choosing: 正在用測資試跑 {{problem}} 的解答
  learned: 這份輸入格式是從測資學到的，請對照題目敘述檢查。
  noneFits: 沒有輸入格式符合 {{problem}} 的測資。你可以自己寫一份，請見 docs/patterns.md。
  fromLearned: 產生器來自從測資學到的輸入格式，所以輸入可能不符合題目敘述。
  byLearned: 這題沒有驗證器，所以改用從測資學到的輸入格式檢查。
  unlikeTests: "這筆輸入不符合測資的格式，答案可能沒有意義。{{reason}}"
  checkFinds: 這些輸入來自從測資學到的輸入格式。加入之前，請逐筆對照題目敘述檢查。
  noSolver: "這題沒有任何解答能當作參考解。{{reason}}"
  oneChange: --set、--confirm 與 --forget 只能擇一。--make-tests 要搭配前兩者。
  forgotten: 將重新從測資學習 {{problem}} 的輸入格式。
