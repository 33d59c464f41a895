arithmetic = The arithmetic
total = Total
tie-break = No single option reached two points, so take-the-best decides, which is our addition.

# (shown: count)
only-top = The { $shown } highest are shown. The table marks every cell’s score.
