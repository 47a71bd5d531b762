learning: 學習輸入格式
running: 以測資「{{name}}」執行
wrongOn: 它在測資「{{name}}」上答錯了。
checkerWantsMore: 從測資「{{name}}」可知，檢查器需要的答案檔內容比這個程式的輸出還多。
stopped: 輸入格式還沒學完，網站就停止了。
unknownGroup: "{{file}} 為子任務「{{group}}」設了限制，但現有的子任務是：{{groups}}。"
needsSolver: "要用 {{file}} 製作測資，需要一支正確的程式來作答。請在它旁邊放一支，例如 solution.py 或 solution.cpp。"
fewTests: "這些子任務已有附答案的測資（雖然很少），所以不會依輸入格式為它們製作測資：{{groups}}。若兩者都要，請刪除答案檔，或在 assay.yaml 寫上 make_tests: true。"
besideModule: 輸入已由 problem.ts 描述，所以不使用 pattern.txt。
