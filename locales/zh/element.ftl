cannot-start = nextcue 无法启动：{ $reason }。你的存档没有改动。
retry = 重试
