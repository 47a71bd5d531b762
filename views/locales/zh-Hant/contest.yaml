notFound: 找不到比賽「{{slug}}」。
tab:
  label: 這場比賽
  overview: 總覽
  standings: 計分板
  clarifications: 提問
  judging: 評測
  participants: 參賽者
unjoined: 你還沒有參加「{{title}}」，在這裡提交不會計入比賽。
ask:
  no: 取消
  end:
    question: 要結束模擬參賽嗎？
    means: 計時會就此停止且無法繼續，之後的提交都不計入。
    yes: 確定結束
  leave:
    question: 要退出這場比賽嗎？
    means: 你會失去參賽資格，包括所屬隊伍與延長時間。最後一位成員退出時，隊伍也會刪除。
    yes: 確定退出
  remove:
    question: 要將 {{name}} 移出比賽嗎？
    means: 參賽資格會連同隊伍代碼與延長時間一併刪除，帳號則會保留。
    yes: 確定移出
  takeOut:
    question: 要將 {{name}} 移出「{{team}}」嗎？
    means: 這位成員會退出比賽，已提交的內容仍屬於隊伍。若隊伍有代碼，會換成新的。
    yes: 確定移出
  unfreeze:
    question: 要解除計分板凍結並公開嗎？
    means: 所有隱藏的結果會立刻在每個頁面與匯出檔中公開。
    yes: 確定解除凍結
