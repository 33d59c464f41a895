page-title = Kurze Einführung
page-question = Wann sollten Sie aufhören zu suchen?
help-steps = Jeder Schritt hat eine Idee, etwas zum Ausprobieren und eine Frage. Hat eine Lehrperson die Einführung aufgegeben, zählt nur Ihre erste Antwort.
help-order = Mit den Zahlen oben wählen Sie die Schritte in beliebiger Reihenfolge. Ihr Stand wird gespeichert.
moral = Hören Sie auf, wenn das, was Sie erfahren könnten, seine Kosten nicht wert ist. Einfache Regeln können dem nahekommen, wenn Sie Ihre Blicke gleichmäßig auf die Optionen verteilen.
further = Andere Seiten vertiefen die Frage
