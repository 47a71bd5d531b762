notFound: 没有名为 {{slug}} 的题目。
hidden: 已隐藏
tab:
  label: 本题
  statement: 题面
  editorial: 题解
  tests: 测试数据
  settings: 设置
change:
  installed: 从题目包安装
  upgraded: 题目包有更新
audit:
  hid: 隐藏了 {{slug}}
  showed: 公开了 {{slug}}
  openedEditorial: 开放了 {{slug}} 的题解
  closedEditorial: 关闭了 {{slug}} 的题解
