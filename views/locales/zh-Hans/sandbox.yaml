unsupported: 只有 x86-64 或 arm64 的 Linux 能隔离程序，而这台机器是 {{platform}}（{{arch}}）。如需评测程序，请在 Linux、WSL 2 或 Linux 虚拟机上运行 Assay。
noCompiler: 沙箱需要用 C 编译器构建，但 PATH 中找不到 cc。请安装编译器（Debian 或 Ubuntu：apt install build-essential），然后重新启动 Assay。
notPrepared: 无法在 {{folder}} 构建沙箱。请确认该文件夹可写入、允许运行程序，且已安装 C 库的头文件（Debian 或 Ubuntu：apt install build-essential）。原因：{{reason}}
refused: 这台机器不允许 Assay 隔离程序。需要 Linux 5.13 及以上，并启用 Landlock 或允许命名空间。原因：{{reason}}
namespaces:
  name: 命名空间（第一级）
  advice: 请允许运行 Assay 的用户创建用户命名空间（Ubuntu 24.04 需通过 AppArmor 配置文件），或在容器外运行。原因：{{reason}}
landlock:
  name: Landlock（第二级）
  advice: 请使用 Linux 5.13 及以上，并在内核的 lsm= 列表中加入 landlock。原因：{{reason}}
