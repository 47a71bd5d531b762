slug: first-steps
title: { en: First steps, zh-Hant: 第一步, zh-Hans: 第一步 }
about:
  en: Twelve small problems for someone who has just begun to program. Take them in order.
  zh-Hant: 給剛開始學寫程式的你：十二道小題目，請依序練習。
  zh-Hans: 写给刚开始学编程的你：十二道小题，请按顺序练习。
sections:
  - title: { en: Reading and arithmetic, zh-Hant: 輸入與運算, zh-Hans: 输入与运算 }
    about:
      en: Read some numbers, work out the answer and print it.
      zh-Hant: 讀入幾個數字，算出答案，再印出來。
      zh-Hans: 读入几个数，算出答案，再输出。
    problems: [two-baskets, egg-boxes, film-ends]
  - title: { en: Conditions and loops, zh-Hant: 條件與迴圈, zh-Hans: 条件与循环 }
    about:
      en: Let your program choose, and repeat.
      zh-Hant: 讓程式學會做選擇、重複做事。
      zh-Hans: 让程序学会做选择、重复做事。
    problems: [middle-card, saving-up, warmest-day]
  - title: { en: Strings, zh-Hant: 字串, zh-Hans: 字符串 }
    about:
      en: Go through a text one letter at a time.
      zh-Hant: 一次處理一個字元。
      zh-Hans: 每次处理一个字符。
    problems: [winning-streak, letter-wheel]
  - title: { en: Functions, zh-Hant: 函式, zh-Hans: 函数 }
    about:
      en: Write a function that returns its answer. The last one calls itself.
      zh-Hant: 寫一個會回傳答案的函式。最後一題的函式會呼叫自己。
      zh-Hans: 写一个返回答案的函数。最后一题的函数会调用自己。
    problems: [keep-in-range, count-rises, same-backwards, down-to-one-digit]
