unsupported: 只有 x86-64 或 arm64 的 Linux 能隔離程式，而這台機器是 {{platform}}（{{arch}}）。若要評測程式，請在 Linux、WSL 2 或 Linux 虛擬機器上執行 Assay。
noCompiler: 沙箱需要用 C 編譯器建置，但 PATH 中找不到 cc。請安裝編譯器（Debian 或 Ubuntu：apt install build-essential），再重新啟動 Assay。
notPrepared: 無法在 {{folder}} 建置沙箱。請確認該資料夾可寫入、允許執行程式，且已安裝 C 函式庫的標頭檔（Debian 或 Ubuntu：apt install build-essential）。原因：{{reason}}
refused: 這台機器不允許 Assay 隔離程式。需要 Linux 5.13 以上，並啟用 Landlock 或允許命名空間。原因：{{reason}}
namespaces:
  name: 命名空間（第一級）
  advice: 請允許執行 Assay 的使用者建立使用者命名空間（Ubuntu 24.04 需透過 AppArmor 設定檔），或在容器外執行。原因：{{reason}}
landlock:
  name: Landlock（第二級）
  advice: 請使用 Linux 5.13 以上，並在核心的 lsm= 清單中加入 landlock。原因：{{reason}}
