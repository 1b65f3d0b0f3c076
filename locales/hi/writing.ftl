script = Deva

lakhs = { $amount }लाख
crores = { $amount }करोड़
