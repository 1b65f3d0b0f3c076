arguments_bad_value = { $flag } দিলে তার সঙ্গে { $value } চলবে না।
arguments_no_value = { $flag } দিলে সঙ্গে একটা মানও দিতে হবে।
arguments_unknown = এখানে { $typed } বলে কোনো কমান্ড বা ফ্ল্যাগ নেই।
arguments_missing = সঙ্গে { $flags } দিতে হবে।
arguments_conflict = { $flag } আর { $others } একসঙ্গে দেওয়া যায় না।
arguments_twice = { $flag } একবারই দেওয়া যায়।
arguments_wrong = এই কমান্ড লাইন চলবে না।
arguments_see_help = কী কী দেওয়া যায়, দেখতে { $flag } দিন।

arguments_choose = { $values } বেছে নিন।
arguments_number = { $least } থেকে { $most } পর্যন্ত একটা গোটা সংখ্যা দিন।
arguments_dice = 1 থেকে 6 পর্যন্ত সংখ্যা দিন, যেমন 3,4,6,6, নয়তো লিখুন { $word }।
arguments_misplaced = কমান্ডের আগে শুধু { $flag } বসতে পারে। বাকি ফ্ল্যাগ কমান্ডের পরে দিন।
