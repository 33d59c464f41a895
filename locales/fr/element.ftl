cannot-start = nextcue n’a pas pu démarrer : { $reason }. Vos travaux enregistrés sont intacts.
retry = Réessayer
