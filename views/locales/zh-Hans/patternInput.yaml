unmet: "无法生成符合该输入格式的输入：{{cause}}请确认各项范围与条件能够同时成立。"
noValue: "“{{name}}”没有合法的值可用。"
broken: "每次尝试都违反约束：{{constraint}}。"
