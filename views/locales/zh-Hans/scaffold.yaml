exists: "{{folder}} 已存在。请换一个标识，或先将它移走。"
made: 已创建 {{folder}}，这是一道可直接使用的小题目。接下来：
edit: 改成你的题目：statement/、problem.ts、assay.yaml、data/ 和 submissions/
verify: 检查：assay verify {{folder}} --update-hashes
import: 放到网站上：assay import {{folder}}
editPattern: 改成你的题目：statement/、pattern.txt、data/sample/1.in 和 submissions/
verifyPattern: 检查：assay verify {{folder}}
easier: 加上 --pattern 可以得到更简单、不需要 TypeScript 的题目包。
