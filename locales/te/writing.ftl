script = Telu

lakhs = { $amount }ల.
crores = { $amount }కో.
