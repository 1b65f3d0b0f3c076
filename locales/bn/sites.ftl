colour_name =
    { $colour ->
        [red] লাল
        [orange] কমলা
        [yellow] হলুদ
        [green] সবুজ
        [cyan] আকাশি
        [blue] নীল
        [pink] গোলাপি
       *[brown] খয়েরি
    }
colour_title =
    { $colour ->
        [red] লাল
        [orange] কমলা
        [yellow] হলুদ
        [green] সবুজ
        [cyan] আকাশি
        [blue] নীল
        [pink] গোলাপি
       *[brown] খয়েরি
    }

sites_typed = { $site } { $verb }
sites_title = আমার জায়গা
sites_meaning = নিজের জায়গাগুলো দেখুন, আর কোনটা নিয়ে কী করা যায়
sites_can_build = বানাতে পারেন
sites_situation =
    { $is_short ->
        [yes] { $name }: হাতে { $cash }, কম পড়ছে { $short }।
       *[no] { $name }: হাতে { $cash }।
    }
sites_set = { $colour }: সেট হয়েছে
sites_towards_set = { $colour }: সেট হতে চাই আরও { $missing }, { $unsold ->
        [0] বিক্রির জন্য একটাও নেই
       *[other] বিক্রি আছে { $unsold }
    }
sites_others = অন্য জায়গা
sites_column_state = কী আছে
sites_bare_status = ভাড়া { $rent }
sites_built_status = { $state }, ভাড়া { $rent }
sites_houses =
    { $houses ->
        [1] 1টা বাড়ি
        [2] 2টো বাড়ি
        [3] 3টে বাড়ি
       *[other] { $houses } খানা বাড়ি
    }
sites_hotel = হোটেল
sites_mortgaged = বন্ধক

sites_build =
    { $is_hotel ->
        [yes] হোটেল বানান
       *[no] বাড়ি বানান
    }
sites_build_on =
    { $is_hotel ->
        [yes] { $site } শহরে হোটেল বানান
       *[no] { $site } শহরে বাড়ি বানান
    }
sites_sell =
    { $is_hotel ->
        [yes] হোটেল বেচুন
       *[no] বাড়ি বেচুন
    }
sites_sell_from =
    { $is_hotel ->
        [yes] { $site } শহরের হোটেল বেচুন
       *[no] { $site } শহরের বাড়ি বেচুন
    }
sites_mortgage = বন্ধক রাখুন
sites_mortgage_site = { $site } বন্ধক রাখুন
sites_redeem = ছাড়ান
sites_redeem_site = { $site } ছাড়ান
sites_costs = −{ $cost }, তখন ভাড়া { $rent }
sites_pledges =
    { $covers ->
        [yes] +{ $amount } (কুলোবে), তখন ভাড়া বন্ধ
       *[no] +{ $amount }, তখন ভাড়া বন্ধ
    }
sites_refunds =
    { $covers ->
        [yes] +{ $amount } (কুলোবে), তখন ভাড়া { $rent }
       *[no] +{ $amount }, তখন ভাড়া { $rent }
    }
sites_build_meaning = সঙ্গে শহরের নাম বা নম্বর দিয়ে সেখানে পরের বিল্ডিং বানান
sites_sell_meaning = বিল্ডিং বেচুন, যেমন "আগ্রা শহরের বাড়ি বেচুন" বা "আগ্রা শহরের হোটেল বেচুন"
sites_mortgage_meaning = সঙ্গে জায়গার নাম বা নম্বর দিয়ে সেটা বন্ধক রেখে ব্যাঙ্ক থেকে ধার নিন
sites_redeem_meaning = সঙ্গে জায়গার নাম বা নম্বর দিয়ে সেটা বন্ধক থেকে ছাড়ান

sites_none = আপনার এখনও কোনো জায়গা নেই।
sites_only_before_throw = "{ $word }" চলে শুধু নিজের দানে, ছক্কা চালার আগে।
sites_no_sales = এই খেলায় ব্যাঙ্ক জায়গা বন্ধক রেখে ধার দেয়, কেনে শুধু বিল্ডিং।
sites_instead = ওখান থেকে টাকা তুলতে: { $answer }।
sites_sell_buildings_first = বিল্ডিং না বেচা পর্যন্ত { $site } বন্ধক রাখা যাবে না।
sites_not_on_top =
    { $is_hotel ->
        [yes] { $site } ঘরে কোনো হোটেল নেই।
       *[no] { $site } ঘরে এখন বেচার মতো কোনো বাড়ি নেই।
    }
sites_already_mortgaged = { $site } আগে থেকেই বন্ধক আছে।
sites_not_mortgaged = { $site } বন্ধক রাখা নেই।
sites_service_takes_none = { $site } একটা কোম্পানি, আর বিল্ডিং হয় শুধু শহরে।
sites_full = { $site } শহরে আর বিল্ডিং ধরবে না।
sites_redeem_first = { $site } বন্ধক আছে। আগে ছাড়ান।
sites_too_few_crossings =
    কিছু বানাতে { $needed } বার { $start } ঘর পেরোতে হয়, আর আপনি { $crossings ->
        [0] একবারও পেরোননি
       *[other] পেরিয়েছেন { $crossings } বার
    }।
sites_needs_set = { $site } শহরে কিছু বানাতে { $needed } খানা { $colour } শহরের সেট লাগে, আর আপনার আছে { $held } খানা।
sites_in_no_set = কিছু বানাতে সেট লাগে, আর { $site } শহরের কোনো রং নেই।
even_build_first = এই খেলায় সমান করে বানাতে হয়। আগে { $first } শহরে বানান।
even_sell_first = এই খেলায় বিল্ডিং সমান রাখতে হয়। আগে { $first } শহরের বিল্ডিং বেচুন, তারপর { $site } শহরের।
