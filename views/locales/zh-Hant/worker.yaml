badRedisUrl: --redis 需要像 redis://10.0.0.5:6379 這樣的位址。
badServerUrl: --server 需要像 http://10.0.0.5:8080 這樣的位址。
badToken: 評測機需要在 --token 或 ASSAY_TOKEN 提供有效的權杖。請在伺服器上用「assay token create --worker NAME」建立。
badJudges: --judges 必須介於 1 到 {{most}}。
noRedis: 伺服器不接受評測機。請用 --redis 啟動它。
notAssay: 該位址沒有可接受評測機的 Assay 伺服器。請檢查 --server。
notFound: 沒有這個工作或檔案。
otherRelease: 伺服器是 Assay {{server}}，這台評測機是 {{worker}}。請安裝相同的版本。
serverChanged: 伺服器已搬移或更換版本。請以相同版本重新啟動這台評測機。
otherRedis: 伺服器使用另一個 Redis。請為兩者指定相同的 --redis。
redisPassword: Redis 拒絕了 --redis 中的密碼。
redisDown: Redis 沒有回應這台評測機或伺服器。請檢查 --redis。
serverDown: 伺服器沒有回應。請檢查 --server。
waiting: "{{reason}}最多等待 {{seconds}} 秒。"
ready: 評測機 {{name}} 已就緒。語言：{{languages}}
lost: 執行你程式的機器已離線。請再執行一次。
noSuchLanguage: 這台機器沒有可用的語言「{{language}}」。「assay doctor」會列出現有的語言。
