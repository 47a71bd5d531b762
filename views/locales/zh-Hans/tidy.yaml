kind:
  unreferenced: 不再使用的文件
  inputs: 可重新生成的个人输入
  cache: 构建与图示的缓存
  leftovers: 未写完的文件与导入
  userCache: 用户缓存中的旧工具与测试数据
removed: 已删除
wouldRemove: 将删除
files: 文件数
total: 合计
nothing: 没有需要删除的文件。
notServing: 服务器正在关闭，请改用 assay tidy。
inputLost: 输入“{{name}}”已不在存储中，而生成器现在生成的内容不同。
