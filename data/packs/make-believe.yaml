name: Animals and Make-Believe
credit: Written for Tailgate. Points are model-written estimates; nobody was surveyed.

face_off:
  - id: dog-one-sentence
    question: Your dog can talk for ten seconds. What does it say?
    answers:
      - {id: feed-me, text: Feed me, points: 39, aliases: [food, I'm hungry, treats, more treats, give me bacon, dinner]}
      - {id: i-love-you, text: I love you, points: 26, aliases: [love, you're my best friend, you're the best, thank you]}
      - {id: walk-time, text: Walk time, points: 15, aliases: [walkies, let's go out, let me out, take me for a walk, outside]}
      - {id: play-with-me, text: Play with me, points: 7, aliases: [throw the ball, ball, fetch, let's play]}
      - {id: rub-my-belly, text: Rub my belly, points: 5, aliases: [pet me, scratch me, cuddles, stroke me]}
      - {id: dont-leave, text: Don't leave, points: 3, aliases: [stay home, I miss you, where do you go]}
      - {id: squirrel, text: Squirrel, points: 2, aliases: [cat, I hate the cat, postman, mailman]}

  - id: dragon-pet
    question: What's the drawback of keeping a dragon as a pet?
    answers:
      - {id: fire, text: The fire, points: 44, aliases: [burns the house, fire breath, flames, getting burnt, smoke, scorched furniture]}
      - {id: its-size, text: Its size, points: 19, aliases: [too big, no room, space, huge, won't fit]}
      - {id: feeding-it, text: Feeding it, points: 14, aliases: [food bill, eats too much, cost, expensive, appetite]}
      - {id: poo, text: The poo, points: 9, aliases: [poop, litter box, droppings, cleaning up, mess]}
      - {id: it-might-eat-you, text: It might eat you, points: 6, aliases: [bites, dangerous, eats people, eats the neighbours, claws]}
      - {id: it-flies-off, text: It flies off, points: 3, aliases: [flying, escapes, walking it, hard to train]}
      - {id: noise, text: The noise, points: 2, aliases: [roaring, loud, snoring, roars]}

  - id: invisible-day
    question: You're invisible until midnight. How do you spend the day?
    answers:
      - {id: spying, text: Spying, points: 30, aliases: [eavesdrop, snoop, listen in, follow people, watch people]}
      - {id: playing-pranks, text: Playing pranks, points: 25, aliases: [scare people, haunt someone, tricks, pretend to be a ghost, move things]}
      - {id: robbing-a-bank, text: Robbing a bank, points: 18, aliases: [steal, shoplift, take money, heist, theft]}
      - {id: sneaking-in-free, text: Sneaking in free, points: 10, aliases: [concert, cinema, backstage, theme park, Area 51, sneak into places]}
      - {id: travelling, text: Travelling, points: 6, aliases: [board a plane, free flight, stow away, travel]}
      - {id: enjoying-the-peace, text: Enjoying the peace, points: 5, aliases: [sleep, nap, relax, skip work, hide]}
      - {id: eating-for-free, text: Eating for free, points: 3, aliases: [eat, free food, raid a bakery, snack]}

  - id: pirate-retires
    question: A pirate is having a yard sale. What's on the table?
    answers:
      - {id: treasure, text: Treasure, points: 24, aliases: [gold, chest, coins, jewels, doubloons, loot]}
      - {id: eye-patch, text: An eye patch, points: 20, aliases: [patch, eyepatch, eye cover]}
      - {id: sword, text: A sword, points: 15, aliases: [cutlass, dagger, pistol, cannon, weapons]}
      - {id: hook, text: A hook, points: 12, aliases: [hook hand, spare hook, metal hand]}
      - {id: wooden-leg, text: A wooden leg, points: 9, aliases: [peg leg, false leg, fake leg]}
      - {id: parrot, text: A parrot, points: 8, aliases: [bird, Polly, macaw, birdcage]}
      - {id: map, text: A map, points: 5, aliases: [treasure map, compass, telescope, spyglass]}
      - {id: hat, text: A hat, points: 4, aliases: [tricorn, bandana, pirate hat, boots]}

  - id: haunted-sign
    question: The house was suspiciously cheap. What tells you it's haunted?
    answers:
      - {id: strange-noises, text: Strange noises, points: 33, aliases: [footsteps, creaking, voices, moaning, whispers, screams, knocking]}
      - {id: things-move, text: Things move, points: 21, aliases: [floating objects, flying plates, furniture moves, rocking chair, things fall]}
      - {id: you-see-a-ghost, text: You see a ghost, points: 14, aliases: [ghost, apparition, shadows, figure, face in the mirror]}
      - {id: doors-slam, text: Doors slam, points: 11, aliases: [doors open, doors close, creaky doors, windows open]}
      - {id: flickering-lights, text: Flickering lights, points: 8, aliases: [lights, lights go out, candles blow out, TV turns on]}
      - {id: cold-spots, text: Cold spots, points: 6, aliases: [chill, cold, draught, temperature drops]}
      - {id: bleeding-walls, text: Bleeding walls, points: 3, aliases: [blood, writing on the wall, slime, ectoplasm]}

  - id: animal-swap
    question: You can swap lives with an animal for a week. Which one?
    answers:
      - {id: cat, text: Cat, points: 29, aliases: [house cat, kitten, kitty, my cat]}
      - {id: bird, text: Bird, points: 24, aliases: [eagle, hawk, falcon, owl, parrot]}
      - {id: dog, text: Dog, points: 19, aliases: [puppy, Labrador, golden retriever, my dog]}
      - {id: dolphin, text: Dolphin, points: 9, aliases: [whale, orca, porpoise]}
      - {id: lion, text: Lion, points: 7, aliases: [tiger, cheetah, leopard, big cat]}
      - {id: sloth, text: Sloth, points: 5, aliases: [koala, panda, three-toed sloth]}
      - {id: monkey, text: Monkey, points: 3, aliases: [chimp, gorilla, ape, orangutan]}

  - id: witch-shopping
    question: What's on a witch's shopping list?
    answers:
      - {id: eye-of-newt, text: Eye of newt, points: 27, aliases: [newt, eyeballs, eyes, lizard, newt eyes]}
      - {id: broom, text: A broom, points: 22, aliases: [broomstick, besom, new broom]}
      - {id: frogs, text: Frogs, points: 15, aliases: [toads, frog legs, toe of frog]}
      - {id: cauldron, text: A cauldron, points: 10, aliases: [pot, cooking pot, kettle]}
      - {id: bats-and-spiders, text: Bats and spiders, points: 8, aliases: [bat wings, bats, spiders, cobwebs, rat tails]}
      - {id: cat-food, text: Cat food, points: 6, aliases: [black cat, cat, cat litter]}
      - {id: herbs-and-potions, text: Herbs and potions, points: 5, aliases: [potions, herbs, poison, mushrooms, poison apple]}
      - {id: pointy-hat, text: A pointy hat, points: 4, aliases: [hat, witch hat, cloak, cape]}

  - id: hero-downside
    question: Name something that makes a superhero's life difficult.
    answers:
      - {id: villains, text: Villains, points: 27, aliases: [bad guys, enemies, nemesis, criminals, crime]}
      - {id: secret-identity, text: The secret identity, points: 23, aliases: [double life, keeping secrets, hiding who they are, lying, disguise]}
      - {id: no-time-off, text: No time off, points: 15, aliases: [no sleep, always on call, busy, tired, no holidays, saving everyone]}
      - {id: costume, text: The costume, points: 11, aliases: [cape, tights, spandex, changing clothes, mask, laundry]}
      - {id: weakness, text: Their weakness, points: 9, aliases: [kryptonite, losing powers, Achilles heel]}
      - {id: relationships, text: Relationships, points: 6, aliases: [dating, love life, family, loneliness, no friends]}
      - {id: fame, text: Fame, points: 3, aliases: [fans, paparazzi, the press, no privacy]}
      - {id: no-pay, text: No pay, points: 2, aliases: [money, bills, unpaid, day job]}

  - id: noah-regret
    question: Which creatures should Noah have left off the ark?
    answers:
      - {id: mosquitoes, text: Mosquitoes, points: 39, aliases: [mozzies, midges, gnats, skeeters]}
      - {id: spiders, text: Spiders, points: 18, aliases: [tarantulas, arachnids, black widows, scorpions]}
      - {id: snakes, text: Snakes, points: 14, aliases: [cobras, pythons, serpents, vipers]}
      - {id: wasps, text: Wasps, points: 9, aliases: [hornets, yellow jackets, bees]}
      - {id: cockroaches, text: Cockroaches, points: 7, aliases: [roaches, beetles, water bugs]}
      - {id: rats, text: Rats, points: 5, aliases: [mice, rodents, vermin]}
      - {id: flies, text: Flies, points: 3, aliases: [houseflies, horseflies, fleas, ticks]}
      - {id: termites, text: Termites, points: 2, aliases: [woodworm, woodpeckers, ants]}

  - id: alien-takes-home
    question: An alien spends one day on Earth. What does it take home?
    answers:
      - {id: human, text: A human, points: 30, aliases: [person, people, me, child, celebrity]}
      - {id: food, text: Food, points: 23, aliases: [pizza, chocolate, burger, snacks, ice cream, coffee]}
      - {id: cow, text: A cow, points: 13, aliases: [cattle, bull, calf, livestock]}
      - {id: pet, text: A pet, points: 10, aliases: [dog, cat, puppy, kitten]}
      - {id: phone, text: A phone, points: 8, aliases: [smartphone, computer, technology, TV, iPhone]}
      - {id: plant, text: A plant, points: 5, aliases: [flowers, tree, seeds, rocks, soil]}
      - {id: souvenir, text: A souvenir, points: 4, aliases: [T-shirt, postcard, fridge magnet, photos]}
      - {id: water, text: Water, points: 2, aliases: [bottled water, seawater, H2O]}

fast_money:
  # Card 1
  - - id: giraffe-trouble
      question: What would a giraffe struggle to buy in the right size?
      answers:
        - {id: scarf, text: A scarf, points: 38, aliases: [muffler, snood, neck warmer]}
        - {id: tie, text: A tie, points: 19, aliases: [necktie, bow tie, necklace, collar]}
        - {id: sweater, text: A sweater, points: 15, aliases: [turtleneck, jumper, polo neck, shirt, coat]}
        - {id: trousers, text: Trousers, points: 9, aliases: [pants, jeans, leggings, tights]}
        - {id: bed, text: A bed, points: 6, aliases: [mattress, pillow, blanket]}
        - {id: car, text: A car, points: 5, aliases: [vehicle, convertible, bike]}
        - {id: house, text: A house, points: 3, aliases: [home, door, apartment]}

    - id: fairy-tale-lawyer
      question: Which fairy-tale character most needs a good lawyer?
      answers:
        - {id: big-bad-wolf, text: The Big Bad Wolf, points: 35, aliases: [wolf, bad wolf, Mr Wolf]}
        - {id: goldilocks, text: Goldilocks, points: 25, aliases: [Goldie, girl with the three bears, Goldylocks]}
        - {id: evil-queen, text: The Evil Queen, points: 11, aliases: [wicked stepmother, stepmother, queen, Maleficent]}
        - {id: witch, text: The witch, points: 8, aliases: [Hansel and Gretel's witch, wicked witch, gingerbread witch]}
        - {id: cinderella, text: Cinderella, points: 6, aliases: [Cinders, Ella, Ashputtel]}
        - {id: jack, text: Jack, points: 5, aliases: [Jack and the Beanstalk, giant killer, beanstalk boy]}
        - {id: pinocchio, text: Pinocchio, points: 3, aliases: [wooden boy, puppet, marionette]}
        - {id: rumpelstiltskin, text: Rumpelstiltskin, points: 2, aliases: [Rumple, Rumpel, gold spinner]}

    - id: wizard-kit
      question: A wizard has lost his luggage. What must he replace first?
      answers:
        - {id: his-wand, text: His wand, points: 57, aliases: [staff, magic wand, stick, rod]}
        - {id: his-hat, text: His hat, points: 14, aliases: [pointy hat, wizard hat, cap]}
        - {id: his-spell-book, text: His spell book, points: 11, aliases: [book, spells, grimoire, scrolls]}
        - {id: his-robes, text: His robes, points: 9, aliases: [cloak, cape, gown, clothes, underwear]}
        - {id: his-potions, text: His potions, points: 3, aliases: [cauldron, ingredients, elixirs]}
        - {id: his-broom, text: His broom, points: 2, aliases: [broomstick, Nimbus, flying carpet]}

    - id: slow-race
      question: Which animal would you pick to race against, if you had to win?
      answers:
        - {id: tortoise, text: Tortoise, points: 38, aliases: [turtle, terrapin, giant tortoise]}
        - {id: snail, text: Snail, points: 31, aliases: [slug, garden snail, escargot]}
        - {id: sloth, text: Sloth, points: 21, aliases: [three-toed sloth, two-toed sloth, tree sloth]}
        - {id: worm, text: Worm, points: 3, aliases: [caterpillar, earthworm, maggot]}
        - {id: koala, text: Koala, points: 2, aliases: [panda, koala bear, wombat]}
        - {id: penguin, text: Penguin, points: 2, aliases: [duck, chicken, emperor penguin]}

    - id: vampire-date
      question: You suspect your date is a vampire. What was the clue?
      answers:
        - {id: fangs, text: The fangs, points: 40, aliases: [teeth, sharp teeth, pointy teeth, canines]}
        - {id: avoids-daylight, text: Avoids daylight, points: 17, aliases: [only out at night, hates the sun, sunlight, nocturnal, sparkles]}
        - {id: pale-skin, text: Pale skin, points: 13, aliases: [pale, white face, pasty, cold skin, cold hands]}
        - {id: hates-garlic, text: Hates garlic, points: 11, aliases: [garlic, no garlic bread, allergic to garlic]}
        - {id: no-reflection, text: No reflection, points: 8, aliases: [mirror, not in photos, no shadow]}
        - {id: stares-at-your-neck, text: Stares at your neck, points: 5, aliases: [bites, neck, biting, drinks blood, blood]}
        - {id: cape, text: The cape, points: 2, aliases: [cloak, black clothes, coffin]}

  # Card 2
  - - id: genie-small
      question: A trainee genie can grant just one wish. What do you ask for?
      answers:
        - {id: money, text: Money, points: 44, aliases: [riches, wealth, a million dollars, win the lottery, gold, be rich]}
        - {id: more-wishes, text: More wishes, points: 19, aliases: [infinite wishes, unlimited wishes, another genie, three wishes]}
        - {id: good-health, text: Good health, points: 11, aliases: [long life, immortality, live forever, youth, cure disease]}
        - {id: superpower, text: A superpower, points: 7, aliases: [flying, teleportation, invisibility, time travel]}
        - {id: world-peace, text: World peace, points: 6, aliases: [peace, end hunger, no war]}
        - {id: love, text: Love, points: 4, aliases: [happiness, soulmate, true love]}
        - {id: house, text: A house, points: 3, aliases: [mansion, home, castle]}

    - id: mermaid-useless
      question: Which present would be wasted on a mermaid?
      answers:
        - {id: shoes, text: Shoes, points: 51, aliases: [boots, high heels, trainers, slippers, sandals]}
        - {id: trousers, text: Trousers, points: 15, aliases: [pants, jeans, leggings, shorts]}
        - {id: socks, text: Socks, points: 10, aliases: [tights, stockings, leg warmers]}
        - {id: bike, text: A bike, points: 7, aliases: [bicycle, skateboard, roller skates, scooter, car]}
        - {id: hairdryer, text: A hairdryer, points: 5, aliases: [towel, blow dryer, toaster]}
        - {id: umbrella, text: An umbrella, points: 4, aliases: [raincoat, brolly, poncho]}
        - {id: swimming-gear, text: Swimming gear, points: 3, aliases: [snorkel, flippers, swimming lessons, life jacket, scuba tank]}

    - id: cat-job
      question: If cats had to earn a living, what job would suit them?
      answers:
        - {id: pest-control, text: Pest control, points: 31, aliases: [mouse catcher, exterminator, rat catcher, hunter, mouser]}
        - {id: mattress-tester, text: Mattress tester, points: 22, aliases: [sleeper, bed tester, professional napper, sleep researcher]}
        - {id: boss, text: Boss, points: 16, aliases: [CEO, manager, king, queen, dictator, politician]}
        - {id: burglar, text: Burglar, points: 8, aliases: [thief, spy, ninja, assassin]}
        - {id: model, text: Model, points: 6, aliases: [influencer, actor, YouTuber]}
        - {id: critic, text: Critic, points: 5, aliases: [judge, food critic, inspector]}
        - {id: acrobat, text: Acrobat, points: 3, aliases: [gymnast, tightrope walker, climber]}

    - id: castle-lacks
      question: You've moved into a medieval castle. What do you miss by the first night?
      answers:
        - {id: heating, text: Heating, points: 29, aliases: [warmth, radiators, central heating, heater]}
        - {id: toilet, text: A toilet, points: 24, aliases: [plumbing, bathroom, running water, shower, hot water]}
        - {id: wifi, text: Wifi, points: 20, aliases: [internet, phone, signal, broadband]}
        - {id: electricity, text: Electricity, points: 14, aliases: [power, lights, sockets, lamps]}
        - {id: soft-bed, text: A soft bed, points: 6, aliases: [bed, mattress, pillow, duvet]}
        - {id: tv, text: TV, points: 3, aliases: [television, Netflix, telly]}

    - id: santa-afterwards
      question: Where does Santa go once the presents are all delivered?
      answers:
        - {id: to-bed, text: To bed, points: 35, aliases: [sleep, nap, his bedroom, rest]}
        - {id: home, text: Home, points: 28, aliases: [North Pole, Lapland, Mrs Claus, his house]}
        - {id: beach, text: The beach, points: 21, aliases: [holiday, vacation, Hawaii, Bahamas, somewhere warm, Florida]}
        - {id: pub, text: The pub, points: 5, aliases: [bar, for a drink, tavern]}
        - {id: gym, text: The gym, points: 3, aliases: [diet club, Weight Watchers, exercise class]}
        - {id: spa, text: A spa, points: 2, aliases: [massage, hot tub, sauna, bath]}

  # Card 3
  - - id: zombie-hideout
      question: The zombies are coming. Where do you hole up?
      answers:
        - {id: supermarket, text: A supermarket, points: 25, aliases: [mall, shopping centre, Costco, Walmart, grocery store, shop]}
        - {id: at-home, text: At home, points: 20, aliases: [my house, bedroom, attic, under the bed, closet]}
        - {id: underground, text: Underground, points: 18, aliases: [bunker, basement, cellar, cave, shelter]}
        - {id: on-the-water, text: On the water, points: 11, aliases: [boat, island, ship, oil rig]}
        - {id: military-base, text: A military base, points: 7, aliases: [army base, police station, prison, gun shop]}
        - {id: up-high, text: Up high, points: 6, aliases: [roof, mountain, treehouse, tower]}
        - {id: woods, text: The woods, points: 4, aliases: [forest, cabin, farm, countryside]}
        - {id: pub, text: The pub, points: 3, aliases: [bar, Winchester, tavern]}

    - id: parrot-repeats
      question: What would you hate your parrot to repeat in front of guests?
      answers:
        - {id: swear-words, text: Swear words, points: 54, aliases: [cursing, bad language, profanity, rude words, cuss words]}
        - {id: gossip-about-them, text: Gossip about them, points: 23, aliases: [insults, gossip, I hate them, when will they leave, complaints]}
        - {id: secrets, text: Secrets, points: 9, aliases: [password, PIN, private things, confessions]}
        - {id: rude-noises, text: Rude noises, points: 5, aliases: [farts, burps, toilet sounds, snoring]}
        - {id: arguments, text: Arguments, points: 3, aliases: [fights, nagging, shouting]}
        - {id: singing, text: Your singing, points: 2, aliases: [songs, baby talk, pet names]}

    - id: snowman-fear
      question: What keeps a snowman awake with worry?
      answers:
        - {id: sun, text: The sun, points: 44, aliases: [sunshine, sunrise, sunny day, sunlight]}
        - {id: warm-weather, text: Warm weather, points: 30, aliases: [melting, spring, summer, heat, thaw, global warming]}
        - {id: dogs, text: Dogs, points: 7, aliases: [dog pee, yellow snow, puppy]}
        - {id: fire, text: Fire, points: 6, aliases: [hairdryer, heater, flamethrower, bonfire]}
        - {id: rabbits, text: Rabbits, points: 4, aliases: [losing his nose, carrot thief, reindeer]}
        - {id: children, text: Children, points: 3, aliases: [kids, being knocked over, snowballs]}
        - {id: rain, text: Rain, points: 2, aliases: [drizzle, showers, downpour]}

    - id: knight-itch
      question: What's hard to do in a suit of armour?
      answers:
        - {id: go-to-the-toilet, text: Go to the toilet, points: 33, aliases: [pee, bathroom, poo, loo, wee]}
        - {id: run, text: Run, points: 22, aliases: [walk, move, sprint, jog]}
        - {id: swim, text: Swim, points: 13, aliases: [float, dive, bathe]}
        - {id: scratch-an-itch, text: Scratch an itch, points: 10, aliases: [scratch, itch, blow your nose]}
        - {id: dance, text: Dance, points: 7, aliases: [ballet, yoga, bend over, touch your toes, jump]}
        - {id: sit-down, text: Sit down, points: 5, aliases: [sit, sleep, lie down, get up]}
        - {id: sneak-about, text: Sneak about, points: 4, aliases: [be quiet, hide, tiptoe]}

    - id: animal-hug
      question: If it were perfectly safe, which wild animal would you hug?
      answers:
        - {id: bear, text: Bear, points: 30, aliases: [grizzly, polar bear, brown bear, bear cub]}
        - {id: lion, text: Lion, points: 20, aliases: [lioness, lion cub, Simba]}
        - {id: panda, text: Panda, points: 16, aliases: [giant panda, red panda, panda bear]}
        - {id: tiger, text: Tiger, points: 13, aliases: [tiger cub, leopard, cheetah, snow leopard]}
        - {id: koala, text: Koala, points: 6, aliases: [koala bear, sloth, wombat]}
        - {id: elephant, text: Elephant, points: 5, aliases: [baby elephant, jumbo, elephant calf]}
        - {id: gorilla, text: Gorilla, points: 4, aliases: [monkey, orangutan, chimp]}
        - {id: wolf, text: Wolf, points: 3, aliases: [fox, wolf cub, coyote]}

  # Card 4
  - - id: time-machine
      question: The time machine has fuel for one return trip. Who or what do you go and see?
      answers:
        - {id: dinosaurs, text: Dinosaurs, points: 29, aliases: [T. rex, Jurassic, prehistoric times, Cretaceous]}
        - {id: relative, text: A relative, points: 21, aliases: [grandparents, parents, grandma, loved one, ancestors, family]}
        - {id: future, text: The future, points: 16, aliases: [future me, year 3000, flying cars, lottery numbers]}
        - {id: my-younger-self, text: My younger self, points: 10, aliases: [myself, childhood, me as a kid]}
        - {id: jesus, text: Jesus, points: 8, aliases: [Christ, the Nativity, Bible times]}
        - {id: ancient-egypt, text: Ancient Egypt, points: 5, aliases: [pyramids, Cleopatra, pharaohs]}
        - {id: music-legend, text: A music legend, points: 4, aliases: [Elvis, Beatles, Queen, Michael Jackson, concert]}
        - {id: ancient-rome, text: Ancient Rome, points: 2, aliases: [Romans, Caesar, gladiators]}

    - id: villain-lair
      question: Every self-respecting villain needs what?
      answers:
        - {id: evil-laugh, text: An evil laugh, points: 27, aliases: [laugh, cackle, maniacal laugh, scary voice]}
        - {id: lair, text: A lair, points: 23, aliases: [hideout, secret base, volcano, castle, headquarters]}
        - {id: henchmen, text: Henchmen, points: 17, aliases: [minions, sidekick, goons, assistant]}
        - {id: plan, text: A plan, points: 11, aliases: [evil plan, plot, scheme, motive, backstory]}
        - {id: costume, text: A costume, points: 7, aliases: [cape, mask, black clothes, moustache]}
        - {id: cat, text: A cat, points: 5, aliases: [white cat, pet, sharks]}
        - {id: hero, text: A hero, points: 4, aliases: [nemesis, enemy, rival]}
        - {id: weapon, text: A weapon, points: 3, aliases: [death ray, laser, gun]}

    - id: octopus-job
      question: Which job would an octopus be brilliant at?
      answers:
        - {id: chef, text: Chef, points: 23, aliases: [cook, dishwasher, sushi chef, baker]}
        - {id: waiter, text: Waiter, points: 20, aliases: [server, waitress, bartender, barista]}
        - {id: drummer, text: Drummer, points: 17, aliases: [musician, pianist, one-man band, DJ]}
        - {id: juggler, text: Juggler, points: 14, aliases: [circus performer, juggling, clown]}
        - {id: masseur, text: Masseur, points: 8, aliases: [massage therapist, masseuse, hairdresser]}
        - {id: typist, text: Typist, points: 6, aliases: [secretary, receptionist, programmer, office worker]}
        - {id: goalkeeper, text: Goalkeeper, points: 4, aliases: [goalie, keeper, catcher]}
        - {id: cleaner, text: Cleaner, points: 3, aliases: [window cleaner, car washer, janitor]}

    - id: tooth-fairy
      question: What does the tooth fairy do with all those teeth?
      answers:
        - {id: builds-with-them, text: Builds with them, points: 35, aliases: [castle, house, palace, bricks, furniture]}
        - {id: collects-them, text: Collects them, points: 21, aliases: [keeps them, stores them, jar, hoards them, museum]}
        - {id: sells-them, text: Sells them, points: 14, aliases: [trades them, makes money, eBay]}
        - {id: makes-jewellery, text: Makes jewellery, points: 11, aliases: [necklace, jewelry, beads, pearls]}
        - {id: recycles-them, text: Recycles them, points: 8, aliases: [gives them to babies, dentures, false teeth, reuses them]}
        - {id: makes-fairy-dust, text: Makes fairy dust, points: 5, aliases: [grinds them, magic, stars, powder]}
        - {id: throws-them-away, text: Throws them away, points: 3, aliases: [bin, trash, buries them]}

    - id: animal-pillow
      question: Which animal would make a terrible pillow?
      answers:
        - {id: porcupine, text: Porcupine, points: 39, aliases: [porky, quill pig, crested porcupine]}
        - {id: hedgehog, text: Hedgehog, points: 27, aliases: [echidna, hedgie, hoglet]}
        - {id: crocodile, text: Crocodile, points: 8, aliases: [alligator, croc, gator]}
        - {id: skunk, text: Skunk, points: 7, aliases: [polecat, stink badger, Pepe Le Pew]}
        - {id: snake, text: Snake, points: 6, aliases: [python, cobra, rattlesnake]}
        - {id: tortoise, text: Tortoise, points: 4, aliases: [turtle, armadillo, terrapin]}
        - {id: shark, text: Shark, points: 3, aliases: [great white, pufferfish, fish]}

  # Card 5
  - - id: ghost-perk
      question: Give me one perk of being a ghost.
      answers:
        - {id: walking-through-walls, text: Walking through walls, points: 39, aliases: [go through doors, phasing, pass through things, no doors]}
        - {id: scaring-people, text: Scaring people, points: 24, aliases: [haunting, pranks, spooking, revenge, saying boo]}
        - {id: being-invisible, text: Being invisible, points: 17, aliases: [spying, unseen, eavesdropping, nobody sees you]}
        - {id: flying, text: Flying, points: 8, aliases: [floating, hovering, go anywhere, free travel]}
        - {id: no-bills, text: No bills, points: 5, aliases: [no work, no rent, no taxes, no job]}
        - {id: never-dying, text: Never dying, points: 3, aliases: [immortal, live forever, no pain, no ageing]}

    - id: robot-giveaway
      question: How might you work out that your new friend is a robot?
      answers:
        - {id: voice, text: Their voice, points: 31, aliases: [monotone, the way they talk, robotic speech, beeping]}
        - {id: stiff-movements, text: Stiff movements, points: 19, aliases: [the way they walk, jerky, clanking, dancing]}
        - {id: they-never-eat, text: They never eat, points: 14, aliases: [no food, don't drink, drinks oil, never sleeps]}
        - {id: no-emotions, text: No emotions, points: 11, aliases: [no feelings, never laughs, doesn't get jokes, never blinks]}
        - {id: they-plug-in, text: They plug in, points: 9, aliases: [charging, batteries, wires, charger]}
        - {id: metal-skin, text: Metal skin, points: 6, aliases: [cold, magnet sticks, metal detector, rust]}
        - {id: they-avoid-water, text: They avoid water, points: 3, aliases: [short circuit, sparks, won't swim]}
        - {id: they-fail-a-captcha, text: They fail a CAPTCHA, points: 2, aliases: [captcha, Turing test, I'm not a robot box]}

    - id: penguin-holiday
      question: A penguin is off to the tropics. What should it pack?
      answers:
        - {id: sunscreen, text: Sunscreen, points: 32, aliases: [sun cream, sunblock, suntan lotion, SPF]}
        - {id: ice, text: Ice, points: 25, aliases: [ice packs, cooler, freezer, ice cubes, snow]}
        - {id: sunglasses, text: Sunglasses, points: 15, aliases: [shades, sunnies, dark glasses]}
        - {id: swimwear, text: Swimwear, points: 9, aliases: [swimsuit, trunks, bikini, shorts]}
        - {id: fan, text: A fan, points: 7, aliases: [air conditioner, AC, portable fan]}
        - {id: fish, text: Fish, points: 5, aliases: [snacks, food, sardines]}
        - {id: sun-hat, text: A sun hat, points: 4, aliases: [hat, parasol, umbrella]}

    - id: story-opening
      question: Once upon a time, deep in the forest, there lived a what?
      answers:
        - {id: witch, text: Witch, points: 27, aliases: [old woman, hag, sorceress, wizard]}
        - {id: bear, text: Bear, points: 22, aliases: [three bears, grizzly, family of bears]}
        - {id: princess, text: Princess, points: 15, aliases: [girl, maiden, Snow White, little girl]}
        - {id: wolf, text: Wolf, points: 12, aliases: [big bad wolf, fox, werewolf]}
        - {id: fairy, text: Fairy, points: 8, aliases: [elf, gnome, pixie, dwarf]}
        - {id: ogre, text: Ogre, points: 6, aliases: [troll, monster, giant, Shrek, dragon]}
        - {id: rabbit, text: Rabbit, points: 3, aliases: [bunny, mouse, squirrel, deer]}
        - {id: woodcutter, text: Woodcutter, points: 2, aliases: [lumberjack, hunter, old man]}

    - id: monster-under-bed
      question: What protects a child from the monster under the bed?
      answers:
        - {id: blanket, text: A blanket, points: 34, aliases: [covers, duvet, sheets, hiding under the covers]}
        - {id: night-light, text: A night light, points: 26, aliases: [light, torch, flashlight, lamp]}
        - {id: teddy, text: A teddy, points: 19, aliases: [teddy bear, stuffed animal, soft toy, doll]}
        - {id: parent, text: A parent, points: 13, aliases: [mum, mom, dad, parents]}
        - {id: dog, text: The dog, points: 3, aliases: [pet, cat, puppy]}
        - {id: monster-spray, text: Monster spray, points: 2, aliases: [magic spray, toy sword, dreamcatcher]}

  # Card 6
  - - id: trex-arms
      question: Which everyday task would defeat a T. rex?
      answers:
        - {id: making-the-bed, text: Making the bed, points: 21, aliases: [folding sheets, changing the duvet, folding laundry]}
        - {id: brushing-its-teeth, text: Brushing its teeth, points: 20, aliases: [flossing, toothbrush, washing its face]}
        - {id: tying-shoelaces, text: Tying shoelaces, points: 17, aliases: [shoes, putting on socks, getting dressed, laces]}
        - {id: push-ups, text: Push-ups, points: 13, aliases: [press-ups, pull-ups, lifting weights]}
        - {id: scratching-its-back, text: Scratching its back, points: 9, aliases: [scratching, itch, wiping, wiping its bottom]}
        - {id: clapping, text: Clapping, points: 7, aliases: [high five, hugging, shaking hands]}
        - {id: using-cutlery, text: Using cutlery, points: 5, aliases: [eating with a fork, cooking, drinking tea]}
        - {id: typing, text: Typing, points: 3, aliases: [texting, writing, taking a selfie]}

    - id: night-eyes
      question: Two eyes are glowing at the edge of your torchlight. Whose are they?
      answers:
        - {id: cats, text: A cat's, points: 40, aliases: [cat, kitten, stray cat, tomcat]}
        - {id: wolfs, text: A wolf's, points: 15, aliases: [wolf, coyote, dog, dingo]}
        - {id: owls, text: An owl's, points: 13, aliases: [owl, barn owl, bird]}
        - {id: foxs, text: A fox's, points: 9, aliases: [fox, vixen, red fox]}
        - {id: deers, text: A deer's, points: 7, aliases: [deer, stag, doe]}
        - {id: raccoons, text: A raccoon's, points: 5, aliases: [raccoon, possum, badger]}
        - {id: bears, text: A bear's, points: 4, aliases: [bear, grizzly, black bear]}
        - {id: monsters, text: A monster's, points: 3, aliases: [monster, demon, ghost, Bigfoot]}

    - id: royal-decree
      question: You rule the kingdom for a day. What do you ban?
      answers:
        - {id: taxes, text: Taxes, points: 26, aliases: [tax, bills, rent, income tax]}
        - {id: work, text: Work, points: 19, aliases: [Mondays, jobs, early mornings, alarm clocks]}
        - {id: homework, text: Homework, points: 15, aliases: [school, exams, tests]}
        - {id: war, text: War, points: 11, aliases: [guns, violence, weapons, crime, fighting]}
        - {id: smoking, text: Smoking, points: 8, aliases: [cigarettes, vaping, drugs]}
        - {id: phones, text: Phones, points: 6, aliases: [social media, TikTok, internet]}
        - {id: vegetables, text: Vegetables, points: 5, aliases: [broccoli, sprouts, mushrooms]}
        - {id: rudeness, text: Rudeness, points: 4, aliases: [bullying, lying, mean people]}

    - id: spy-gadget
      question: A spy's gadget is disguised as which everyday object?
      answers:
        - {id: pen, text: A pen, points: 43, aliases: [pencil, biro, fountain pen]}
        - {id: watch, text: A watch, points: 25, aliases: [wristwatch, Rolex, clock]}
        - {id: glasses, text: Glasses, points: 9, aliases: [sunglasses, specs, contact lenses]}
        - {id: lipstick, text: Lipstick, points: 7, aliases: [makeup, compact, perfume]}
        - {id: umbrella, text: An umbrella, points: 5, aliases: [brolly, cane, walking stick]}
        - {id: shoe, text: A shoe, points: 4, aliases: [boot, heel, shoe phone]}
        - {id: phone, text: A phone, points: 3, aliases: [mobile, cell phone, smartphone]}

    - id: giant-uses
      question: What might a giant use as a toothpick?
      answers:
        - {id: tree, text: A tree, points: 48, aliases: [tree trunk, log, branch, pine tree]}
        - {id: lamp-post, text: A lamp post, points: 19, aliases: [telephone pole, street light, flagpole, pole]}
        - {id: sword, text: A sword, points: 9, aliases: [spear, lance, javelin]}
        - {id: person, text: A person, points: 7, aliases: [human, Jack, knight, bone]}
        - {id: fence-post, text: A fence post, points: 5, aliases: [plank, fence, stake]}
        - {id: broom, text: A broom, points: 4, aliases: [rake, pitchfork, oar]}
        - {id: tower, text: A tower, points: 3, aliases: [Eiffel Tower, steeple, skyscraper]}

  # Card 7
  - - id: magic-carpet
      question: What would you add to a flying carpet before taking the family up?
      answers:
        - {id: seat-belts, text: Seat belts, points: 47, aliases: [harness, straps, safety belts, ropes]}
        - {id: railings, text: Railings, points: 14, aliases: [sides, walls, fence, handles, guard rail]}
        - {id: seats, text: Seats, points: 11, aliases: [cushions, chairs, pillows, sofa]}
        - {id: parachutes, text: Parachutes, points: 9, aliases: [airbags, safety net, helmets]}
        - {id: roof, text: A roof, points: 6, aliases: [windscreen, windshield, umbrella, canopy]}
        - {id: snacks, text: Snacks, points: 4, aliases: [food, cup holders, picnic]}
        - {id: satnav, text: A satnav, points: 3, aliases: [GPS, map, steering wheel, brakes]}

    - id: loud-neighbour-animal
      question: Which animal would be the worst upstairs neighbour?
      answers:
        - {id: elephant, text: Elephant, points: 52, aliases: [jumbo, mammoth, African elephant]}
        - {id: kangaroo, text: Kangaroo, points: 12, aliases: [roo, wallaby, rabbit]}
        - {id: hippo, text: Hippo, points: 8, aliases: [hippopotamus, rhino, rhinoceros]}
        - {id: horse, text: Horse, points: 7, aliases: [pony, donkey, cow]}
        - {id: rooster, text: Rooster, points: 6, aliases: [cockerel, parrot, woodpecker, bird]}
        - {id: monkey, text: Monkey, points: 5, aliases: [gorilla, chimp, howler monkey]}
        - {id: dog, text: Dog, points: 4, aliases: [wolf, husky, hyena]}
        - {id: lion, text: Lion, points: 3, aliases: [tiger, lioness, big cat]}

    - id: werewolf-bill
      question: What does a werewolf spend a fortune on?
      answers:
        - {id: razors, text: Razors, points: 35, aliases: [shaving, haircuts, waxing, grooming, barber, hair removal]}
        - {id: new-clothes, text: New clothes, points: 27, aliases: [shirts, trousers, pants, shoes]}
        - {id: meat, text: Meat, points: 14, aliases: [steak, food, dog food, bones]}
        - {id: shampoo, text: Shampoo, points: 10, aliases: [conditioner, hair products, brushes]}
        - {id: flea-treatment, text: Flea treatment, points: 5, aliases: [flea collar, flea powder, vet]}
        - {id: dentist, text: The dentist, points: 3, aliases: [toothpaste, dental care, floss]}

    - id: cinderella-modern
      question: If Cinderella ran from a party today, what would she leave behind?
      answers:
        - {id: her-phone, text: Her phone, points: 52, aliases: [mobile, iPhone, cell phone, smartphone]}
        - {id: shoe, text: A shoe, points: 19, aliases: [trainer, sneaker, high heel, Croc, slipper]}
        - {id: her-bag, text: Her bag, points: 10, aliases: [purse, handbag, wallet, credit card]}
        - {id: earbud, text: An earbud, points: 6, aliases: [AirPod, headphones, earphone]}
        - {id: her-number, text: Her number, points: 4, aliases: [Instagram, business card, phone number]}
        - {id: earring, text: An earring, points: 3, aliases: [jewellery, jewelry, necklace]}
        - {id: false-eyelashes, text: False eyelashes, points: 2, aliases: [lashes, lipstick, makeup, hair extension]}

    - id: pet-shop-no
      question: Your child wants an unusual pet. Which gets an instant no?
      answers:
        - {id: snake, text: Snake, points: 41, aliases: [python, cobra, boa, corn snake]}
        - {id: spider, text: Spider, points: 27, aliases: [tarantula, scorpion, black widow]}
        - {id: rat, text: Rat, points: 9, aliases: [mouse, ferret, rodent]}
        - {id: lion-or-tiger, text: Lion or tiger, points: 7, aliases: [lion, tiger, big cat]}
        - {id: crocodile, text: Crocodile, points: 5, aliases: [alligator, lizard, iguana]}
        - {id: monkey, text: Monkey, points: 4, aliases: [chimp, ape, gorilla]}
        - {id: pony, text: Pony, points: 3, aliases: [horse, donkey, Shetland pony]}

  # Card 8
  - - id: treasure-guard
      question: You've found the treasure cave. What's guarding it?
      answers:
        - {id: dragon, text: A dragon, points: 55, aliases: [Smaug, wyvern, fire-breathing dragon]}
        - {id: monster, text: A monster, points: 11, aliases: [troll, ogre, giant, goblin]}
        - {id: pirates, text: Pirates, points: 9, aliases: [guards, bandits, knight, thieves]}
        - {id: snakes, text: Snakes, points: 7, aliases: [serpent, cobra, python]}
        - {id: skeleton, text: A skeleton, points: 6, aliases: [ghost, mummy, zombie]}
        - {id: booby-traps, text: Booby traps, points: 4, aliases: [traps, boulder, spikes, curse]}
        - {id: bear, text: A bear, points: 3, aliases: [lion, wolf, dog, tiger]}

    - id: sea-swim-touch
      question: Something brushes your leg in the sea. What do you assume it is?
      answers:
        - {id: shark, text: A shark, points: 49, aliases: [Jaws, great white, hammerhead]}
        - {id: seaweed, text: Seaweed, points: 19, aliases: [kelp, weed, algae, plant]}
        - {id: jellyfish, text: A jellyfish, points: 16, aliases: [jelly, man o' war, bluebottle, stinger]}
        - {id: fish, text: A fish, points: 9, aliases: [minnow, eel, stingray]}
        - {id: octopus, text: An octopus, points: 2, aliases: [squid, tentacle, kraken]}
        - {id: plastic-bag, text: A plastic bag, points: 2, aliases: [rubbish, trash, litter]}

    - id: unicorn-food
      question: What do you suppose unicorns eat?
      answers:
        - {id: rainbows, text: Rainbows, points: 35, aliases: [rainbow dust, colours, rainbow drops]}
        - {id: sweets, text: Sweets, points: 21, aliases: [candy, candyfloss, cotton candy, marshmallows, sugar]}
        - {id: grass, text: Grass, points: 15, aliases: [hay, oats, clover]}
        - {id: glitter, text: Glitter, points: 10, aliases: [sparkles, stardust, fairy dust, sprinkles]}
        - {id: cupcakes, text: Cupcakes, points: 7, aliases: [cake, ice cream, cookies]}
        - {id: flowers, text: Flowers, points: 4, aliases: [roses, petals, daisies]}
        - {id: fruit-and-veg, text: Fruit and veg, points: 3, aliases: [apples, carrots, berries]}

    - id: toys-alive
      question: The toys come alive at night. Which one do you not trust?
      answers:
        - {id: doll, text: The doll, points: 42, aliases: [porcelain doll, baby doll, Barbie, Chucky, Annabelle]}
        - {id: clown, text: The clown, points: 22, aliases: [jack-in-the-box, jester, toy clown]}
        - {id: teddy, text: The teddy, points: 11, aliases: [teddy bear, bear, stuffed animal, Lotso]}
        - {id: furby, text: The Furby, points: 7, aliases: [Furbies, talking toy, Elmo]}
        - {id: soldiers, text: The soldiers, points: 5, aliases: [army men, action figure, GI Joe, Action Man]}
        - {id: robot, text: The robot, points: 4, aliases: [Transformer, android, Buzz Lightyear]}
        - {id: puppet, text: The puppet, points: 3, aliases: [ventriloquist dummy, dummy, marionette]}
        - {id: monkey, text: The monkey, points: 2, aliases: [cymbal monkey, wind-up monkey, chimp]}

    - id: moon-hotel
      question: The first hotel on the Moon has opened. What do the reviews complain about?
      answers:
        - {id: no-atmosphere, text: No atmosphere, points: 27, aliases: [no air, oxygen, can't breathe, airless]}
        - {id: low-gravity, text: Low gravity, points: 24, aliases: [floating, no gravity, weightless, bouncing]}
        - {id: food, text: The food, points: 14, aliases: [only cheese, dried food, bad meals, restaurant]}
        - {id: journey, text: The journey, points: 11, aliases: [too far, distance, long trip, location, travel]}
        - {id: price, text: The price, points: 8, aliases: [expensive, cost, overpriced]}
        - {id: cold, text: The cold, points: 5, aliases: [freezing, temperature, chilly]}
        - {id: no-wifi, text: No wifi, points: 4, aliases: [bad signal, internet, no reception]}
        - {id: nothing-to-do, text: Nothing to do, points: 3, aliases: [boring, no pool, the view, just rocks]}

  # Card 9
  - - id: mummy-day
      question: An Egyptian mummy wakes after 3,000 years. What does it want first?
      answers:
        - {id: drink, text: A drink, points: 28, aliases: [water, coffee, tea, beer]}
        - {id: fresh-bandages, text: Fresh bandages, points: 21, aliases: [new wrappings, clothes, toilet paper, to be unwrapped]}
        - {id: food, text: Food, points: 17, aliases: [breakfast, meal, snack, pizza]}
        - {id: bath, text: A bath, points: 11, aliases: [shower, wash, moisturiser, toothbrush]}
        - {id: toilet, text: The toilet, points: 8, aliases: [bathroom, pee, loo]}
        - {id: revenge, text: Revenge, points: 5, aliases: [curse someone, vengeance, its treasure, its gold]}
        - {id: stretch, text: A stretch, points: 4, aliases: [massage, chiropractor, walk]}
        - {id: its-mummy, text: Its mummy, points: 2, aliases: [mum, mom, mother, family]}

    - id: detective-clue
      question: What does the storybook detective find at the scene of the crime?
      answers:
        - {id: fingerprints, text: Fingerprints, points: 31, aliases: [prints, thumbprint, handprint]}
        - {id: footprints, text: Footprints, points: 23, aliases: [shoe prints, tracks, muddy boots, footsteps]}
        - {id: body, text: A body, points: 15, aliases: [corpse, victim, dead body]}
        - {id: weapon, text: The weapon, points: 11, aliases: [knife, gun, candlestick, dagger]}
        - {id: blood, text: Blood, points: 7, aliases: [bloodstain, DNA, blood drops]}
        - {id: hair, text: A hair, points: 5, aliases: [fibre, thread, strand of hair]}
        - {id: note, text: A note, points: 3, aliases: [letter, message, ransom note]}
        - {id: glove, text: A glove, points: 2, aliases: [handkerchief, button, scarf]}

    - id: battle-mount
      question: You're riding into battle, but not on a horse. On what?
      answers:
        - {id: dragon, text: A dragon, points: 32, aliases: [wyvern, Toothless, griffin]}
        - {id: elephant, text: An elephant, points: 21, aliases: [mammoth, war elephant, jumbo]}
        - {id: tank, text: A tank, points: 11, aliases: [armoured car, jeep, motorbike, car]}
        - {id: lion, text: A lion, points: 9, aliases: [tiger, panther, big cat]}
        - {id: rhino, text: A rhino, points: 7, aliases: [rhinoceros, hippo, bull]}
        - {id: bear, text: A bear, points: 6, aliases: [polar bear, grizzly, wolf]}
        - {id: camel, text: A camel, points: 5, aliases: [donkey, mule, llama]}
        - {id: unicorn, text: A unicorn, points: 4, aliases: [Pegasus, winged unicorn, alicorn]}

    - id: wild-west
      question: A stranger walks into the Wild West saloon. What happens next?
      answers:
        - {id: gunfight, text: A gunfight, points: 33, aliases: [shootout, duel, shooting, guns drawn, showdown]}
        - {id: it-goes-quiet, text: It goes quiet, points: 27, aliases: [silence, music stops, piano stops, everyone stops talking]}
        - {id: everyone-stares, text: Everyone stares, points: 15, aliases: [heads turn, people look, glaring]}
        - {id: he-orders-a-drink, text: He orders a drink, points: 13, aliases: [whiskey, beer, drinks, goes to the bar]}
        - {id: brawl, text: A brawl, points: 7, aliases: [bar fight, punch-up, fistfight, fight]}
        - {id: card-game, text: A card game, points: 2, aliases: [poker, gambling, cards]}

    - id: hibernate-snack
      question: A bear wakes from a whole winter's sleep. What's the first thing it eats?
      answers:
        - {id: fish, text: Fish, points: 37, aliases: [salmon, trout, seafood]}
        - {id: honey, text: Honey, points: 31, aliases: [honeycomb, beehive, pot of honey]}
        - {id: berries, text: Berries, points: 14, aliases: [blueberries, fruit, apples]}
        - {id: camper, text: A camper, points: 7, aliases: [human, hiker, person, me, Goldilocks]}
        - {id: porridge, text: Porridge, points: 3, aliases: [oatmeal, oats, cereal]}
        - {id: picnic, text: A picnic, points: 2, aliases: [picnic basket, sandwiches, rubbish, trash]}
        - {id: deer, text: A deer, points: 2, aliases: [meat, rabbit, elk]}

  # Card 10
  - - id: shrunk
      question: You've been shrunk to the size of a pea. What's the biggest danger?
      answers:
        - {id: being-stepped-on, text: Being stepped on, points: 45, aliases: [squashed, feet, shoes, crushed, trodden on, people]}
        - {id: pet, text: The pet, points: 18, aliases: [cat, dog, kitten, puppy]}
        - {id: insects, text: Insects, points: 14, aliases: [spiders, ants, bugs, beetles]}
        - {id: vacuum, text: The vacuum, points: 8, aliases: [hoover, Roomba, being swept up, broom]}
        - {id: being-eaten, text: Being eaten, points: 6, aliases: [swallowed, ending up in soup, mistaken for a pea]}
        - {id: birds, text: Birds, points: 4, aliases: [pigeon, chicken, crow]}
        - {id: water, text: Water, points: 3, aliases: [rain, drowning, drain, puddle]}

    - id: scarecrow-quits
      question: Why did the scarecrow hand in his notice?
      answers:
        - {id: birds, text: The birds, points: 35, aliases: [crows, pecking, bird poo, birds aren't scared, pigeons]}
        - {id: boredom, text: Boredom, points: 20, aliases: [boring, nothing to do, lonely, no one to talk to]}
        - {id: standing-all-day, text: Standing all day, points: 15, aliases: [tired arms, sore back, no breaks, long hours, can't sit]}
        - {id: weather, text: The weather, points: 11, aliases: [rain, cold, sun, wind]}
        - {id: bad-pay, text: Bad pay, points: 8, aliases: [no pay, no money, low wages, salary]}
        - {id: to-find-a-brain, text: To find a brain, points: 4, aliases: [brain, Oz, see the wizard]}
        - {id: hay-fever, text: Hay fever, points: 3, aliases: [allergies, itchy straw, itchy]}

    - id: fancy-dress-easy
      question: The costume party starts in five minutes. What do you go as?
      answers:
        - {id: ghost, text: A ghost, points: 46, aliases: [bedsheet, sheet, spook, phantom]}
        - {id: myself, text: Myself, points: 14, aliases: [me, nothing, as I am, normal person]}
        - {id: cat, text: A cat, points: 10, aliases: [black cat, kitten, mouse]}
        - {id: mummy, text: A mummy, points: 8, aliases: [toilet paper mummy, Egyptian mummy, bandages]}
        - {id: zombie, text: A zombie, points: 6, aliases: [undead, vampire, corpse]}
        - {id: roman, text: A Roman, points: 5, aliases: [toga, Greek god, Caesar]}
        - {id: witch, text: A witch, points: 4, aliases: [wizard, sorceress, hag]}
        - {id: pirate, text: A pirate, points: 3, aliases: [buccaneer, Jack Sparrow, Captain Hook]}

    - id: animal-dance
      question: Which animal would win a dance contest?
      answers:
        - {id: monkey, text: Monkey, points: 25, aliases: [chimp, ape, gorilla, lemur]}
        - {id: flamingo, text: Flamingo, points: 19, aliases: [pink flamingo, crane, stork]}
        - {id: penguin, text: Penguin, points: 15, aliases: [Happy Feet, emperor penguin, rockhopper]}
        - {id: peacock, text: Peacock, points: 11, aliases: [bird of paradise, parrot, cockatoo]}
        - {id: dog, text: Dog, points: 8, aliases: [poodle, puppy, collie]}
        - {id: swan, text: Swan, points: 6, aliases: [black swan, cygnet, white swan]}
        - {id: octopus, text: Octopus, points: 5, aliases: [squid, jellyfish, cuttlefish]}
        - {id: snake, text: Snake, points: 3, aliases: [cobra, worm, python]}

    - id: princess-tower
      question: What does a princess do all day, locked up in a tower?
      answers:
        - {id: brushes-her-hair, text: Brushes her hair, points: 33, aliases: [hair, grows her hair, braids, washes her hair]}
        - {id: reads, text: Reads, points: 19, aliases: [books, studies, reading stories]}
        - {id: sings, text: Sings, points: 15, aliases: [music, hums, plays the harp]}
        - {id: looks-out-of-the-window, text: Looks out of the window, points: 11, aliases: [waits, daydreams, watches for a prince, stares outside]}
        - {id: sleeps, text: Sleeps, points: 8, aliases: [naps, dozes, rests]}
        - {id: paints-or-sews, text: Paints or sews, points: 5, aliases: [paints, sews, knits, draws]}
        - {id: cries, text: Cries, points: 4, aliases: [weeps, sobs, shouts for help]}
        - {id: plans-her-escape, text: Plans her escape, points: 3, aliases: [escapes, makes a rope, picks the lock]}
