badRedisUrl: --redis 需要形如 redis://10.0.0.5:6379 的地址。
badServerUrl: --server 需要形如 http://10.0.0.5:8080 的地址。
badToken: 评测机需要在 --token 或 ASSAY_TOKEN 中提供有效的令牌。请在服务器上用“assay token create --worker NAME”创建。
badJudges: --judges 必须在 1 到 {{most}} 之间。
noRedis: 服务器不接受评测机。请用 --redis 启动它。
notAssay: 该地址没有可接受评测机的 Assay 服务器。请检查 --server。
notFound: 没有这个任务或文件。
otherRelease: 服务器是 Assay {{server}}，这台评测机是 {{worker}}。请安装相同的版本。
serverChanged: 服务器已迁移或更换版本。请以相同版本重新启动这台评测机。
otherRedis: 服务器使用另一个 Redis。请为两者指定相同的 --redis。
redisPassword: Redis 拒绝了 --redis 中的密码。
redisDown: Redis 没有响应这台评测机或服务器。请检查 --redis。
serverDown: 服务器没有响应。请检查 --server。
waiting: "{{reason}}最多等待 {{seconds}} 秒。"
ready: 评测机 {{name}} 已就绪。语言：{{languages}}
lost: 运行你程序的机器已离线。请再运行一次。
noSuchLanguage: 这台机器没有可用的语言“{{language}}”。“assay doctor”会列出现有的语言。
