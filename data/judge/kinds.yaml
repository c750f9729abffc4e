# Kinds of things, for the judge. Model-written.
# A member counts for its heading (pizza, for Food) and for any heading that lists that heading.
# Otherwise any two members are different answers, unless same.yaml has them on one line.
animal: pet, bird, fish, bug, reptile, farm animal, wild animal
pet: dog, cat, hamster, guinea pig, gerbil, rabbit, ferret, goldfish, parrot
farm animal: cow, pig, horse, sheep, goat, chicken, donkey, duck, llama
wild animal: >-
  lion, tiger, bear, wolf, fox, deer, moose, elephant, giraffe, zebra, monkey, gorilla, leopard,
  cheetah, jaguar, hippo, rhino, kangaroo, koala, panda, camel, squirrel, raccoon, skunk, mouse,
  bat, beaver, whale, dolphin, seal, sea lion, octopus, frog
bird: >-
  parrot, parakeet, canary, eagle, hawk, owl, crow, pigeon, dove, robin, sparrow, seagull, duck,
  goose, swan, penguin, ostrich, flamingo, peacock, vulture, hummingbird
fish: salmon, tuna, trout, cod, bass, catfish, goldfish, shark
bug: ant, bee, wasp, fly, mosquito, spider, cockroach, beetle, moth, butterfly, flea, tick, termite
reptile: snake, lizard, turtle, alligator
snake: cobra, python, rattlesnake, viper, boa
dog: poodle, labrador, german shepherd, bulldog, pit bull, beagle, chihuahua, rottweiler, husky
food: >-
  fruit, vegetable, meat, seafood, dessert, snack, fast food, bread, cheese, egg, rice, pasta, soup,
  salad, sandwich, cereal, pancake, waffle, butter, peanut butter, yogurt, sushi, curry, groceries
fruit: >-
  apple, banana, orange, grape, pear, peach, plum, cherry, lemon, lime, mango, pineapple, melon,
  berry, kiwi, coconut, grapefruit, apricot
melon: watermelon, cantaloupe, honeydew
berry: strawberry, blueberry, raspberry, blackberry, cranberry
vegetable: >-
  potato, sweet potato, carrot, broccoli, cauliflower, cabbage, lettuce, spinach, onion, garlic,
  tomato, cucumber, corn, pea, bean, celery, asparagus, eggplant, zucchini, pumpkin, brussels sprout
meat: steak, pork, chicken, turkey, ham, bacon, sausage, lamb, ribs
seafood: lobster, crab, shrimp, oyster, clam, mussel, scallop, squid
dessert: cake, pie, ice cream, cookie, brownie, pudding, donut, cheesecake
snack: potato chips, popcorn, pretzel, nut, cracker, candy, nachos
candy: chocolate, lollipop, jelly bean, gummy bear, licorice, toffee, candy bar
nut: peanut, almond, walnut, cashew, pecan, pistachio
fast food: burger, pizza, fries, hot dog, corn dog, taco, burrito, fried chicken, kebab
condiment: ketchup, mustard, mayo, relish, soy sauce, hot sauce
spice: salt, pepper, cinnamon, nutmeg, paprika, ginger, cumin
drink: water, coffee, tea, milk, juice, soda, lemonade, hot chocolate, alcohol
alcohol: beer, wine, whiskey, vodka, rum, gin, tequila, brandy, sherry, cocktail
wine: champagne, merlot, chardonnay
drugs: medicine, marijuana, cocaine, heroin, meth
clothes: >-
  shirt, pants, shorts, dress, skirt, sweater, coat, suit, socks, underwear, bra, pajamas,
  swimsuit, uniform
pants: jeans, leggings, sweatpants
accessory: shoes, hat, scarf, gloves, belt, tie, purse, sunglasses, jewelry
shoes: sneakers, boots, sandals, heels, high heels, slippers, loafers
jewelry: ring, necklace, bracelet, earring
makeup: lipstick, mascara, eyeliner, eye shadow, blush, foundation
toiletries: soap, shampoo, conditioner, toothpaste, toothbrush, deodorant, razor, floss
fabric: cotton, wool, silk, polyester, nylon, denim, leather, velvet, satin
room: bedroom, bathroom, kitchen, living room, dining room, basement, attic
furniture: couch, chair, table, bed, desk, dresser, bookshelf, cupboard
appliance: fridge, oven, microwave, dishwasher, washing machine, dryer, toaster, blender, freezer
electronics: tv, computer, phone, tablet, radio, camera, printer, game console
silverware: fork, knife, spoon
tool: hammer, screwdriver, wrench, saw, drill, pliers, shovel, rake, axe
office supplies: pen, pencil, stapler, paper clip, tape, scissors, eraser, ruler
weapon: gun, knife, sword, bomb, spear
toy: doll, teddy bear, lego, action figure, yo yo, kite
board game: monopoly, chess, checkers, scrabble, clue
video game: xbox, playstation, nintendo, minecraft, fortnite
social media: facebook, instagram, twitter, tiktok, snapchat
instrument: guitar, piano, drums, violin, trumpet, flute, saxophone, tuba, cello, harp, clarinet
sport: >-
  football, soccer, baseball, basketball, hockey, tennis, golf, volleyball, rugby, cricket, boxing,
  wrestling, bowling, skiing
exercise: run, yoga, push up, sit up, lift weights, squat, aerobics
chores: laundry, wash dishes, vacuum, mop, sweep, take out trash
transportation: car, truck, bus, train, plane, boat, bike, motorcycle, helicopter, taxi, subway
military: army, navy, marines, air force
plant: flower, tree, grass, bush, cactus, fern
flower: rose, tulip, daisy, lily, sunflower, orchid, carnation, daffodil
tree: oak, pine, maple, palm, willow, birch
weather: rain, snow, wind, storm, fog, hail, sunshine
bad weather: rain, snow, storm, fog, hail
storm: hurricane, tornado, blizzard, snowstorm
natural disaster: earthquake, hurricane, tornado, flood, tsunami, wildfire, volcano
illness: flu, cancer, diabetes, covid, asthma, fever, infection, heart attack, measles, chicken pox
body part: >-
  head, hair, face, eye, eyebrow, ear, nose, teeth, tongue, neck, shoulder, arm, elbow, hand, finger,
  stomach, leg, knee, ankle, foot, toe, heart, brain, lung, liver, kidney
family: mother in law, father in law, parent, sibling, grandparent, aunt, uncle, cousin
parent: mom, dad
sibling: brother, sister
grandparent: grandma, grandpa
spouse: husband, wife
child: son, daughter
doctor: surgeon, pediatrician, cardiologist, dermatologist
profession: doctor, dentist, lawyer, teacher, police, firefighter, pilot, plumber, mechanic, chef
monster: vampire, zombie, werewolf, frankenstein
superhero: superman, batman, spiderman, wonder woman, hulk, iron man, thor, captain america
holiday: christmas, thanksgiving, easter, halloween, new year, valentines day, fourth of july
school subject: math, science, history, geography, art
science: biology, chemistry, physics
language: english, spanish, french, german, italian, chinese, japanese, russian, latin
planet: mercury, venus, earth, mars, jupiter, saturn, uranus, neptune
gem: diamond, ruby, emerald, sapphire, pearl
europe: >-
  france, italy, spain, germany, greece, uk, ireland, portugal, switzerland, sweden, norway, poland,
  netherlands
asia: china, japan, india, korea, thailand, vietnam
country: usa, canada, mexico, brazil, argentina, australia, russia, egypt, europe, asia
state: >-
  alabama, alaska, arizona, california, colorado, florida, georgia, hawaii, illinois, louisiana,
  maine, michigan, minnesota, montana, nevada, new jersey, new york, ohio, oregon, texas, utah
city: >-
  new york, los angeles, chicago, miami, orlando, las vegas, san francisco, boston, seattle, dallas,
  new orleans, london, paris, rome, tokyo, berlin, madrid, sydney
