rank: 名次
name: 名称
solved: 通过题数
penalty: 罚时
score: 分数
guest: 打星
virtual: 虚拟参赛
empty: 还没有人参加这场比赛。
