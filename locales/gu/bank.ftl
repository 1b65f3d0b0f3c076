bank_put_token = { $name } ની કૂકરી { $square } (ખાનું { $number }) પર મૂકો.
bank_deal_is_agreed = બંને રાજી

bank_transfer = પૈસાની લેવડદેવડ
bank_transfer_advice = અંદરોઅંદર આપેલા કે ભૂલથી ખોટા લખાયેલા પૈસા માટે.
bank_from = કોણ આપે
bank_to = કોને મળે
bank_sum = રકમ
bank_the_bank = બેંક
bank_place = કૂકરી ખસેડો
bank_place_advice = કૂકરી ફક્ત ત્યાં મુકાશે: ભાડું, પગાર કે કાર્ડ લાગુ નહીં પડે, અને વારો પણ નહીં જાય.
bank_whose = કોની કૂકરી
bank_square = ખાનું
bank_deed = દસ્તાવેજ સોંપો
bank_deed_advice = પૈસાની લેવડદેવડ નહીં થાય. ઇમારતો અને ગીરવેનું દેવું જગ્યાની સાથે જશે; બેંક પાસે જગ્યા ખાલી થઈને પાછી જશે.
bank_site = જગ્યા
bank_meaning =
    { $word ->
        [transfer] પૈસા આપી કે લઈને કોઈનો હિસાબ સુધારો
        [deed] કોઈ જગ્યા ખેલાડીને કે બેંકને મફત સોંપો
        [result] મોઢે થયેલી હરાજીનું પરિણામ લખો
       *[place] કૂકરી ગમે તે ખાના પર મૂકો; એ ખાનાની અસર નહીં થાય
    }
bank_cue_square = નામ, અથવા 0 થી { $last }
bank_cue_sum = રકમ
bank_keys = ↑↓ વડે લાઇન પસંદ કરો. ←→ કે આંકડા વડે બદલો.
bank_placed = સુધારો: { $name } ની કૂકરી હવે { $square } (ખાનું { $number }) પર છે.
bank_handed_over =
    { $to_bank ->
        [yes] સુધારો: { $site } હવે ફરી બેંક પાસે છે.
       *[no] સુધારો: { $site } હવે { $owner } પાસે છે.
    }
bank_corrections_made =
    { $count ->
        [1] ખેલાડીઓએ 1 સુધારો કર્યો.
       *[other] ખેલાડીઓએ { $count } સુધારા કર્યા.
    }

bank_not_now =
    { $real ->
        [yes] ઑફર ચાલુ હોય ત્યારે સુધારો ન થાય. પહેલાં તેનો જવાબ આપો, અથવા ચાલ પાછી લો.
       *[no] સુધારા ફક્ત સાચા પાસાવાળી રમતમાં થાય. અહીં ભૂલ થાય તો ચાલ પાછી લો.
    }
bank_not_clear = { $typed } પરથી જવાબ સમજાયો નહીં. { $answers } લખો.
bank_malformed = ફક્ત "{ $word }" લખશો તો બાકીનું પુછાશે. અથવા આ રીતે લખો: { $example }
bank_in_question = અત્યારનો સવાલ એના પર જ આધાર રાખે છે. પહેલાં તેનો જવાબ આપો. પાસાનો આંકડો કે બોલી ખોટાં હોય તો ચાલ પાછી લો.
bank_no_such_site = એ ખાનાનો દસ્તાવેજ હોતો નથી. કોઈ શહેર કે કંપનીનું નામ આપો.
bank_not_playing = એ ખેલાડી રમતમાં નથી. જે રમતમાં હોય તેનું નામ આપો.
bank_same_party = આપનાર અને લેનાર એક ન હોઈ શકે. લેનાર તરીકે બીજા કોઈને પસંદ કરો.
bank_out_of_range = { $least } થી { $most } સુધીની રકમ લખો.
bank_short_of_cash = { $name } પાસે ફક્ત { $cash } છે. ઓછી રકમ લખો.
bank_no_such_square = એવું કોઈ ખાનું નથી. ખાનાં 0 થી { $last } સુધી છે.

bank_result = પરિણામ લખો
bank_result_advice = { $site } માટે મોઢે બોલી લગાવો. બોલી { $least } થી શરૂ થશે. પછી કોણ જીત્યું તે કહો.
bank_winner = ખરીદનાર
bank_no_one = કોઈ નહીં
bank_winning_bid = સૌથી ઊંચી બોલી
bank_winner_is_short = { $name } પાસે { $short } ખૂટે છે. ઓછી બોલી લખો. અથવા { $name } નો વારો આવે ત્યાં સુધી બીજા વતી પાસ કરો, અને પછી { $name } ની જગ્યાઓમાંથી પૈસા ઊભા કરો.
