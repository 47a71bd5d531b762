tooLong: 搜尋內容最多 {{most}} 個字元。
