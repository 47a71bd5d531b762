submission: 提交
before: 變更前
after: 變更後
audit: 要求重新評測 {{username}} 在 {{slug}} 的提交 {{id}}
queued_other: "{{done}}已將 {{count}} 份程式排入佇列，由伺服器重新評測。"
error:
  pending: 這份提交已在等候評測，請等結果出來後再試。
  answers: 只有評測系統出錯時，才能重新評測答案。
preview:
  title: 套用變更之前
  proposal: 目前尚未變更。新版本將會是：{{what}}。
  progress: 已試跑 {{done}} / {{total}} 份程式
  none: 沒有人的評測結果或分數會改變。
  noneKnown: 能試跑的程式中，沒有發現任何改變。
  changes_other: "{{count}} 份程式的評測結果或分數會改變。"
  unaffected_other: "{{count}} 份程式不受影響。"
  unknown_other: "{{count}} 份程式因尚無結果或評測系統出錯而無法試跑，之後同樣會重新評測。"
  table: 會改變的結果
  more_other: 另有 {{count}} 份。
  outdated: 這次預覽之後題目又有變更，實際結果可能不同。
  apply: 套用並重新評測
  discard: 捨棄
  discarded: 已捨棄這項變更，測資與所有結果維持原樣。
  undecided: 尚未套用：{{what}}。
  open: 套用或捨棄
  kept_other: 有 {{count}} 個程式不在此列，因為已結束的比賽會保留當時的版本。
history:
  title: 重新評測改變了這份結果。
  became: 變為
reason:
  added_other: 第 {{version}} 版新增了 {{count}} 筆測資。
  moved_other: 第 {{version}} 版移動了 {{count}} 筆測資。
  removed_other: 第 {{version}} 版移除了 {{count}} 筆測資。
  updated: 題目的測資或限制已更新至第 {{version}} 版。
  asked: 教師要求以相同的測資重新評測。
  recovered: 先前評測系統出了錯。
list:
  language: 語言
  answers: 答案
  pending: 重新評測中
  changed: 重新評測後有變動
