written: "已写入备份 {{file}}（{{files}} 个文件，{{mib}} MiB）。"
sound: "{{file}} 是完好的备份（创建于 {{made}}，{{files}} 个文件）。"
restored: "已将 {{folder}} 的站点恢复到 {{made}} 的状态（{{files}} 个文件）。"
setAside: 原来的站点保留在 {{folder}}，不再需要时请自行删除。
strangers: "以下 {{total}} 项在数据文件夹中，但不属于站点，因此没有备份："
skipped: "以下 {{total}} 项没有备份，因为无法读取、链接指向题目包之外，或名称含有反斜杠："
lost: "以下 {{total}} 个文件在备份前就已丢失或损坏，较早的备份中可能还有："
exists: "{{file}} 已存在。请换一个名称，或加上 --force 覆盖。"
notAFile: "{{file}} 不是普通文件，请指定备份文件的名称。"
insideSite: "{{file}} 位于站点自身的文件之中，请把备份写到别处。"
notCopied: "无法复制数据库，可能是数据库已损坏，或存放备份的磁盘空间不足：{{detail}}"
keptChanging: 复制期间站点不断删除文件，因此没有写入备份。请等清除个人数据的操作结束后重试。
stopped: 已停止，没有写入或替换任何内容。
notEmpty: "{{folder}} 不是空的。请用 --data 指定另一个文件夹，或加上 --force 替换其中的站点；原来的站点会另行保留。"
inUse: 有服务器或其他命令正在使用 {{folder}}，请先停止它再恢复。
foreign: "{{file}} 不是 assay backup 创建的备份。"
newer: "{{file}} 由较新版本的 Assay（{{release}}）创建，请先升级 Assay 再恢复。"
damaged: "无法恢复备份 {{file}}。{{reason}}"
fault:
  cutShort: 文件不完整，或其中的文件列表已损坏。
  altered: 其中的 {{name}} 已损坏。
  missing: 其中缺少 {{name}}。
  twice: 其中的 {{name}} 出现了两次。
  outside: 其中的 {{name}} 不在数据文件夹应有的范围内。
  count: 清单列有 {{listed}} 个存储的文件，实际有 {{found}} 个。
  database: "其中的数据库已损坏：{{detail}}"
progress:
  writing: "正在备份：{{done}} / {{total}}"
  checking: "正在校验：{{done}} / {{total}}"
  unpacking: "正在解压：{{done}} / {{total}}"
upgrade:
  inUse: "{{folder}} 的数据库需要升级才能用于此版本，但有其他程序正在使用，很可能是旧版本的服务器。请先停止它。"
  failed: "数据库无法升级，内容保持原样：{{detail}}"
erase:
  copiesRemoved: 升级前留下的数据库副本也已一并删除。
  setAside: 数据文件夹中的 {{folder}} 存有恢复前的站点，可能仍有此人的数据，请自行删除。
