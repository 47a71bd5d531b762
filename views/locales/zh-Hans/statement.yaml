conversion: 转换过程
imageMissing: 题目包中没有图片 {{name}}，因此已跳过。
imageRemote: 图片 {{name}} 位于其他网站，已改为链接。
imageNotShown: 浏览器无法将 {{name}} 显示为图片，已改为链接。请改用 PNG、JPEG 或 SVG。
inputMissing: 其中引入的 {{name}} 不在题目包中。
unknownLatex: 以下 LaTeX 命令只保留了文字：{{names}}。
badFormula: 此公式无法排版，将按原文显示：{{formula}}
drawingLeftOut: 已跳过一幅 TikZ 图形。请改用 PNG、JPEG 或 SVG。
shownAsSource: "{{file}} 无法转换，将以纯文本显示。{{reason}}"
leftOut: 已跳过 {{file}}。{{reason}}
languages: 本文的语言
openPdf: 打开 PDF
pdf: PDF 版本
attachments: 附件
linkMissing: 有链接指向不在题目包中的 {{name}}，因此只保留文字。
samplesAsText_other: 题面中有 {{count}} 组样例未能由测试数据或标准程序确认，因此保留为文字，不参与评测。如果确认无误，可将其添加为样例，并从题面中删去。
