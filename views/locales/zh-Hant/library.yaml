notAllowed: 程式匯入了本題沒有提供的模組。除了標準函式庫，你還可以匯入：{{offered}}。
unlisted: 這台機器沒有列出函式庫 {{name}}。管理員可以把它加到 languages.yaml 中「{{id}}」底下的「libraries」。
missing: 這台機器沒有安裝函式庫 {{name}}。請安裝後重新啟動 Assay：{{install}}
unknown: 本站沒有任何評測機具備函式庫 {{name}}。請管理員安裝，並列在 languages.yaml 中。
fact: 除了標準函式庫，你的程式還可以匯入：{{names}}。
title: 函式庫
about: 程式可以匯入該語言的標準函式庫，以及在這裡勾選的函式庫。參考解也一樣。
none: 本站還沒有提供任何函式庫。管理員可以在 languages.yaml 列出已安裝的函式庫，例如 numpy。
absent: 本站沒有任何評測機具備它。
allowFirst: "{{detail}}\n若要匯入函式庫，請先在「規則」頁或 assay.yaml 的「libraries」允許本題使用它。"
