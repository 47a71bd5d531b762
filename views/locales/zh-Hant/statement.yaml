conversion: 轉換作業
imageMissing: 題目包中沒有圖片 {{name}}，因此略過。
imageRemote: 圖片 {{name}} 位於其他網站，已改為連結。
imageNotShown: 瀏覽器無法將 {{name}} 顯示為圖片，已改為連結。請改用 PNG、JPEG 或 SVG。
inputMissing: 其中引入的 {{name}} 不在題目包中。
unknownLatex: 下列 LaTeX 指令只保留了文字：{{names}}。
badFormula: 這個公式無法排版，將照原文顯示：{{formula}}
drawingLeftOut: 已略過一幅 TikZ 圖形。請改用 PNG、JPEG 或 SVG。
shownAsSource: "{{file}} 無法轉換，將以純文字顯示。{{reason}}"
leftOut: 已略過 {{file}}。{{reason}}
languages: 本文的語言
openPdf: 開啟 PDF
pdf: PDF 版本
attachments: 附件
linkMissing: 有連結指向不在題目包中的 {{name}}，因此只保留文字。
samplesAsText_other: 題目敘述中有 {{count}} 組範例無法由測資或參考解確認，因此保留為文字，不列入評測。若確定無誤，可將它新增為範例，並從敘述中移除。
