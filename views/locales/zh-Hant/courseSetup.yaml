title: 課程
error:
  slugTaken: 已有其他課程使用代稱「{{slug}}」。
  ambiguous: 有多門課程名為「{{title}}」，請改用其中一門的代稱：{{slugs}}。
audit:
  created: 建立了課程 {{slug}}。
