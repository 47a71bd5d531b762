helpClosed: 這一題正用於進行中的比賽。比賽結束前，題解暫不開放，所有人都只能取得參賽者可用的協助。
mistakeHidden: 這一題的比賽結束後，才會顯示錯在哪裡。
alsoCounts: 程式也會計入「{{title}}」。
answersFirst: 這一題也在「{{title}}」中，而該比賽答錯會罰時。請先在那裡解出，或等該比賽結束。這次並未提交。
virtualLater: 這場比賽與你正在參加的「{{title}}」有相同的題目，等該比賽結束後才能模擬參賽。
virtualWaits: 你正在「{{title}}」中作答這一題，該比賽結束前無法提交到模擬參賽。這次並未提交。
