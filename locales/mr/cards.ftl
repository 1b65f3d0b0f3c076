cards_draws = { $name } यांनी { $deck } कार्ड उचललं: { $card }
cards_number = कार्ड { $number }
cards_all_kept = सगळी { $deck } कार्डं खेळाडूंकडे आहेत, म्हणून { $name } यांना कार्ड मिळालं नाही.
cards_multiplied = कार्डामुळे भाडं नेहमीच्या { $times } पट.

cards_ask = { $name } यांनी { $deck } कार्ड उचलायचं. कोणतं आलं?
cards_find = कार्ड शोधा
cards_field = कार्ड
cards_meaning = आलेल्या कार्डाचा नंबर किंवा त्यावरचा एखादा शब्द सांगा
cards_cue = त्याचा नंबर किंवा त्यावरचा शब्द
cards_come_first = आधी कोणतं कार्ड आलं ते सांगा.
cards_number_needed = आलेल्या कार्डाचा नंबर द्या.
cards_is_kept = ते कार्ड एका खेळाडूकडे आहे. दुसरं उचला.
