exists: "{{folder}} 已經存在。請換一個代號，或先將它移走。"
made: 已建立 {{folder}}，這是一道可直接使用的小題目。接下來：
edit: 改成你的題目：statement/、problem.ts、assay.yaml、data/ 與 submissions/
verify: 檢查：assay verify {{folder}} --update-hashes
import: 放到網站上：assay import {{folder}}
editPattern: 改成你的題目：statement/、pattern.txt、data/sample/1.in 與 submissions/
verifyPattern: 檢查：assay verify {{folder}}
easier: 加上 --pattern 可以得到更簡單、不需要 TypeScript 的題目包。
