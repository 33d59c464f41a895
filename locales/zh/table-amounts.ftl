from-to = { $low } 至 { $high }
at-least = 至少 { $amount }
at-most = 至多 { $amount }
