## The faces. Someone who is called after one of them has it.

page_choose_face = Choose a face
page_animal_tiger = Tiger
page_animal_peacock = Peacock
page_animal_elephant = Elephant
page_animal_mongoose = Mongoose
page_animal_monkey = Monkey
page_animal_parrot = Parrot
page_animal_camel = Camel
page_animal_rabbit = Rabbit
page_animal_bear = Bear
page_animal_lion = Lion
page_animal_owl = Owl
page_animal_frog = Frog
