cards_draws = { $name } ने { $deck } का कार्ड उठाया: { $card }
cards_number = कार्ड { $number }
cards_all_kept = { $deck } के सारे कार्ड खिलाड़ियों के पास हैं, इसलिए { $name } को कोई कार्ड नहीं मिला।
cards_multiplied = कार्ड की वजह से किराया { $times } गुना लगा।

cards_ask = { $name } को { $deck } का कार्ड उठाना है। कौन-सा निकला?
cards_find = कार्ड ढूँढें
cards_field = कार्ड
cards_meaning = निकले कार्ड का नंबर या उस पर लिखा कोई शब्द बताएँ
cards_cue = उसका नंबर या उस पर लिखा कोई शब्द
cards_come_first = पहले बताएँ कि कौन-सा कार्ड निकला।
cards_number_needed = जो कार्ड निकला है उसका नंबर दें।
cards_is_kept = वह कार्ड एक खिलाड़ी के पास है। दूसरा उठाएँ।
