cannot-start = nextcue konnte nicht starten: { $reason }. Ihre gespeicherte Arbeit ist unverändert.
retry = Noch einmal
