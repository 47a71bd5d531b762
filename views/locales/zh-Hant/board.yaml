rank: 名次
name: 名稱
solved: 解題數
penalty: 罰時
score: 分數
guest: 觀摩
virtual: 虛擬參賽
empty: 還沒有人參加這場比賽。
