# A range, as in “10 to 20 min”. It stands alone, and is an argument of other sentences.
# (low, high)
from-to = { $low } to { $high }

# A limit. It stands alone, and is an argument of other sentences.
# (amount)
at-least = at least { $amount }

# A limit. It stands alone, and is an argument of other sentences.
# (amount)
at-most = at most { $amount }
