device_title = કોણ કોણ રમશે?
device_heading = નવી રમત
device_add_players =
    { $missing ->
        [1] હજી એક ખેલાડી જોડાય પછી
       *[other] હજી { $missing } ખેલાડી જોડાય પછી
    }
device_stale = રમત આગળ વધી ગઈ છે, એટલે કંઈ કર્યું નથી. ફરી જુઓ.

device_replay_turn = રિપ્લે: { $name } નો વારો
device_replay_ended = આ રમત આટલે સુધી જ રમાઈ છે.
device_pause = રોકો
device_play = ચલાવો
device_to_the_end = છેલ્લે સુધી

device_players = { $players }, રાઉન્ડ { $round }
device_this_game = આ રમતની ફાઇલ
device_choose_a_save = pasa માં સેવ થયેલી ફાઇલ પસંદ કરો, જેના નામને છેડે .pasa હોય.
device_update = ઇન્ટરનેટ ચાલુ હોય ત્યારે પેજ રીલોડ કરો, અથવા આ પેજની સૌથી નવી કૉપી મેળવો.
device_ask_again = નવી કૉપી માગો. કમ્પ્યુટર પર { $command } ચલાવશો તો બગડેલા ભાગ પહેલાંની રમત બચી જશે.
