script = Deva

lakhs = { $amount }लाख
crores = { $amount }कोटी
