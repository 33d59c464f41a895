from-to = { $low } a { $high }
at-least = al menos { $amount }
at-most = como máximo { $amount }
