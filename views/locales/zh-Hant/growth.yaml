finding:
  steady: "{{size}} 每加倍一次，執行時間約變成 {{factor}} 倍；{{size}} = {{max}} 時需要{{time}}。"
  slowReading: 執行時間只與 {{size}} 成正比，但每一步花的時間太多：{{size}} = {{max}} 時需要{{time}}。請改用較快的輸入輸出方式，並減少最內層迴圈的工作。
  slowSteps: 執行時間與 {{size}} 成正比；{{size}} = {{max}} 時需要{{time}}。請減少每一步的工作，或改用步數較少的方法。
  explodes: 執行時間爆炸性成長：{{size}} = {{from}} 時還很快，到 {{at}} 時至少要 {{time}}，而輸入最大到 {{max}}。程式可能在窮舉所有可能，或一再重算相同的部分。
  sudden: "{{size}} = {{from}} 時還很快，到 {{at}} 時卻至少要 {{time}}。可能是執行時間爆炸性成長（例如窮舉所有可能），也可能是某些輸入造成無窮迴圈。"
  neverEnds: 即使是最小的輸入（{{size}} = {{at}}），程式也沒有結束。請檢查是否有無窮迴圈，或在等待不存在的輸入。
  slowStart: 即使是最小的輸入（{{size}} = {{at}}）也要 {{time}}。請檢查與輸入無關的工作，例如填寫或清空很大的表格。
  fast: 在這些輸入上（最大到 {{size}} = {{max}}）最多只花 {{time}}，可見讓它變慢的輸入是別種形式。請想想哪些特殊情況會讓迴圈停不下來。
  close: 在這些輸入上（最大到 {{size}} = {{max}}）最多花了 {{time}}，已接近時間限制，稍難一點的輸入就可能超時。
  unevenlyOver: "{{size}} = {{at}} 時已超過時間限制，但量到的時間起伏太大，無法判斷成長的速度。"
  cutShort: 計時提前結束，還看不出時間如何隨 {{size}} 成長。以下是結束前測得的時間。
  unclear: 量到的時間太少或雜訊太大，無法判斷它如何隨 {{size}} 成長。
onShape: "{{finding}}讓它變慢的是這類輸入：「{{shape}}」。"
time:
  about: 約 {{time}}
  overADay: 一天以上
  milliseconds: "{{count}} 毫秒"
  seconds: "{{count}} 秒"
  minutes_other: "{{count}} 分鐘"
  hours_other: "{{count}} 小時"
plot:
  label: 此程式與參考解的執行時間隨 {{size}} 變化的圖，數據列於下表。
  axis: 規模：{{size}}（兩軸皆為對數刻度）
  limit: 時間限制：{{time}}
  program: 此程式
  reference: 參考解
  stopped: 未結束即中止
  stoppedAt: "{{time}}時中止"
  figures: 量到的時間
  size: 規模
