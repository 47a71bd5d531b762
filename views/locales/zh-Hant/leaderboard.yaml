title: 排行榜
rules: 每題取最高分後加總；同分時，先達到的人排在前面。
rank: 名次
user: 學生
score: 總分
solved: 解題數
you: 你
jump: 跳到我的位置（第 {{rank}} 名）
untried: 尚未作答
empty: 目前還沒有人上榜。學生在公開題目的提交評測完成後就會上榜，除非所屬課程隱藏了排行榜，或本人選擇不列入。
pastEnd: 排行榜沒有這麼多頁。
toTop: 回到第一頁
columns:
  label: 各題分數
  none: 只看總分
  show: 顯示
plot:
  title: 分數走勢
  reached: 達到 {{score}} 分：
profile:
  notFound: 沒有名為「{{username}}」的使用者。
  staff: 教師與管理員不列入排名。
  disabled: 這個帳號已停用，因此不列入排名，只有教師與管理員看得到本頁。
  unranked: 尚未上榜。第一筆提交評測完成後就會有名次。
  scores: 各題最高分
  unsolved: 嘗試過但尚未解出（{{number}}）
  solved: 已解出（{{number}}）
  recent: 最近的提交
  all: 查看全部
way:
  program: 以程式
  answers: 以答案
