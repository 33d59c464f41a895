enter-values = 输入各值
does-not-count = 不计入
see-record = 查看记录
see-group = 查看大家的选择
enter = 确定
cannot-find-out = 查不到
needs-a-value = 请输入你查到的内容。
needs-more-than-0 = 请输入大于 0 的数。
rate = 1 { $from } 折合多少 { $to }
enter-both = 输入这两个值
enter-several = 输入全部 { $count } 个
value-of-cell = { $cell }的值
nearly-there = 快有结果了
narrowing-down = 范围在缩小
still-open = 尚无定论
ask-rate = 1 { $from } 折合多少 { $to }？
why-rate = { $cell }是 { $text }，而其他值以 { $currency } 计。
ask-enough = { $cue }达到多少就够了？
why-enough = { $cell }是“{ $text }”。够用之后，再多也不加分。
enough = 多少算够
enough-in = 多少算够（{ $unit }）
put-in-order = 请给**{ $cue }**的各个词排序。
which-is-better = **{ $cue }**怎样算更好？
find-out-next = 下一步，查明**{ $cell }**。
look-up-next = 下一步：**{ $name }**。
no-option-qualifies = **没有选项**满足全部硬性条件。
choose-options = 选择**{ $options }**。
choose-some-of = **从{ $options } 中选 { $count } 个**。
best-on-cues = 按你的指标，**{ $option }** 最优。
tie-on-cues = 按你的指标，**{ $options }** 并列。
ask-for-too = 顺便问一下{ $cues }。
worth-of-this-and-all = 平均而言，查明这一项的价值为 { $this }，全部查明的价值为 { $all }。
worth-of-this = 平均而言，查明这一项的价值为 { $amount }。
worth-of-all = 平均而言，全部查明的价值为 { $amount }。
advice-depends = 建议取决于这一点。
rough-answer = 大致回答即可。
it-tells-you = 它能告诉你{ $cells }。
ease-a-limit = 请在“看重什么”中放宽某个限制，或添加选项。
better-word = { $cue }：{ $worse } → { $better }
steps-better = { $cue }好 { $steps } 档
fractional-steps-better = { $cue }好 { $steps } 档
nearer-sweet-spot = { $cue }向理想区间靠近 { $amount }
more-of = { $cue }增加 { $amount }
less-of = { $cue }减少 { $amount }
earlier = { $cue }提前 { $amount }
later = { $cue }推迟 { $amount }
amount-in-cue = { $amount }（按{ $cue }计）
tie-for-now = 目前是并列。
likeliest-for-now = 如果现在就得选，{ $option } 最可能是最优的，不过{ $other } 的平均价值更高。
take-for-now = 如果现在就得选，就选{ $options }。
comes-next = 其次是{ $option }。
others-fail = 其他选项都至少有一个硬性条件不满足。
unbeaten = 没有选项在任何指标上胜过它。
unbeaten-by-those-in = 未淘汰的选项中，没有一个在任何指标上胜过它。
worth-about-the-same = 对你来说，{ $option } 和{ $other } 的价值差不多。
higher-but-unlikely-to-qualify = { $option } 的期望得分更高，但不太可能满足你的限制。
higher-but-less-likely = { $option } 的期望得分更高，但最优概率较低。
lead-in-money = 把所有指标折成金额，它比{ $other } 领先 { $amount }。
lead-as-good-as = 它对{ $other } 的优势相当于“{ $gain }”。
lead-in-points = 它的得分比{ $other } 高 { $points }。
settled-for-group = 按所有人的平均权重，任何未知值都不会改变选择。
settled-if-yes-no = 只要{ $cues }只取 0 或 1，剩下的信息就不会改变选择。
settled = 剩下的信息都不会改变选择。
change-under-1-percent = 剩下的信息不太可能改变选择：概率低于 1%。
change-unlikely = 剩下的信息不太可能改变选择。
little-to-gain = 再查下去多半帮助不大。
not-worth-the-cost = 任何查询都不划算。
nothing-obtainable = 已查不到更多信息。
nothing-left = 没有需要查明的了。
unknowns-do-not-matter = 剩下的未知值无关紧要。
chance-of-best = { $leaders ->
        [1] 最优概率为 { $chance }。
       *[other] 最优概率各为 { $chance }。
    }
chance-of-best-for-group = { $leaders ->
        [1] 若以所有人的平均权重为准，最优概率为 { $chance }。
       *[other] 若以所有人的平均权重为准，最优概率各为 { $chance }。
    }
chance-of-best-with-noise = { $leaders ->
        [1] 考虑表格之外的因素后，最优概率为 { $chance }。
       *[other] 考虑表格之外的因素后，最优概率各为 { $chance }。
    }
helps-once-compared = 等到能与另一个选项比较时，它就有用了。
only-several-together = 要几个值合在一起才能改变选择。先从这个开始。
cheaper-than-deciding-value = 单凭这个值改变不了选择，但按成本算，它消除的不确定性最多。
removes-most-doubt = 按成本算，它消除的不确定性最多。
raises-chance = 平均而言，它能把你选中最优的概率从 { $now } 提高到 { $after }。
settles-most = 它最有助于确定选择。
helps-most-for-cost = 按成本算，它最能帮你选中最优。
