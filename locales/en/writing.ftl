# The language's script, by its ISO 15924 code. Someone who asks for the language in another is not given this one.
script = Latn

## A large $amount, in as few letters as can be.

lakhs = { $amount }L
crores = { $amount }Cr
