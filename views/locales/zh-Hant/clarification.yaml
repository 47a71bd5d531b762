title: 提問 · {{contest}}
news:
  unread_other: "{{count}} 則新的回覆或公告"
  waiting_other: "{{count}} 個提問等待回覆"
reply:
  yes: 是。
  no: 否。
  readStatement: 請詳閱題目敘述。
  noComment: 不予回答。
list: 提問與公告
empty: 目前沒有提問或公告。有新內容時會自動顯示。
about: 關於
general: 一般事項
announcement: 公告
new: 新
own: 你的提問
waiting: 尚未回覆
toAll: 公開回覆
private: 私下回覆
corrected: 已更正
ask:
  title: 向裁判提問
  text: 問題
  hint: 最多 {{most}} 個字元。裁判可能會公開你的問題，但不會顯示你的名字。
  send: 送出提問
  done: 已送出你的提問。
announce:
  title: 發布公告
  text: 公告內容
  hint: 最多 {{most}} 個字元。關於題目的公告在比賽開始後才會顯示。
  send: 向所有人公告
  done: 已發布公告。
answer:
  title: 回覆
  write: 撰寫回覆
  correct: 更正
  correctOrShow: 更正或公開
  keeps: 留空則保留原回覆「{{reply}}」
  quick: 私下回覆：
  stock: 或直接回覆：
  public: 向所有人公開問題與回覆，但不顯示提問者
  send: 送出
  back: 回到提問列表
  done: 已送出。
error:
  empty: 請先輸入內容。
  long: 內容太長，最多 {{most}} 個字元。
  both: 請在自己的文字與現成回覆之間擇一。若要使用現成回覆，請先清空文字。
  tooOften: 你剛才已提出多個問題，請在 {{seconds}} 秒後再問。
  outsider: 提問與公告僅限本場比賽的參賽者。
  closed: 比賽結束後或模擬參賽時無法提問。
  problem: 這場比賽沒有可選的題目「{{label}}」。
  notFound: 這場比賽沒有這個提問。
  overtaken: 已有其他人回覆。請先閱讀該回覆；再次送出即可取代它。
