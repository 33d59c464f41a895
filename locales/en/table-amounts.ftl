# These take an s in the plural, whichever way the table wrote them.
periods-minute = minute

# These take an s in the plural, whichever way the table wrote them.
periods-hour = hour

# These take an s in the plural, whichever way the table wrote them.
periods-day = day

# These take an s in the plural, whichever way the table wrote them.
periods-week = week

# These take an s in the plural, whichever way the table wrote them.
periods-month = month

# These take an s in the plural, whichever way the table wrote them.
periods-year = year
