script = Gujr

lakhs = { $amount }લાખ
crores = { $amount }કરોડ
