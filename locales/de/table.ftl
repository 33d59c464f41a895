page-title = Merkmalstabelle
page-question = Was sollten Sie als Nächstes klären?
help-table = Die Tabelle enthält Ihre Optionen und die Merkmale, nach denen Sie sie beurteilen.
help-next-step = Der Kasten oben nennt den nächsten Schritt, „Warum das?“ den Grund.
help-colours = Grüne Werte sind gut, violette schlecht. Ein Punkt zeigt den Nutzen einer Option, sein Band die Unsicherheit.
help-entering = Wählen Sie eine Zelle und geben Sie einen Wert, einen Bereich wie 40-45 oder eine Rechnung wie =560*1,2 ein. Gewichte und Grenzen stehen unter „Was zählt“.
help-own-table = Fügen Sie Ihre eigene Tabelle samt Überschriften hier ein. „Protokoll“ hält Ihre Wahl für andere fest.
help-keys = Pfeiltasten wechseln die Zelle, Enter bearbeitet sie, Entf macht sie unbekannt.
option = Option
cue = Merkmal
tabs-what-matters = Was zählt
tabs-find-out = Zu klären
tabs-what-if = Szenarien
tabs-strategies = Strategien
tabs-past-cases = Alte Fälle
tabs-record = Protokoll
was = zuvor { $earlier }
