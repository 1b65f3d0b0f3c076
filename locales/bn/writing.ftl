script = Beng

lakhs = { $amount }লাখ
crores = { $amount }কোটি
