enter-values = Enter values
does-not-count = It does not count
see-record = See the record
see-group = See everyone’s choice
enter = Enter
cannot-find-out = Can’t find out
needs-a-value = Type what you found out.
needs-more-than-0 = Enter a number above 0.

# (from, to)
rate = 1 { $from } in { $to }
