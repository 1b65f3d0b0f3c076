arguments_bad_value = { $flag } માટે { $value } નહીં ચાલે.
arguments_no_value = { $flag } પછી કોઈ વેલ્યૂ લખવી પડશે.
arguments_unknown = અહીં { $typed } નામનો કોઈ કમાન્ડ કે ફ્લેગ નથી.
arguments_missing = આની સાથે { $flags } પણ જોઈશે.
arguments_conflict = { $others } સાથે { $flag } આપી શકાય નહીં.
arguments_twice = { $flag } એક જ વાર આપી શકાય.
arguments_wrong = આ કમાન્ડ આ રીતે નહીં ચાલે.
arguments_see_help = શું શું આપી શકાય તે { $flag } લખીને જુઓ.

arguments_choose = { $values } પસંદ કરો.
arguments_number = { $least } થી { $most } સુધીની કોઈ પૂરી સંખ્યા લખો.
arguments_dice = 1 થી 6 સુધીના આંકડા લખો, જેમ કે 3,4,6,6, અથવા { $word } લખો.
arguments_misplaced = કમાન્ડ પહેલાં ફક્ત { $flag } આવી શકે. બાકીના ફ્લેગ તેની પછી લખો.
