tab:
  label: 这份作业
  progress: 进度
  similar: 相似代码
  extensions: 延期
