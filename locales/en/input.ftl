## A line of input that is no answer at all.

input_not_text = That line is not UTF-8 text. Please type it again, or save the file of answers as UTF-8.
input_zero_bytes = That line holds zero bytes, as UTF-16 without a byte-order mark does. Save the file of answers as UTF-8.
input_too_long = That line is over { $most } bytes. Please type a shorter one.
