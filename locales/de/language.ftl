language = Sprache
model-translated = Ein Sprachmodell hat dies übersetzt. Niemand mit Deutsch als Muttersprache hat es geprüft.
how-to-correct = Um ein Wort zu korrigieren, wenden Sie sich an die Person, von der Sie diese Seite haben, oder senden Sie eine Änderung für den Ordner { $folder } im Quellcode von nextcue. Wie das geht, steht im Handbuch auf der Seite zu Sprachen.
