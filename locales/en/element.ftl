# The reason is the browser’s own, and is often in English.
# (reason)
cannot-start = nextcue could not start: { $reason }. Your saved work is unchanged.

# A button.
retry = Retry
