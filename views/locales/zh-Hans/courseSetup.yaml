title: 课程
error:
  slugTaken: 已有其他课程使用简称“{{slug}}”。
  ambiguous: 有多门课程名为“{{title}}”，请改用其中一门的简称：{{slugs}}。
audit:
  created: 创建了课程 {{slug}}。
