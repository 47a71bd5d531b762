tab:
  label: 這份作業
  progress: 進度
  similar: 相似程式碼
  extensions: 延期
