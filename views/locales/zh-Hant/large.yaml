title: 大型輸入會讓你的程式出錯
failsFrom: 在試過的產生輸入中，{{size}} = {{passed}} 以內都正確，從 {{size}} = {{failed}} 開始出錯。
failsAt: 程式在一筆 {{size}} = {{failed}} 的產生輸入上出錯。原因不一定是規模，較小的輸入也可能讓它出錯。
shape: 出錯的輸入屬於這一類：「{{shape}}」。
advice: 請檢查陣列大小、遞迴深度、溢位，以及用來表示無限大的值。
input: 輸入（{{bytes}}）
remake: 產生這筆輸入：assay generate PROBLEM {{generator}} --size {{size}} --seed {{seed}}
gone: 題目已經變更，無法再產生這筆輸入。請重新提交程式，以取得新的輸入。
notOffered: 這筆輸入目前無法下載。請重新整理提交頁面，查看可以下載的項目。
unanswered: 這個答案無法下載，因為它也是你尚未回答的專屬輸入或發放測資的答案。
secret:
  title: 未通過的保密測資
  about: 教師允許下載這些測資。較小的排在前面。
  answer: 答案
