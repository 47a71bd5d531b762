badRedisUrl: --redis needs an address such as redis://10.0.0.5:6379.
badServerUrl: --server needs an address such as http://10.0.0.5:8080.
badToken: A worker needs a valid token in --token or ASSAY_TOKEN. Make one on the server with “assay token create --worker NAME”.
badJudges: --judges must be from 1 to {{most}}.
noRedis: The server takes no workers. Start it with --redis.
notAssay: No Assay server that takes workers is at that address. Check --server.
notFound: There is no such job or file.
otherRelease: The server runs Assay {{server}} and this worker {{worker}}. Install the same release on both.
serverChanged: The server has moved or changed its release. Start this worker again, on the same release.
otherRedis: The server uses another Redis. Give both the same --redis.
redisPassword: Redis refused the password in --redis.
redisDown: Redis does not answer this worker or the server. Check --redis.
serverDown: The server does not answer. Check --server.
waiting: "{{reason}} Waiting up to {{seconds}} s."
ready: "Worker {{name}} is ready. Languages: {{languages}}"
lost: The machine that ran your program went away. Run it again.
noSuchLanguage: This machine has no working language “{{language}}”. “assay doctor” lists those that it has.
