from-to = { $low } bis { $high }
at-least = mindestens { $amount }
at-most = höchstens { $amount }
