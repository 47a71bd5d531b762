case: 第 {{number}} 组：
someCases: 共 {{cases}} 组数据，只画出其中 {{drawn}} 组。
figure:
  missing: 文中把 {{file}} 用作插图，但找不到这个文件。
  notAlone: 插图 {{file}} 必须单独占一行。
  notDrawn: 插图 {{file}} 太大而画不出来，或题目包没有能绘图的模块。
