case: 第 {{number}} 組：
someCases: 共 {{cases}} 組測資，只畫出其中 {{drawn}} 組。
figure:
  missing: 文中把 {{file}} 當作插圖，但找不到這個檔案。
  notAlone: 插圖 {{file}} 必須單獨占一行。
  notDrawn: 插圖 {{file}} 太大而畫不出來，或題目包沒有能繪圖的模組。
