cards_draws = { $name } એ { $deck } નું કાર્ડ ઉપાડ્યું: { $card }
cards_number = કાર્ડ { $number }
cards_all_kept = { $deck } નાં બધાં કાર્ડ ખેલાડીઓ પાસે છે, એટલે { $name } ને કાર્ડ ન મળ્યું.
cards_multiplied = કાર્ડને લીધે ભાડું { $times } ગણું થયું.

cards_ask = { $name }, { $deck } નું કાર્ડ ઉપાડો. કયું નીકળ્યું?
cards_find = કાર્ડ શોધો
cards_field = કાર્ડ
cards_meaning = નીકળેલા કાર્ડનો નંબર કે તેના પરનો કોઈ શબ્દ લખો
cards_cue = તેનો નંબર કે તેના પરનો કોઈ શબ્દ
cards_come_first = પહેલાં કહો કે કયું કાર્ડ નીકળ્યું.
cards_number_needed = નીકળેલા કાર્ડનો નંબર લખો.
cards_is_kept = એ કાર્ડ એક ખેલાડી પાસે છે. બીજું ઉપાડો.
