# Densities at both bounds in rtdists. Its bounds are 0 and a, so ours at -1 and 1 are a = 2 and z = 1.

suppressMessages(library(rtdists))
checked <- scan(text = gsub("[][]", "", readLines("stdin", warn = FALSE)), sep = ",", quiet = TRUE)
both <- function(times) sapply(c("upper", "lower"), function(side) ddiffusion(times, side, a = 2, v = 1, t0 = 0, z = 1))
times <- seq(0, 5, length.out = 100000)
seconds <- replicate(11, system.time(both(times))[["elapsed"]])
cat(sprintf('{"ms": %f, "densities": [%s]}', 1000 * median(seconds), paste(sprintf("%.17g", both(checked)), collapse = ",")))
