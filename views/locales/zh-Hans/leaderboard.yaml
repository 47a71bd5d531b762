title: 排行榜
rules: 每题取最高分后求和；同分时，先达到者排名靠前。
rank: 排名
user: 学生
score: 总分
solved: 通过题数
you: 你
jump: 跳到我的位置（第 {{rank}} 名）
untried: 尚未作答
empty: 目前还没有人上榜。学生在公开题目上的提交评测完成后就会上榜，除非所在课程隐藏了排行榜，或本人选择不列入。
pastEnd: 排行榜没有这么多页。
toTop: 返回第一页
columns:
  label: 各题得分
  none: 只看总分
  show: 显示
plot:
  title: 分数走势
  reached: 达到 {{score}} 分：
profile:
  notFound: 没有名为“{{username}}”的用户。
  staff: 教师和管理员不参与排名。
  disabled: 该账号已停用，因此不参与排名，只有教师和管理员能看到本页。
  unranked: 尚未上榜。第一次提交评测完成后就会有排名。
  scores: 各题最高分
  unsolved: 尝试过但未通过（{{number}}）
  solved: 已通过（{{number}}）
  recent: 最近的提交
  all: 查看全部
way:
  program: 用程序
  answers: 用答案
