script = Taml

lakhs = { $amount } ல.
crores = { $amount } கோ.
