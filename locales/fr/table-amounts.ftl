from-to = { $low } à { $high }
at-least = au moins { $amount }
at-most = au plus { $amount }
