exists: "{{folder}} exists already. Choose another slug, or move it away."
made: "Made {{folder}}, a small problem that works as it is. Next:"
edit: "Make it yours: statement/, problem.ts, assay.yaml, data/ and submissions/"
verify: "Check it: assay verify {{folder}} --update-hashes"
import: "Put it on your site: assay import {{folder}}"
editPattern: "Make it yours: statement/, pattern.txt, data/sample/1.in and submissions/"
verifyPattern: "Check it: assay verify {{folder}}"
easier: With --pattern you get a simpler package, which needs no TypeScript.
