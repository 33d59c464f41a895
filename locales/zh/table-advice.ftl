advice = 建议
enter-value = 输入值
look-on = 仍要继续查
why-this = 为什么？
only-these-cues = 我只在意这些指标
how-many = 要选几个
awaits-direction = 回答上面的问题后才会显示结果。
strategies = 各策略的选择
strategies-pick = 各策略选择
press-a-strategy = 点击一个策略，查看它的推算过程。
watch = 看它们一步步做选择
bayesian-heading = 建议是怎么算出来的
bayesian-method = 建议把每个未知值的概率增益除以成本，取最高的一个。并列时看信息增益；价值增益则表示选择能改善多少。
question-method = 你的权重待定，因此建议会考虑所有符合你回答的权重。它取最先问和最后问两种情况下价值增益的平均数，给每个值或问题打分。
gains = 最值得查明的未知值
unknown-column = 未知值
probability-gain-column = 概率增益（百分点）
information-gain-column = 信息增益（比特）
worth-gain-column = 价值增益
cost-column = 成本
rules-heading = 更简单的规则会怎么做
rules-method = 这些经验法则只看哪些值已知（Canellas 2017）。标有 OI 的单元格可降低选项失衡度，标有 CB 的着眼于指标平衡度。R 类法则用于没时间再查的时候。
rule-oi-acquire = 查看你了解最少的选项（OI-A）
rule-cb-acquire = 查明能补全一个指标的值（CB-A）
rule-oi-restrict = 从了解最多的选项中搁置一格（OI-R）
rule-cb-restrict = 从不完整的指标中搁置一格（CB-R）
no-cell = 没有符合的单元格。
choose-the-best = 选出最好的 { $count } 个
why-strategy = 为什么？{ $name }
show-all = 全部 { $option_count } 个选项
chance-of-being-best = 最优概率
chance-of-being-among = 进入前 { $count } 名的概率
short-chance-for-group = 平均权重下的概率
short-chance-of-best = 最优概率
short-chance-among = 前 { $count } 名概率
score-heading = 得分
worth-from-highest = 价值（相对最高者）
exact-worth = 价值 { $worth }
uncertain-worth = 价值 { $mean }，有 80% 的可能在 { $low } 至 { $high } 之间
most-pick-nothing = { $all } 种策略中有 { $number } 种都不选
most-tie = { $all } 种策略中有 { $number } 种判为并列
most-pick-options = { $all } 种策略中有 { $number } 种选择{ $options }
rules-have-no-pick = 经验法则在这里没有推荐。
both-rules-agree = 两条关于查什么的法则都与建议一致。
evening-out-agrees = 拉平选项（OI-A）与建议一致。
evening-out-points-to = 拉平选项（OI-A）指向{ $cell }。
evening-out-points-to-several = 拉平选项（OI-A）指向{ $cell }，或另外 { $others } 格。
completing-agrees = 补全指标（CB-A）与建议一致。
completing-points-to = 补全指标（CB-A）指向{ $cell }。
completing-points-to-several = 补全指标（CB-A）指向{ $cell }，或另外 { $others } 格。
chance-of-switch = 全部查明后改变选择的概率：{ $chance }。
now-leads = { $option } 转为领先：{ $chance }（原为 { $before }）
still-leads = { $option } 仍然领先：{ $chance }（原为 { $before }）
would-tie = { $options } 将并列
weighted-additive = 加权求和
equal-weights = 等权重
tallying = 计数法
take-two = 采纳两项
take-the-best = 采纳最佳
elimination-by-aspects = 逐项排除
satisficing = 满意法
own-strategy = 你的策略
picks-none = 都不合格
tie-of-all = 并列
tie-of = 并列：{ $options }
or-less = { $amount } 或以下
or-more = { $amount } 或以上
word-or-below = “{ $word }”或以下
word-or-above = “{ $word }”或以上
values-would-win = 若为 { $amount }，{ $option } 就是更好的选择。
values-would-bring-in = 若为 { $amount }，{ $option } 就会进入前 { $count } 名。
values-would-leave-too-few =
    { $wanted ->
        [1] 若为 { $amount }，就没有选项能满足全部硬性条件。
       *[other] 若为 { $amount }，满足全部硬性条件的选项就不足 { $wanted } 个。
    }
value-would-win = 若该值为 { $amount }，{ $option } 就是更好的选择。
value-would-bring-in = 若该值为 { $amount }，{ $option } 就会进入前 { $count } 名。
value-would-leave-too-few =
    { $wanted ->
        [1] 若该值为 { $amount }，就没有选项能满足全部硬性条件。
       *[other] 若该值为 { $amount }，满足全部硬性条件的选项就不足 { $wanted } 个。
    }
rise-would-win = 若上升 { $amount }，{ $option } 就是更好的选择。
rise-would-bring-in = 若上升 { $amount }，{ $option } 就会进入前 { $count } 名。
rise-would-leave-too-few =
    { $wanted ->
        [1] 若上升 { $amount }，就没有选项能满足全部硬性条件。
       *[other] 若上升 { $amount }，满足全部硬性条件的选项就不足 { $wanted } 个。
    }
fall-would-win = 若下降 { $amount }，{ $option } 就是更好的选择。
fall-would-bring-in = 若下降 { $amount }，{ $option } 就会进入前 { $count } 名。
fall-would-leave-too-few =
    { $wanted ->
        [1] 若下降 { $amount }，就没有选项能满足全部硬性条件。
       *[other] 若下降 { $amount }，满足全部硬性条件的选项就不足 { $wanted } 个。
    }
chance-of-none = 没有选项满足全部硬性条件的概率为 { $chance }。
