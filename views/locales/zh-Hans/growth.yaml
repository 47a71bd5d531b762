finding:
  steady: "{{size}} 每翻一倍，运行时间约变为 {{factor}} 倍；{{size}} = {{max}} 时需要{{time}}。"
  slowReading: 运行时间只与 {{size}} 成正比，但每一步耗时太多：{{size}} = {{max}} 时需要{{time}}。请改用更快的输入输出方式，并减少最内层循环的工作。
  slowSteps: 运行时间与 {{size}} 成正比；{{size}} = {{max}} 时需要{{time}}。请减少每一步的工作，或改用步数更少的方法。
  explodes: 运行时间爆炸式增长：{{size}} = {{from}} 时还很快，到 {{at}} 时至少要 {{time}}，而输入最大到 {{max}}。程序可能在穷举所有可能，或反复计算相同的部分。
  sudden: "{{size}} = {{from}} 时还很快，到 {{at}} 时却至少要 {{time}}。可能是运行时间爆炸式增长（例如穷举所有可能），也可能是某些输入导致死循环。"
  neverEnds: 即使是最小的输入（{{size}} = {{at}}），程序也没有结束。请检查是否有死循环，或在等待不存在的输入。
  slowStart: 即使是最小的输入（{{size}} = {{at}}）也要 {{time}}。请检查与输入无关的工作，例如填写或清空很大的表。
  fast: 在这些输入上（最大到 {{size}} = {{max}}）最多只用 {{time}}，可见让它变慢的输入是另一种形式。请想想哪些特殊情况会让循环停不下来。
  close: 在这些输入上（最大到 {{size}} = {{max}}）最多用了 {{time}}，已接近时间限制，稍难一点的输入就可能超时。
  unevenlyOver: "{{size}} = {{at}} 时已超过时间限制，但测得的时间波动太大，无法判断增长的速度。"
  cutShort: 计时提前结束，还看不出时间如何随 {{size}} 增长。以下是结束前测得的时间。
  unclear: 测得的时间太少或噪声太大，无法判断它如何随 {{size}} 增长。
onShape: "{{finding}}让它变慢的是这类输入：“{{shape}}”。"
time:
  about: 约 {{time}}
  overADay: 一天以上
  milliseconds: "{{count}} 毫秒"
  seconds: "{{count}} 秒"
  minutes_other: "{{count}} 分钟"
  hours_other: "{{count}} 小时"
plot:
  label: 此程序与标准程序的运行时间随 {{size}} 变化的图，数据列于下表。
  axis: 规模：{{size}}（两轴均为对数刻度）
  limit: 时间限制：{{time}}
  program: 此程序
  reference: 标准程序
  stopped: 未结束即中止
  stoppedAt: "{{time}}时中止"
  figures: 测得的时间
  size: 规模
