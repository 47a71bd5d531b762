unmet: "無法產生符合這個輸入格式的輸入：{{cause}}請確認各項範圍與條件能夠同時成立。"
noValue: "「{{name}}」沒有合法的值可用。"
broken: "每次嘗試都違反限制：{{constraint}}。"
