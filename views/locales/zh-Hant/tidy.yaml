kind:
  unreferenced: 不再使用的檔案
  inputs: 可重新產生的個人輸入
  cache: 建置與圖示的快取
  leftovers: 未寫完的檔案與匯入
  userCache: 使用者快取中的舊工具與測資
removed: 已移除
wouldRemove: 將移除
files: 檔案數
total: 合計
nothing: 沒有需要移除的檔案。
notServing: 伺服器正在關閉，請改用 assay tidy。
inputLost: 輸入「{{name}}」已不在儲存空間中，而產生器現在產生的內容不同。
