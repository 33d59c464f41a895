page-title = 指标表
page-question = 下一步该查明什么？
help-table = 表中列出你的选项，以及用来评判它们的指标（即各项事实）。
help-next-step = 顶部的方框告诉你下一步做什么，“为什么？”会给出理由。
help-colours = 绿色的值较好，紫色的较差。圆点表示选项的价值，色带表示不确定性。
help-entering = 选中单元格后，可输入一个值、范围（如 40-45）或算式（如 =560*1.2）。权重和限制在“看重什么”中。
help-own-table = 要用自己的表格，把它连同表头粘贴到这里。“记录”会把你的选择整理成文，供他人阅读。
help-keys = 方向键移动，Enter 编辑单元格，Delete 将其设为未知。
option = 选项
cue = 指标
tabs-what-matters = 看重什么
tabs-find-out = 待查明
tabs-what-if = 假如
tabs-strategies = 策略
tabs-past-cases = 以往案例
tabs-record = 记录
was = 原为 { $earlier }
