cannot-start = O nextcue não conseguiu iniciar: { $reason }. Seus trabalhos salvos não mudaram.
retry = Tentar de novo
