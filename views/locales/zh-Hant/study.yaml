learning: 學習輸入格式
running: 以測資「{{name}}」執行
wrongOn: 它在測資「{{name}}」上答錯了。
checkerWantsMore: 從測資「{{name}}」可知，檢查器需要的答案檔內容比這個程式的輸出還多。
stopped: 輸入格式還沒學完，網站就停止了。
