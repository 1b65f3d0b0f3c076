cards_draws = { $name } একটা { $deck } কার্ড তুললেন: { $card }
cards_number = কার্ড { $number }
cards_all_kept = সব { $deck } কার্ডই খেলোয়াড়দের হাতে, তাই { $name } কিছু তুললেন না।
cards_multiplied = কার্ডের জন্য ভাড়া { $times } গুণ হল।

cards_ask = { $name } একটা { $deck } কার্ড তুলবেন। কোনটা উঠল?
cards_find = কার্ড খুঁজুন
cards_field = কার্ড
cards_meaning = যে কার্ড উঠেছে, তার নম্বর বা তাতে লেখা একটা শব্দ দিন
cards_cue = কার্ডের নম্বর বা তার একটা শব্দ
cards_come_first = আগে বলুন কোন কার্ড উঠেছে।
cards_number_needed = যে কার্ড উঠেছে, তার নম্বর দিন।
cards_is_kept = ওই কার্ডটা একজনের হাতে আছে। অন্য একটা তুলুন।
