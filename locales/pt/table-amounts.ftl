from-to = { $low } a { $high }
at-least = no mínimo { $amount }
at-most = no máximo { $amount }
