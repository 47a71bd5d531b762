title: 你的草稿
about: 只有你能看到此页面。恢复某个版本时，被替换的版本也会保留。
none: 你在这道题还没有草稿。在题目页输入的内容会随时保存到这里。
back: 返回题目
program: "{{language}} 程序"
current: 当前草稿
aside: 来自其他标签页或电脑
restore: 恢复
restored: 已恢复该版本。
delete: 删除这些草稿
deleteWarning: 删除后无法撤销。你的提交不受影响。
deleteAll: 删除所有版本
deleted: 已删除你在这道题的草稿。
versions: 历史版本
saving: 正在保存…
saved: 草稿已保存
rival: 这份草稿已在其他标签页或电脑上修改过。两个版本都会保留。
take: 加载另一份
insist: 继续用这一份
contested: 其他标签页或电脑保存了不同的内容，可在“历史版本”中找到。
offline: 无法连接服务器。你的修改暂存在此浏览器中，恢复连接后就会保存。
signedOut: 你已退出登录。你的修改暂存在此浏览器中，重新登录后就会保存。
discard: 有些修改未能保存，退出登录会把它们从这台电脑上清除。仍要退出吗？
error:
  name: 草稿的名称必须是 source:LANGUAGE、input 或 output:ATTEMPT:ROUND:INPUT。
  tooLarge: 这段内容超过 {{kib}} KiB，不会保存为草稿。请自行保存为文件。
  full: 你的草稿已达 {{mib}} MiB 或 {{most}} 个版本，因此这份未保存。请到已完成题目的“历史版本”中删除一些。
  gone: 该版本已不再保留。请从下列版本中选择。
  outdated: 草稿在该修订之后已有变动。你的内容已另存为一个版本。
