cannot-start = nextcue no pudo iniciarse: { $reason }. Tu trabajo guardado sigue igual.
retry = Reintentar
