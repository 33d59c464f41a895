### The columns and words of the built-in data sets: penguins, made-up towns, and a survey on contraception.

species = Species
island = Island
bill-length = Bill length (mm)
bill-depth = Bill depth (mm)
flipper-length = Flipper length (mm)
body-mass = Body mass (g)
sex = Sex
year = Year
male = male
female = female
population = Population
airport = Airport
university = University
football-club = Football club
main-line = Main railway line
cathedral = Cathedral
river-port = River port
children = Two or more children
education = Education of level 3 or 4
not-working = Not working
uses-contraception = Uses contraception
