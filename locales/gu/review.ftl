review_invitation = નસીબ હતું કે પસંદગી? રમતનો રિવ્યૂ જુઓ:
review_chart = દરેક વારે જીતવાની શક્યતા
review_note =
    { $is_exact ->
        [yes] આ આંકડા પાકી ગણતરીના છે.
       *[no] આ આંકડા ધારેલી રમતો પરથી કાઢ્યા છે, જેમાં બધા સરખું રમે છે. થોડા ટકા આઘુંપાછું હોઈ શકે.
    }
review_swings = બાજી ક્યાં પલટાઈ
review_swing = રાઉન્ડ { $round }: { $name } માટે જીતવાની શક્યતા { $from } પરથી વધીને { $to } થઈ.
review_players =
    { $has_choices ->
        [yes] નસીબ અને પસંદગી
       *[no] બધો ખેલ નસીબનો હતો
    }
review_luck =
    { $way ->
        [good] { $name } માટે પાસા સવળા પડ્યા.
        [bad] { $name } માટે પાસા અવળા પડ્યા.
       *[even] { $name } માટે પાસા ન ખાસ સવળા પડ્યા, ન અવળા.
    }
review_choices =
    { $way ->
        [good] સારી પસંદગીઓ કામ આવી.
        [bad] બીજી પસંદગીઓ વધુ ફળી શકી હોત.
       *[even] પસંદગીઓથી ખાસ ફરક ન પડ્યો.
    }
review_share =
    { $kind ->
        [luck] નસીબ
        [choices] પોતાની પસંદગી
       *[others] બીજાની પસંદગી
    }
review_best_move = સૌથી સારી ચાલ (રાઉન્ડ { $round }): "{ $answer }". તેનાથી જીતવાની શક્યતા { $gain } વધી.
review_stroke =
    { $is_best ->
        [yes] સૌથી સારું નસીબ (રાઉન્ડ { $round }): { $what }
       *[no] સૌથી ખરાબ નસીબ (રાઉન્ડ { $round }): { $what }
    }
review_peak = જીતવાની શક્યતા રાઉન્ડ { $round } વખતે સૌથી વધુ હતી: { $chance }.
review_moments =
    { $count ->
        [0] કોઈ પસંદગી ચોખ્ખી ભૂલ નહોતી
       *[other] ફરી વિચારવા જેવી પસંદગીઓ
    }
review_moment = રાઉન્ડ { $round }: { $name } એ "{ $answer }" પસંદ કર્યું.
review_better = "{ $answer }" પસંદ કર્યું હોત તો જીતવાની શક્યતા { $cost } વધી હોત.
review_try = અહીંથી ફરી રમો: { $command }
review_is_a_copy = આ બીજો પ્રયત્ન છે, પાસા નવેસરથી પડશે. પહેલી રમત જેમ હતી તેમ જ રહેશે.
review_no_such_move = { $file } ફાઇલમાં એવી ચાલ નથી: તેમાં કુલ { $moves } ચાલ છે. કઈ ચાલ ફરી રમવા જેવી છે તે જોવા આ ચલાવો: { $command }
review_dice = પાસા બરાબર છે?
review_fairness =
    { $fairness ->
        [too_few] પાસા એટલી ઓછી વાર ફેંકાયા કે કંઈ કહી ન શકાય.
        [rare] અમુક આંકડા બહુ વધારે પડ્યા છે. બરાબર પાસામાં આવું 1,000 રમતે એક વારથી પણ ઓછું બને.
       *[ordinary] હા. બરાબર પાસામાં પણ આટલું વધતું-ઓછું પડી શકે.
    }

record_title = પરિવારનો રેકોર્ડ
record_wins = { $games } રમતમાંથી { $wins } જીત
record_comeback = સૌથી જોરદાર વાપસી: { $title } રમતમાં રાઉન્ડ { $round } પછી { $gap } પાછળ હોવા છતાં { $name } ની જીત થઈ.
record_invitation = { $beaten } સામે { $name } ની સળંગ 3 વાર જીત થઈ છે. હવે { $next } સામે રમી જુઓ!
record_empty = હજી એકે રમત પૂરી થઈ નથી.
