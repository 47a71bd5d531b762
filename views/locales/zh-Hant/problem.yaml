notFound: 沒有名為 {{slug}} 的題目。
hidden: 已隱藏
tab:
  label: 本題
  statement: 題目敘述
  editorial: 題解
  tests: 測資
  settings: 設定
change:
  installed: 從題目包安裝
  upgraded: 題目包有更新
audit:
  hid: 隱藏了 {{slug}}
  showed: 公開了 {{slug}}
  openedEditorial: 開放了 {{slug}} 的題解
  closedEditorial: 關閉了 {{slug}} 的題解
