# The label of the list from which a language is chosen.
language = Language

# Shown only in a translation. A tap on it shows the next message.
model-translated = A language model translated this, and no native speaker has reviewed it.

# (folder)
how-to-correct = To correct a word, tell whoever gave you this page, or send a change to the folder { $folder } of nextcue’s source. The manual’s page on languages says how.
