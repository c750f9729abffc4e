name: Animals and Make-Believe
credit: Written for Tailgate. Points are model-written estimates; nobody was surveyed.

face_off:
  - id: dog-one-sentence
    question: Your dog can talk for ten seconds. What does it say?
    answers:
      - {id: feed-me, text: Feed me, points: 39, aliases: [food, I'm hungry, treats, more treats, give me bacon, dinner, give me food]}
      - {id: i-love-you, text: I love you, points: 26, aliases: [love, you're my best friend, you're the best, thank you, love you]}
      - {id: walk-time, text: Walk time, points: 15, aliases: [walkies, let's go out, let me out, take me for a walk, outside, let's go for a walk, walk]}
      - {id: play-with-me, text: Play with me, points: 7, aliases: [throw the ball, ball, fetch, let's play, play, throw the stick]}
      - {id: rub-my-belly, text: Rub my belly, points: 5, aliases: [pet me, scratch me, cuddles, stroke me, belly rub, tummy rub]}
      - {id: dont-leave, text: Don't leave, points: 3, aliases: [stay home, I miss you, where do you go, don't go]}
      - {id: let-me-chase-that, text: Let me chase that, points: 2, aliases: [squirrel, cat, I hate the cat, postman, mailman, chase the cat]}

  - id: dragon-pet
    question: What's the drawback of keeping a dragon as a pet?
    answers:
      - {id: fire, text: The fire, points: 44, aliases: [burns the house, fire breath, flames, getting burnt, smoke, scorched furniture, burn your house down, sets things on fire]}
      - {id: its-size, text: Its size, points: 19, aliases: [too big, no room, space, huge, won't fit, too large]}
      - {id: feeding-it, text: Feeding it, points: 14, aliases: [food bill, eats too much, cost, expensive, appetite, hungry]}
      - {id: poo, text: The poo, points: 9, aliases: [poop, litter box, droppings, cleaning up, mess, dung, big poops]}
      - {id: it-might-eat-you, text: It might eat you, points: 6, aliases: [bites, dangerous, eats people, eats the neighbours, claws, eats you]}
      - {id: it-flies-off, text: It flies off, points: 3, aliases: [flying, escapes, walking it, hard to train, flies away]}
      - {id: noise, text: The noise, points: 2, aliases: [roaring, loud, snoring, roars, roar]}

  - id: invisible-day
    question: You're invisible until midnight. How do you spend the day?
    answers:
      - {id: spying, text: Spying, points: 30, aliases: [eavesdrop, snoop, listen in, follow people, watch people, spy]}
      - {id: playing-pranks, text: Playing pranks, points: 25, aliases: [scare people, haunt someone, tricks, pretend to be a ghost, move things, prank, prank people, scare my friends]}
      - {id: robbing-a-bank, text: Robbing a bank, points: 18, aliases: [steal, shoplift, take money, heist, theft]}
      - {id: sneaking-in-free, text: Sneaking in free, points: 10, aliases: [concert, cinema, backstage, theme park, Area 51, sneak into places, free movies, sneak into a concert]}
      - {id: travelling, text: Travelling, points: 6, aliases: [board a plane, free flight, stow away, travel, fly somewhere]}
      - {id: enjoying-the-peace, text: Enjoying the peace, points: 5, aliases: [sleep, nap, relax, skip work, hide, be alone]}
      - {id: eating-for-free, text: Eating for free, points: 3, aliases: [eat, free food, raid a bakery, snack, steal food]}

  - id: pirate-retires
    question: A pirate is having a yard sale. What's on the table?
    answers:
      - {id: treasure, text: Treasure, points: 24, aliases: [gold, chest, coins, jewels, doubloons, loot]}
      - {id: eye-patch, text: An eye patch, points: 20, aliases: [patch, eyepatch, eye cover, pirate patch, spare eye patch]}
      - {id: weapons, text: Weapons, points: 15, aliases: [sword, cutlass, dagger, pistol, cannon]}
      - {id: hook, text: A hook, points: 12, aliases: [hook hand, spare hook, metal hand, iron hook]}
      - {id: wooden-leg, text: A wooden leg, points: 9, aliases: [peg leg, false leg, fake leg, stump, pegleg]}
      - {id: parrot, text: A parrot, points: 8, aliases: [bird, Polly, macaw, birdcage, cockatoo]}
      - {id: map-or-compass, text: A map or compass, points: 5, aliases: [map, treasure map, compass, telescope, spyglass, chart]}
      - {id: hat-and-boots, text: Hat and boots, points: 4, aliases: [hat, tricorn, bandana, pirate hat, boots, captain's hat]}

  - id: haunted-sign
    question: The house was suspiciously cheap. What tells you it's haunted?
    answers:
      - {id: strange-noises, text: Strange noises, points: 33, aliases: [footsteps, creaking, voices, moaning, whispers, screams, knocking, noises]}
      - {id: things-move, text: Things move, points: 21, aliases: [floating objects, flying plates, furniture moves, rocking chair, things fall, poltergeist]}
      - {id: you-see-a-ghost, text: You see a ghost, points: 14, aliases: [ghost, apparition, shadows, figure, face in the mirror]}
      - {id: doors-slam, text: Doors slam, points: 11, aliases: [doors open, doors close, creaky doors, windows open, door]}
      - {id: flickering-lights, text: Flickering lights, points: 8, aliases: [lights, lights go out, candles blow out, TV turns on, lamps flicker, lights flickering]}
      - {id: cold-spots, text: Cold spots, points: 6, aliases: [chill, cold, draught, temperature drops, freezing, cold air]}
      - {id: bleeding-walls, text: Bleeding walls, points: 3, aliases: [blood, writing on the wall, slime, ectoplasm, messages]}

  - id: animal-swap
    question: You can swap lives with an animal for a week. Which one?
    answers:
      - {id: cat, text: Cat, points: 29, aliases: [house cat, kitten, kitty, my cat, pet cat]}
      - {id: bird, text: Bird, points: 24, aliases: [eagle, hawk, falcon, owl, parrot]}
      - {id: dog, text: Dog, points: 19, aliases: [puppy, Labrador, golden retriever, my dog, pet dog]}
      - {id: dolphin-or-whale, text: Dolphin or whale, points: 9, aliases: [dolphin, whale, orca, porpoise, sea creature]}
      - {id: lion-or-tiger, text: Lion or tiger, points: 7, aliases: [lion, tiger, cheetah, leopard, big cat]}
      - {id: sloth-or-koala, text: Sloth or koala, points: 5, aliases: [sloth, koala, panda, three-toed sloth, two-toed sloth]}
      - {id: monkey, text: Monkey, points: 3, aliases: [chimp, gorilla, ape, orangutan, lemur]}

  - id: witch-shopping
    question: What's on a witch's shopping list?
    answers:
      - {id: eye-of-newt, text: Eye of newt, points: 27, aliases: [newt, eyeballs, eyes, lizard, newt eyes]}
      - {id: broom, text: A broom, points: 22, aliases: [broomstick, besom, new broom, flying broom]}
      - {id: frogs, text: Frogs, points: 15, aliases: [toads, frog legs, toe of frog, frogspawn, toad legs]}
      - {id: cauldron, text: A cauldron, points: 10, aliases: [pot, cooking pot, kettle, big pot, black pot]}
      - {id: bats-and-spiders, text: Bats and spiders, points: 8, aliases: [bat wings, bats, spiders, cobwebs, rat tails]}
      - {id: cat-food, text: Cat food, points: 6, aliases: [black cat, cat, cat litter, cat treats]}
      - {id: herbs-and-potions, text: Herbs and potions, points: 5, aliases: [potions, herbs, poison, mushrooms, poison apple]}
      - {id: pointy-hat, text: A pointy hat, points: 4, aliases: [hat, witch hat, cloak, cape, robes]}

  - id: hero-downside
    question: Name something that makes a superhero's life difficult.
    answers:
      - {id: villains, text: Villains, points: 27, aliases: [bad guys, enemies, nemesis, criminals, crime]}
      - {id: secret-identity, text: The secret identity, points: 23, aliases: [double life, keeping secrets, hiding who they are, lying, disguise, hiding identity, identity]}
      - {id: no-time-off, text: No time off, points: 15, aliases: [no sleep, always on call, busy, tired, no holidays, saving everyone, no free time, saving the world]}
      - {id: costume, text: The costume, points: 11, aliases: [cape, tights, spandex, changing clothes, mask, laundry]}
      - {id: weakness, text: Their weakness, points: 9, aliases: [kryptonite, losing powers, Achilles heel, weak spot]}
      - {id: relationships, text: Relationships, points: 6, aliases: [dating, love life, family, loneliness, no friends]}
      - {id: fame, text: Fame, points: 3, aliases: [fans, paparazzi, the press, no privacy, publicity]}
      - {id: no-pay, text: No pay, points: 2, aliases: [money, bills, unpaid, day job, unpaid work]}

  - id: noah-regret
    question: Which creatures should Noah have left off the ark?
    answers:
      - {id: mosquitoes, text: Mosquitoes, points: 39, aliases: [mozzies, midges, gnats, skeeters, mossies]}
      - {id: spiders, text: Spiders, points: 18, aliases: [tarantulas, arachnids, black widows, scorpions, daddy longlegs]}
      - {id: snakes, text: Snakes, points: 14, aliases: [cobras, pythons, serpents, vipers, rattlesnakes]}
      - {id: wasps, text: Wasps, points: 9, aliases: [hornets, yellow jackets, bees, murder hornets]}
      - {id: cockroaches, text: Cockroaches, points: 7, aliases: [roaches, beetles, water bugs, palmetto bugs, bugs]}
      - {id: rats, text: Rats, points: 5, aliases: [mice, rodents, vermin, mouse]}
      - {id: flies-or-fleas, text: Flies or fleas, points: 3, aliases: [flies, houseflies, horseflies, fleas, ticks, bluebottles]}
      - {id: termites-or-ants, text: Termites or ants, points: 2, aliases: [termites, woodworm, ants, wood-eating insects]}

  - id: alien-takes-home
    question: An alien spends one day on Earth. What does it take home?
    answers:
      - {id: human, text: A human, points: 30, aliases: [person, people, me, child, celebrity]}
      - {id: food, text: Food, points: 23, aliases: [pizza, chocolate, burger, snacks, ice cream, coffee]}
      - {id: cow, text: A cow, points: 13, aliases: [cattle, bull, calf, livestock, farm animal]}
      - {id: pet, text: A pet, points: 10, aliases: [dog, cat, puppy, kitten, animal]}
      - {id: phone, text: A phone, points: 8, aliases: [smartphone, computer, technology, TV, iPhone]}
      - {id: plant, text: A plant, points: 5, aliases: [flowers, tree, seeds, rocks, soil]}
      - {id: souvenir, text: A souvenir, points: 4, aliases: [T-shirt, postcard, fridge magnet, photos, keyring]}
      - {id: water, text: Water, points: 2, aliases: [bottled water, seawater, H2O, ocean]}

fast_money:
  # Card 1
  - - id: giraffe-trouble
      question: What would a giraffe struggle to buy in the right size?
      answers:
        - {id: scarf, text: A scarf, points: 38, aliases: [muffler, snood, neck warmer, neckerchief, neck brace]}
        - {id: tie, text: A tie, points: 19, aliases: [necktie, bow tie, necklace, collar, cravat]}
        - {id: sweater, text: A sweater, points: 15, aliases: [turtleneck, jumper, polo neck, shirt, coat]}
        - {id: trousers, text: Trousers, points: 9, aliases: [pants, jeans, leggings, tights, shorts]}
        - {id: bed, text: A bed, points: 6, aliases: [mattress, pillow, blanket, sleeping bag]}
        - {id: car, text: A car, points: 5, aliases: [vehicle, convertible, bike, sports car]}
        - {id: house, text: A house, points: 3, aliases: [home, door, apartment, flat]}

    - id: fairy-tale-lawyer
      question: Which fairy-tale character most needs a good lawyer?
      answers:
        - {id: big-bad-wolf, text: The Big Bad Wolf, points: 35, aliases: [wolf, bad wolf, Mr Wolf, Red Riding Hood's wolf]}
        - {id: goldilocks, text: Goldilocks, points: 25, aliases: [Goldie, girl with the three bears, Goldylocks, porridge thief]}
        - {id: evil-queen, text: The Evil Queen, points: 11, aliases: [wicked stepmother, stepmother, queen, Maleficent]}
        - {id: witch, text: The witch, points: 8, aliases: [Hansel and Gretel's witch, wicked witch, gingerbread witch, old witch]}
        - {id: cinderella, text: Cinderella, points: 6, aliases: [Cinders, Ella, Ashputtel, Cindy]}
        - {id: jack, text: Jack, points: 5, aliases: [Jack and the Beanstalk, giant killer, beanstalk boy, beanstalk]}
        - {id: pinocchio, text: Pinocchio, points: 3, aliases: [wooden boy, puppet, marionette, Pinochio]}
        - {id: rumpelstiltskin, text: Rumpelstiltskin, points: 2, aliases: [Rumple, Rumpel, gold spinner, Rumplestiltskin]}

    - id: wizard-kit
      question: A wizard has lost his luggage. What must he replace first?
      answers:
        - {id: his-wand, text: His wand, points: 57, aliases: [staff, magic wand, stick, rod, magic stick]}
        - {id: his-hat, text: His hat, points: 14, aliases: [pointy hat, wizard hat, cap, pointed hat, sorting hat]}
        - {id: his-spell-book, text: His spell book, points: 11, aliases: [book, spells, grimoire, scrolls, magic book]}
        - {id: his-robes, text: His robes, points: 9, aliases: [cloak, cape, gown, clothes, underwear]}
        - {id: his-potions, text: His potions, points: 3, aliases: [cauldron, ingredients, elixirs, elixir, herbs]}
        - {id: his-broom, text: His broom, points: 2, aliases: [broomstick, Nimbus, flying carpet, flying broom]}

    - id: slow-race
      question: Which animal would you pick to race against, if you had to win?
      answers:
        - {id: tortoise, text: Tortoise, points: 38, aliases: [turtle, terrapin, giant tortoise, sea turtle, box turtle]}
        - {id: snail, text: Snail, points: 31, aliases: [slug, garden snail, escargot, sea snail, land snail]}
        - {id: sloth, text: Sloth, points: 21, aliases: [three-toed sloth, two-toed sloth, tree sloth, baby sloth, slow loris]}
        - {id: worm, text: Worm, points: 3, aliases: [caterpillar, earthworm, maggot, inchworm]}
        - {id: koala-or-panda, text: Koala or panda, points: 2, aliases: [koala, panda, koala bear, wombat, baby koala]}
        - {id: waddling-bird, text: A waddling bird, points: 2, aliases: [penguin, duck, chicken, emperor penguin, king penguin]}

    - id: vampire-date
      question: You suspect your date is a vampire. What was the clue?
      answers:
        - {id: fangs, text: The fangs, points: 40, aliases: [teeth, sharp teeth, pointy teeth, canines, pointy fangs]}
        - {id: avoids-daylight, text: Avoids daylight, points: 17, aliases: [only out at night, hates the sun, sunlight, nocturnal, sparkles]}
        - {id: pale-skin, text: Pale skin, points: 13, aliases: [pale, white face, pasty, cold skin, cold hands]}
        - {id: hates-garlic, text: Hates garlic, points: 11, aliases: [garlic, no garlic bread, allergic to garlic, won't eat garlic]}
        - {id: no-reflection, text: No reflection, points: 8, aliases: [mirror, not in photos, no shadow, reflection, mirrors]}
        - {id: stares-at-your-neck, text: Stares at your neck, points: 5, aliases: [bites, neck, biting, drinks blood, blood]}
        - {id: cape, text: The cape, points: 2, aliases: [cloak, black clothes, coffin, sleeps in a coffin]}

  # Card 2
  - - id: genie-small
      question: The genie is in a hurry and grants just one wish. What do you ask for?
      answers:
        - {id: money, text: Money, points: 44, aliases: [riches, wealth, a million dollars, win the lottery, gold, be rich]}
        - {id: more-wishes, text: More wishes, points: 19, aliases: [infinite wishes, unlimited wishes, another genie, three wishes, wishes]}
        - {id: good-health, text: Good health, points: 11, aliases: [long life, immortality, live forever, youth, cure disease]}
        - {id: superpower, text: A superpower, points: 7, aliases: [flying, teleportation, invisibility, time travel, powers]}
        - {id: world-peace, text: World peace, points: 6, aliases: [peace, end hunger, no war, peace on earth]}
        - {id: love, text: Love, points: 4, aliases: [happiness, soulmate, true love, partner]}
        - {id: house, text: A house, points: 3, aliases: [mansion, home, castle, dream house]}

    - id: mermaid-useless
      question: Which present would be wasted on a mermaid?
      answers:
        - {id: shoes, text: Shoes, points: 51, aliases: [boots, high heels, trainers, slippers, sandals]}
        - {id: trousers, text: Trousers, points: 15, aliases: [pants, jeans, leggings, shorts, skirt]}
        - {id: socks, text: Socks, points: 10, aliases: [tights, stockings, leg warmers, hosiery]}
        - {id: bike, text: A bike, points: 7, aliases: [bicycle, skateboard, roller skates, scooter, car]}
        - {id: hairdryer, text: A hairdryer, points: 5, aliases: [towel, blow dryer, toaster, hair dryer]}
        - {id: umbrella, text: An umbrella, points: 4, aliases: [raincoat, brolly, poncho, waterproofs]}
        - {id: swimming-gear, text: Swimming gear, points: 3, aliases: [snorkel, flippers, swimming lessons, life jacket, scuba tank, goggles]}

    - id: cat-job
      question: If cats had to earn a living, what job would suit them?
      answers:
        - {id: pest-control, text: Pest control, points: 31, aliases: [mouse catcher, exterminator, rat catcher, hunter, mouser]}
        - {id: mattress-tester, text: Mattress tester, points: 22, aliases: [sleeper, bed tester, professional napper, sleep researcher, sleeping]}
        - {id: boss, text: Boss, points: 16, aliases: [CEO, manager, king, queen, dictator, politician]}
        - {id: burglar, text: Burglar, points: 8, aliases: [thief, spy, ninja, assassin, cat burglar]}
        - {id: model, text: Model, points: 6, aliases: [influencer, actor, YouTuber, movie star]}
        - {id: critic, text: Critic, points: 5, aliases: [judge, food critic, inspector, reviewer]}
        - {id: acrobat, text: Acrobat, points: 3, aliases: [gymnast, tightrope walker, climber, circus performer]}

    - id: castle-keep-out
      question: How does a king keep unwanted visitors out of his castle?
      answers:
        - {id: moat, text: A moat, points: 42, aliases: [ditch, water, trench, crocodiles, alligators]}
        - {id: guards, text: Guards, points: 24, aliases: [knights, soldiers, army, archers, sentries, arrows]}
        - {id: raise-the-drawbridge, text: Raise the drawbridge, points: 14, aliases: [drawbridge, bridge, gate, portcullis, lock the door]}
        - {id: high-walls, text: High walls, points: 8, aliases: [walls, fence, towers, battlements, ramparts]}
        - {id: dragon, text: A dragon, points: 5, aliases: [pet dragon, monster, beast, ogre, troll]}
        - {id: boiling-oil, text: Boiling oil, points: 3, aliases: [oil, tar, hot oil, boiling water, molten lead]}
        - {id: cannons, text: Cannons, points: 2, aliases: [catapults, trebuchet, cannonballs, guns, artillery]}

    - id: santa-afterwards
      question: Where does Santa go once the presents are all delivered?
      answers:
        - {id: to-bed, text: To bed, points: 35, aliases: [sleep, nap, his bedroom, rest, to sleep]}
        - {id: home, text: Home, points: 28, aliases: [North Pole, Lapland, Mrs Claus, his house, workshop]}
        - {id: beach, text: The beach, points: 21, aliases: [holiday, vacation, Hawaii, Bahamas, somewhere warm, Florida]}
        - {id: pub, text: The pub, points: 5, aliases: [bar, for a drink, tavern, for a beer]}
        - {id: gym, text: The gym, points: 3, aliases: [diet club, Weight Watchers, exercise class, on a diet]}
        - {id: spa, text: A spa, points: 2, aliases: [massage, hot tub, sauna, bath, jacuzzi]}

  # Card 3
  - - id: zombie-hideout
      question: The zombies are coming. Where do you hole up?
      answers:
        - {id: supermarket, text: A supermarket, points: 25, aliases: [mall, shopping centre, Costco, Walmart, grocery store, shop]}
        - {id: at-home, text: At home, points: 20, aliases: [my house, bedroom, attic, under the bed, closet]}
        - {id: underground, text: Underground, points: 18, aliases: [bunker, basement, cellar, cave, shelter]}
        - {id: on-the-water, text: On the water, points: 11, aliases: [boat, island, ship, oil rig, lake]}
        - {id: military-base, text: A military base, points: 7, aliases: [army base, police station, prison, gun shop, barracks]}
        - {id: up-high, text: Up high, points: 6, aliases: [roof, mountain, treehouse, tower, rooftop]}
        - {id: woods, text: The woods, points: 4, aliases: [forest, cabin, farm, countryside, wilderness]}
        - {id: pub, text: The pub, points: 3, aliases: [bar, Winchester, tavern, local bar]}

    - id: parrot-repeats
      question: What would you hate your parrot to repeat in front of guests?
      answers:
        - {id: swear-words, text: Swear words, points: 54, aliases: [cursing, bad language, profanity, rude words, cuss words, swearing]}
        - {id: gossip-about-them, text: Gossip about them, points: 23, aliases: [insults, gossip, I hate them, when will they leave, complaints]}
        - {id: secrets, text: Secrets, points: 9, aliases: [password, PIN, private things, confessions, bank details]}
        - {id: rude-noises, text: Rude noises, points: 5, aliases: [farts, burps, toilet sounds, snoring, farting]}
        - {id: arguments, text: Arguments, points: 3, aliases: [fights, nagging, shouting, rows]}
        - {id: singing, text: Your singing, points: 2, aliases: [songs, baby talk, pet names, bad singing]}

    - id: snowman-fear
      question: What keeps a snowman awake with worry?
      answers:
        - {id: sun, text: The sun, points: 44, aliases: [sunshine, sunrise, sunny day, sunlight, daylight]}
        - {id: warm-weather, text: Warm weather, points: 30, aliases: [melting, spring, summer, heat, thaw, global warming]}
        - {id: dogs, text: Dogs, points: 7, aliases: [dog pee, yellow snow, puppy, peeing dog, wee]}
        - {id: fire, text: Fire, points: 6, aliases: [hairdryer, heater, flamethrower, bonfire, campfire]}
        - {id: losing-his-nose, text: Losing his nose, points: 4, aliases: [rabbits, carrot thief, reindeer, bunny, carrot]}
        - {id: children, text: Children, points: 3, aliases: [kids, being knocked over, snowballs, vandals]}
        - {id: rain, text: Rain, points: 2, aliases: [drizzle, showers, downpour, rainstorm]}

    - id: knight-itch
      question: What's hard to do in a suit of armour?
      answers:
        - {id: go-to-the-toilet, text: Go to the toilet, points: 33, aliases: [pee, bathroom, poo, loo, wee]}
        - {id: run, text: Run, points: 22, aliases: [walk, move, sprint, jog, running, climb stairs]}
        - {id: swim, text: Swim, points: 13, aliases: [float, dive, bathe, stay afloat]}
        - {id: scratch-an-itch, text: Scratch an itch, points: 10, aliases: [scratch, itch, blow your nose, itching]}
        - {id: dance, text: Dance, points: 7, aliases: [ballet, yoga, bend over, touch your toes, jump]}
        - {id: sit-down, text: Sit down, points: 5, aliases: [sit, sleep, lie down, get up, sit comfortably]}
        - {id: sneak-about, text: Sneak about, points: 4, aliases: [be quiet, hide, tiptoe, sneak, creep]}

    - id: animal-hug
      question: If it were perfectly safe, which wild animal would you hug?
      answers:
        - {id: bear, text: Bear, points: 30, aliases: [grizzly, polar bear, brown bear, bear cub, black bear]}
        - {id: lion, text: Lion, points: 20, aliases: [lioness, lion cub, Simba, big cat, lion king]}
        - {id: panda, text: Panda, points: 16, aliases: [giant panda, red panda, panda bear, baby panda]}
        - {id: tiger, text: Tiger, points: 13, aliases: [tiger cub, leopard, cheetah, snow leopard, panther]}
        - {id: koala-or-sloth, text: Koala or sloth, points: 6, aliases: [koala, koala bear, sloth, wombat, baby koala]}
        - {id: elephant, text: Elephant, points: 5, aliases: [baby elephant, jumbo, elephant calf, mammoth]}
        - {id: gorilla, text: Gorilla, points: 4, aliases: [monkey, orangutan, chimp, ape]}
        - {id: wolf, text: Wolf, points: 3, aliases: [fox, wolf cub, coyote, dingo]}

  # Card 4
  - - id: time-machine
      question: The time machine has fuel for one return trip. Who or what do you go and see?
      answers:
        - {id: dinosaurs, text: Dinosaurs, points: 29, aliases: [T. rex, Jurassic, prehistoric times, Cretaceous]}
        - {id: relative, text: A relative, points: 21, aliases: [grandparents, parents, grandma, loved one, ancestors, family]}
        - {id: future, text: The future, points: 16, aliases: [future me, year 3000, flying cars, lottery numbers, the year 2100]}
        - {id: my-younger-self, text: My younger self, points: 10, aliases: [myself, childhood, me as a kid, young me]}
        - {id: jesus, text: Jesus, points: 8, aliases: [Christ, the Nativity, Bible times, Bethlehem]}
        - {id: ancient-egypt, text: Ancient Egypt, points: 5, aliases: [pyramids, Cleopatra, pharaohs, Egypt]}
        - {id: music-legend, text: A music legend, points: 4, aliases: [Elvis, Beatles, Queen, Michael Jackson, concert]}
        - {id: ancient-rome, text: Ancient Rome, points: 2, aliases: [Romans, Caesar, gladiators, Rome]}

    - id: villain-lair
      question: Every self-respecting villain needs what?
      answers:
        - {id: evil-laugh, text: An evil laugh, points: 27, aliases: [laugh, cackle, maniacal laugh, scary voice, mwahaha]}
        - {id: lair, text: A lair, points: 23, aliases: [hideout, secret base, volcano, castle, headquarters]}
        - {id: henchmen, text: Henchmen, points: 17, aliases: [minions, sidekick, goons, assistant, followers]}
        - {id: plan, text: A plan, points: 11, aliases: [evil plan, plot, scheme, motive, backstory]}
        - {id: costume, text: A costume, points: 7, aliases: [cape, mask, black clothes, moustache]}
        - {id: cat, text: A cat, points: 5, aliases: [white cat, pet, sharks, pet cat]}
        - {id: hero, text: A hero, points: 4, aliases: [nemesis, enemy, rival, superhero]}
        - {id: weapon, text: A weapon, points: 3, aliases: [death ray, laser, gun, doomsday device]}

    - id: octopus-job
      question: Which job would an octopus be brilliant at?
      answers:
        - {id: chef, text: Chef, points: 23, aliases: [cook, dishwasher, sushi chef, baker, kitchen hand]}
        - {id: waiter, text: Waiter, points: 20, aliases: [server, waitress, bartender, barista, barman]}
        - {id: drummer, text: Drummer, points: 17, aliases: [musician, pianist, one-man band, DJ, drums]}
        - {id: juggler, text: Juggler, points: 14, aliases: [circus performer, juggling, clown, juggle]}
        - {id: masseur, text: Masseur, points: 8, aliases: [massage therapist, masseuse, hairdresser, massage]}
        - {id: typist, text: Typist, points: 6, aliases: [secretary, receptionist, programmer, office worker, data entry]}
        - {id: goalkeeper, text: Goalkeeper, points: 4, aliases: [goalie, keeper, catcher, goal keeper]}
        - {id: cleaner, text: Cleaner, points: 3, aliases: [window cleaner, car washer, janitor, housekeeper]}

    - id: tooth-fairy
      question: What does the tooth fairy do with all those teeth?
      answers:
        - {id: builds-with-them, text: Builds with them, points: 35, aliases: [castle, house, palace, bricks, furniture, builds]}
        - {id: collects-them, text: Collects them, points: 21, aliases: [keeps them, stores them, jar, hoards them, museum]}
        - {id: sells-them, text: Sells them, points: 14, aliases: [trades them, makes money, eBay, sells, profit]}
        - {id: makes-jewellery, text: Makes jewellery, points: 11, aliases: [necklace, jewelry, beads, pearls, bracelets]}
        - {id: recycles-them, text: Recycles them, points: 8, aliases: [gives them to babies, dentures, false teeth, reuses them, reuses]}
        - {id: makes-fairy-dust, text: Makes fairy dust, points: 5, aliases: [grinds them, magic, stars, powder, dust]}
        - {id: throws-them-away, text: Throws them away, points: 3, aliases: [bin, trash, buries them, dumps them]}

    - id: animal-pillow
      question: Which animal would make a terrible pillow?
      answers:
        - {id: porcupine, text: Porcupine, points: 39, aliases: [porky, quill pig, crested porcupine, porcupine quills]}
        - {id: hedgehog, text: Hedgehog, points: 27, aliases: [echidna, hedgie, hoglet, baby hedgehog, sea urchin]}
        - {id: crocodile, text: Crocodile, points: 8, aliases: [alligator, croc, gator, caiman, gharial]}
        - {id: skunk, text: Skunk, points: 7, aliases: [polecat, stink badger, Pepe Le Pew, spotted skunk]}
        - {id: snake, text: Snake, points: 6, aliases: [python, cobra, rattlesnake, boa]}
        - {id: tortoise, text: Tortoise, points: 4, aliases: [turtle, armadillo, terrapin, snapping turtle]}
        - {id: shark-or-fish, text: A shark or fish, points: 3, aliases: [shark, great white, pufferfish, fish, piranha]}

  # Card 5
  - - id: ghost-perk
      question: Give me one perk of being a ghost.
      answers:
        - {id: walking-through-walls, text: Walking through walls, points: 39, aliases: [go through doors, phasing, pass through things, no doors, walls, through walls]}
        - {id: scaring-people, text: Scaring people, points: 24, aliases: [haunting, pranks, spooking, revenge, saying boo]}
        - {id: being-invisible, text: Being invisible, points: 17, aliases: [spying, unseen, eavesdropping, nobody sees you, invisibility]}
        - {id: flying, text: Flying, points: 8, aliases: [floating, hovering, go anywhere, free travel, float]}
        - {id: no-bills, text: No bills, points: 5, aliases: [bills, no work, no rent, no taxes, no job, free rent]}
        - {id: never-dying, text: Never dying, points: 3, aliases: [immortal, live forever, no pain, no ageing, eternal life]}

    - id: robot-giveaway
      question: How might you work out that your new friend is a robot?
      answers:
        - {id: voice, text: Their voice, points: 31, aliases: [monotone, the way they talk, robotic speech, beeping, robot voice, talks funny]}
        - {id: stiff-movements, text: Stiff movements, points: 19, aliases: [the way they walk, jerky, clanking, dancing, movement]}
        - {id: they-never-eat, text: They never eat, points: 14, aliases: [no food, don't drink, drinks oil, never sleeps, doesn't eat, doesn't sleep, don't eat]}
        - {id: no-emotions, text: No emotions, points: 11, aliases: [no feelings, never laughs, doesn't get jokes, never blinks, emotionless, doesn't blink]}
        - {id: they-plug-in, text: They plug in, points: 9, aliases: [charging, batteries, wires, charger, plug]}
        - {id: metal-skin, text: Metal skin, points: 6, aliases: [cold, magnet sticks, metal detector, rust, metal, made of metal]}
        - {id: they-avoid-water, text: They avoid water, points: 3, aliases: [short circuit, sparks, won't swim, afraid of water]}
        - {id: they-fail-a-captcha, text: They fail a CAPTCHA, points: 2, aliases: [captcha, Turing test, I'm not a robot box, fails the test]}

    - id: penguin-holiday
      question: A penguin is off to the tropics. What should it pack?
      answers:
        - {id: sunscreen, text: Sunscreen, points: 32, aliases: [sun cream, sunblock, suntan lotion, SPF, lotion]}
        - {id: ice, text: Ice, points: 25, aliases: [ice packs, cooler, freezer, ice cubes, snow]}
        - {id: sunglasses, text: Sunglasses, points: 15, aliases: [shades, sunnies, dark glasses, sun glasses, goggles]}
        - {id: swimwear, text: Swimwear, points: 9, aliases: [swimsuit, trunks, bikini, shorts, bathing suit]}
        - {id: fan, text: A fan, points: 7, aliases: [air conditioner, AC, portable fan, air con, cooling]}
        - {id: fish, text: Fish, points: 5, aliases: [snacks, food, sardines, herring]}
        - {id: sun-hat, text: A sun hat, points: 4, aliases: [hat, parasol, umbrella, cap]}

    - id: story-opening
      question: Once upon a time, deep in the forest, there lived a what?
      answers:
        - {id: witch-or-wizard, text: Witch or wizard, points: 27, aliases: [witch, old woman, hag, sorceress, wizard, old lady]}
        - {id: bear, text: Bear, points: 22, aliases: [three bears, grizzly, family of bears, brown bear]}
        - {id: princess, text: Princess, points: 15, aliases: [girl, maiden, Snow White, little girl, prince]}
        - {id: wolf, text: Wolf, points: 12, aliases: [big bad wolf, fox, werewolf, lone wolf]}
        - {id: fairy-or-elf, text: Fairy or elf, points: 8, aliases: [fairy, elf, gnome, pixie, dwarf, sprite]}
        - {id: ogre-or-monster, text: Ogre or monster, points: 6, aliases: [ogre, troll, monster, giant, Shrek, dragon]}
        - {id: little-animal, text: Little animal, points: 3, aliases: [rabbit, bunny, mouse, squirrel, deer, hare]}
        - {id: woodcutter, text: Woodcutter, points: 2, aliases: [lumberjack, hunter, old man, woodsman]}

    - id: monster-under-bed
      question: What protects a child from the monster under the bed?
      answers:
        - {id: blanket, text: A blanket, points: 34, aliases: [covers, duvet, sheets, hiding under the covers, quilt]}
        - {id: night-light, text: A night light, points: 26, aliases: [light, torch, flashlight, lamp, lights on]}
        - {id: teddy, text: A teddy, points: 19, aliases: [teddy bear, stuffed animal, soft toy, doll, cuddly toy, plushie]}
        - {id: parent, text: A parent, points: 13, aliases: [mum, mom, dad, parents, mother, father]}
        - {id: dog, text: The dog, points: 3, aliases: [pet, cat, puppy, guard dog]}
        - {id: monster-spray, text: Monster spray, points: 2, aliases: [magic spray, toy sword, dreamcatcher, spray]}

  # Card 6
  - - id: trex-arms
      question: Which everyday task would defeat a T. rex?
      answers:
        - {id: making-the-bed, text: Making the bed, points: 21, aliases: [folding sheets, changing the duvet, folding laundry, making beds, bed]}
        - {id: brushing-its-teeth, text: Brushing its teeth, points: 20, aliases: [flossing, toothbrush, washing its face, teeth, brushing hair]}
        - {id: tying-shoelaces, text: Tying shoelaces, points: 17, aliases: [shoes, putting on socks, getting dressed, laces, shoelaces]}
        - {id: push-ups, text: Push-ups, points: 13, aliases: [press-ups, pull-ups, lifting weights, exercise]}
        - {id: scratching-its-back, text: Scratching its back, points: 9, aliases: [scratching, itch, wiping, wiping its bottom, back scratch]}
        - {id: clapping, text: Clapping, points: 7, aliases: [high five, hugging, shaking hands, applause]}
        - {id: using-cutlery, text: Using cutlery, points: 5, aliases: [eating with a fork, cooking, drinking tea, eating, knife and fork]}
        - {id: typing, text: Typing, points: 3, aliases: [texting, writing, taking a selfie, phone]}

    - id: night-eyes
      question: Two eyes are glowing at you out of the dark. Whose are they?
      answers:
        - {id: cats, text: A cat's, points: 40, aliases: [cat, kitten, stray cat, tomcat, black cat]}
        - {id: wolfs-or-dogs, text: A wolf's or dog's, points: 15, aliases: [wolf, coyote, dog, dingo, werewolf]}
        - {id: owls, text: An owl's, points: 13, aliases: [owl, barn owl, bird, tawny owl]}
        - {id: foxs, text: A fox's, points: 9, aliases: [fox, vixen, red fox, fox cub]}
        - {id: deers, text: A deer's, points: 7, aliases: [deer, stag, doe, reindeer]}
        - {id: raccoons, text: A raccoon's, points: 5, aliases: [raccoon, possum, badger, opossum]}
        - {id: bears, text: A bear's, points: 4, aliases: [bear, grizzly, black bear, brown bear]}
        - {id: monsters, text: A monster's, points: 3, aliases: [monster, demon, ghost, Bigfoot, alien]}

    - id: royal-decree
      question: You rule the kingdom for a day. What do you ban?
      answers:
        - {id: taxes, text: Taxes, points: 26, aliases: [tax, bills, rent, income tax, taxation]}
        - {id: work, text: Work, points: 19, aliases: [Mondays, jobs, early mornings, alarm clocks, working]}
        - {id: homework, text: Homework, points: 15, aliases: [school, exams, tests, lessons]}
        - {id: war, text: War, points: 11, aliases: [guns, violence, weapons, crime, fighting]}
        - {id: smoking, text: Smoking, points: 8, aliases: [cigarettes, vaping, drugs, tobacco]}
        - {id: phones, text: Phones, points: 6, aliases: [social media, TikTok, internet, mobiles]}
        - {id: vegetables, text: Vegetables, points: 5, aliases: [broccoli, sprouts, mushrooms, Brussels sprouts]}
        - {id: rudeness, text: Rudeness, points: 4, aliases: [bullying, lying, mean people, bad manners]}

    - id: spy-gadget
      question: A spy's gadget is disguised as which everyday object?
      answers:
        - {id: pen, text: A pen, points: 43, aliases: [pencil, biro, fountain pen, ballpoint, exploding pen]}
        - {id: watch, text: A watch, points: 25, aliases: [wristwatch, Rolex, clock, smartwatch, timepiece]}
        - {id: glasses, text: Glasses, points: 9, aliases: [sunglasses, specs, contact lenses, spectacles, shades]}
        - {id: lipstick, text: Lipstick, points: 7, aliases: [makeup, compact, perfume, lip balm]}
        - {id: umbrella, text: An umbrella, points: 5, aliases: [brolly, cane, walking stick, parasol]}
        - {id: shoe, text: A shoe, points: 4, aliases: [boot, heel, shoe phone, trainers]}
        - {id: phone, text: A phone, points: 3, aliases: [mobile, cell phone, smartphone, telephone]}

    - id: giant-uses
      question: What might a giant use as a toothpick?
      answers:
        - {id: tree, text: A tree, points: 48, aliases: [tree trunk, log, branch, pine tree, oak]}
        - {id: lamp-post, text: A lamp post, points: 19, aliases: [telephone pole, street light, flagpole, pole, street lamp, lamppost]}
        - {id: sword, text: A sword, points: 9, aliases: [spear, lance, javelin, pike]}
        - {id: person, text: A person, points: 7, aliases: [human, Jack, knight, bone, man]}
        - {id: fence-post, text: A fence post, points: 5, aliases: [plank, fence, stake, picket]}
        - {id: broom, text: A broom, points: 4, aliases: [rake, pitchfork, oar, pitch fork]}
        - {id: tower, text: A tower, points: 3, aliases: [Eiffel Tower, steeple, skyscraper, church spire]}

  # Card 7
  - - id: magic-carpet
      question: What would you add to a flying carpet before taking the family up?
      answers:
        - {id: seat-belts, text: Seat belts, points: 47, aliases: [harness, straps, safety belts, ropes, belts]}
        - {id: railings, text: Railings, points: 14, aliases: [sides, walls, fence, handles, guard rail, rails]}
        - {id: seats, text: Seats, points: 11, aliases: [cushions, chairs, pillows, sofa, car seats]}
        - {id: parachutes, text: Parachutes, points: 9, aliases: [airbags, safety net, helmets, life jackets]}
        - {id: roof, text: A roof, points: 6, aliases: [windscreen, windshield, umbrella, canopy, shelter]}
        - {id: snacks, text: Snacks, points: 4, aliases: [food, cup holders, picnic, drinks]}
        - {id: satnav, text: A satnav, points: 3, aliases: [GPS, map, steering wheel, brakes, navigation]}

    - id: loud-neighbour-animal
      question: Which animal would be the worst upstairs neighbour?
      answers:
        - {id: elephant, text: Elephant, points: 52, aliases: [jumbo, mammoth, African elephant, Dumbo, baby elephant]}
        - {id: kangaroo, text: Kangaroo, points: 12, aliases: [roo, wallaby, rabbit, joey, boxing kangaroo]}
        - {id: hippo-or-rhino, text: Hippo or rhino, points: 8, aliases: [hippo, hippopotamus, rhino, rhinoceros, pygmy hippo]}
        - {id: horse-or-cow, text: Horse or cow, points: 7, aliases: [horse, pony, donkey, cow, bull]}
        - {id: noisy-bird, text: A noisy bird, points: 6, aliases: [rooster, cockerel, parrot, woodpecker, bird, chicken]}
        - {id: monkey, text: Monkey, points: 5, aliases: [gorilla, chimp, howler monkey, ape]}
        - {id: dog-or-wolf, text: Dog or wolf, points: 4, aliases: [dog, wolf, husky, hyena, barking dog]}
        - {id: lion, text: Lion, points: 3, aliases: [tiger, lioness, big cat, leopard]}

    - id: werewolf-bill
      question: What does a werewolf spend a fortune on?
      answers:
        - {id: razors, text: Razors, points: 35, aliases: [shaving, haircuts, waxing, grooming, barber, hair removal]}
        - {id: new-clothes, text: New clothes, points: 27, aliases: [shirts, trousers, pants, shoes, clothes]}
        - {id: meat, text: Meat, points: 14, aliases: [steak, food, dog food, bones, raw meat]}
        - {id: shampoo, text: Shampoo, points: 10, aliases: [conditioner, hair products, brushes, hair care]}
        - {id: flea-treatment, text: Flea treatment, points: 5, aliases: [flea collar, flea powder, vet, flea spray]}
        - {id: dentist, text: The dentist, points: 3, aliases: [toothpaste, dental care, floss, teeth]}

    - id: cinderella-modern
      question: If Cinderella ran from a party today, what would she leave behind?
      answers:
        - {id: her-phone, text: Her phone, points: 52, aliases: [mobile, iPhone, cell phone, smartphone, cellphone]}
        - {id: shoe, text: A shoe, points: 19, aliases: [trainer, sneaker, high heel, Croc, slipper]}
        - {id: her-bag, text: Her bag, points: 10, aliases: [purse, handbag, wallet, credit card, clutch]}
        - {id: earbud, text: An earbud, points: 6, aliases: [AirPod, headphones, earphone, earbuds]}
        - {id: her-number, text: Her number, points: 4, aliases: [Instagram, business card, phone number, her name, ID]}
        - {id: earring, text: An earring, points: 3, aliases: [jewellery, jewelry, necklace, bracelet]}
        - {id: false-eyelashes, text: False eyelashes, points: 2, aliases: [lashes, lipstick, makeup, hair extension, fake nails]}

    - id: pet-shop-no
      question: Your child wants an unusual pet. Which gets an instant no?
      answers:
        - {id: snake, text: Snake, points: 41, aliases: [python, cobra, boa, corn snake, anaconda]}
        - {id: spider, text: Spider, points: 27, aliases: [tarantula, scorpion, black widow, black widow spider, insect]}
        - {id: rat-or-mouse, text: Rat or mouse, points: 9, aliases: [rat, mouse, ferret, rodent, hamster]}
        - {id: lion-or-tiger, text: Lion or tiger, points: 7, aliases: [lion, tiger, big cat, leopard]}
        - {id: crocodile-or-lizard, text: Crocodile or lizard, points: 5, aliases: [crocodile, alligator, lizard, iguana]}
        - {id: monkey, text: Monkey, points: 4, aliases: [chimp, ape, gorilla, chimpanzee]}
        - {id: pony, text: Pony, points: 3, aliases: [horse, donkey, Shetland pony, mini horse]}

  # Card 8
  - - id: treasure-guard
      question: You've found the treasure cave. What's guarding it?
      answers:
        - {id: dragon, text: A dragon, points: 55, aliases: [Smaug, wyvern, fire-breathing dragon, fire dragon, red dragon]}
        - {id: monster, text: A monster, points: 11, aliases: [troll, ogre, giant, goblin, cyclops]}
        - {id: pirates, text: Pirates, points: 9, aliases: [guards, bandits, knight, thieves, soldiers]}
        - {id: snakes, text: Snakes, points: 7, aliases: [serpent, cobra, python, giant snake]}
        - {id: undead, text: The undead, points: 6, aliases: [skeleton, ghost, mummy, zombie, spirit]}
        - {id: booby-traps, text: Booby traps, points: 4, aliases: [traps, boulder, spikes, curse, trap]}
        - {id: wild-animal, text: A wild animal, points: 3, aliases: [bear, lion, wolf, dog, tiger, big dog]}

    - id: sea-swim-touch
      question: Something brushes your leg in the sea. What do you assume it is?
      answers:
        - {id: shark, text: A shark, points: 49, aliases: [Jaws, great white, hammerhead, shark attack, tiger shark]}
        - {id: seaweed, text: Seaweed, points: 19, aliases: [kelp, weed, algae, plant, sea grass]}
        - {id: jellyfish, text: A jellyfish, points: 16, aliases: [jelly, man o' war, bluebottle, stinger, box jellyfish]}
        - {id: fish, text: A fish, points: 9, aliases: [minnow, eel, stingray, little fish]}
        - {id: octopus, text: An octopus, points: 2, aliases: [squid, tentacle, kraken, giant squid]}
        - {id: plastic-bag, text: A plastic bag, points: 2, aliases: [rubbish, trash, litter, garbage]}

    - id: unicorn-food
      question: What do you suppose unicorns eat?
      answers:
        - {id: rainbows, text: Rainbows, points: 35, aliases: [rainbow dust, colours, rainbow drops, moonbeams]}
        - {id: sweets, text: Sweets, points: 21, aliases: [candy, candyfloss, cotton candy, marshmallows, sugar]}
        - {id: grass, text: Grass, points: 15, aliases: [hay, oats, clover, straw]}
        - {id: glitter, text: Glitter, points: 10, aliases: [sparkles, stardust, fairy dust, sprinkles, magic]}
        - {id: cupcakes, text: Cupcakes, points: 7, aliases: [cake, ice cream, cookies, doughnuts]}
        - {id: flowers, text: Flowers, points: 4, aliases: [roses, petals, daisies, blossom]}
        - {id: fruit-and-veg, text: Fruit and veg, points: 3, aliases: [apples, carrots, berries, fruit]}

    - id: toys-alive
      question: The toys come alive at night. Which one do you not trust?
      answers:
        - {id: doll, text: The doll, points: 42, aliases: [porcelain doll, baby doll, Barbie, Chucky, Annabelle]}
        - {id: clown, text: The clown, points: 22, aliases: [jack-in-the-box, jester, toy clown, clown doll, Pennywise]}
        - {id: teddy, text: The teddy, points: 11, aliases: [teddy bear, bear, stuffed animal, Lotso, plushie]}
        - {id: talking-toy, text: The talking toy, points: 7, aliases: [Furby, Furbies, talking toy, Elmo, Furby toy]}
        - {id: soldiers, text: The soldiers, points: 5, aliases: [army men, action figure, GI Joe, Action Man, toy soldiers]}
        - {id: robot, text: The robot, points: 4, aliases: [Transformer, android, Buzz Lightyear, toy robot]}
        - {id: puppet, text: The puppet, points: 3, aliases: [ventriloquist dummy, dummy, marionette, Slappy]}
        - {id: monkey, text: The monkey, points: 2, aliases: [cymbal monkey, wind-up monkey, chimp, toy monkey]}

    - id: moon-hotel
      question: The first hotel on the Moon has opened. What do the reviews complain about?
      answers:
        - {id: no-atmosphere, text: No atmosphere, points: 27, aliases: [no air, oxygen, can't breathe, airless, atmosphere, no oxygen]}
        - {id: low-gravity, text: Low gravity, points: 24, aliases: [floating, no gravity, weightless, bouncing, gravity]}
        - {id: food, text: The food, points: 14, aliases: [only cheese, dried food, bad meals, restaurant, cheese]}
        - {id: journey, text: The journey, points: 11, aliases: [too far, distance, long trip, location, travel, remote]}
        - {id: price, text: The price, points: 8, aliases: [expensive, cost, overpriced, too dear]}
        - {id: cold, text: The cold, points: 5, aliases: [freezing, temperature, chilly, too cold]}
        - {id: no-wifi, text: No wifi, points: 4, aliases: [bad signal, internet, no reception, wifi]}
        - {id: nothing-to-do, text: Nothing to do, points: 3, aliases: [boring, no pool, the view, just rocks, bored]}

  # Card 9
  - - id: mummy-day
      question: An Egyptian mummy wakes after 3,000 years. What does it want first?
      answers:
        - {id: drink, text: A drink, points: 28, aliases: [water, coffee, tea, beer, thirsty]}
        - {id: fresh-bandages, text: Fresh bandages, points: 21, aliases: [new wrappings, clothes, toilet paper, to be unwrapped, bandages]}
        - {id: food, text: Food, points: 17, aliases: [breakfast, meal, snack, pizza, something to eat]}
        - {id: bath, text: A bath, points: 11, aliases: [shower, wash, moisturiser, toothbrush, lotion]}
        - {id: toilet, text: The toilet, points: 8, aliases: [bathroom, pee, loo, wee]}
        - {id: revenge, text: Revenge, points: 5, aliases: [curse someone, vengeance, its treasure, its gold, treasure]}
        - {id: stretch, text: A stretch, points: 4, aliases: [massage, chiropractor, walk, yoga]}
        - {id: its-mummy, text: Its mummy, points: 2, aliases: [mum, mom, mother, family, mama]}

    - id: detective-clue
      question: What does the storybook detective find at the scene of the crime?
      answers:
        - {id: fingerprints, text: Fingerprints, points: 31, aliases: [prints, thumbprint, handprint, finger marks, dabs]}
        - {id: footprints, text: Footprints, points: 23, aliases: [shoe prints, tracks, muddy boots, footsteps, boot print, tyre tracks]}
        - {id: body, text: A body, points: 15, aliases: [corpse, victim, dead body, dead person, cadaver]}
        - {id: weapon, text: The weapon, points: 11, aliases: [knife, gun, candlestick, dagger, murder weapon]}
        - {id: blood, text: Blood, points: 7, aliases: [bloodstain, DNA, blood drops, blood spatter]}
        - {id: hair, text: A hair, points: 5, aliases: [fibre, thread, strand of hair, fur]}
        - {id: note, text: A note, points: 3, aliases: [letter, message, ransom note, diary]}
        - {id: glove, text: A glove, points: 2, aliases: [handkerchief, button, scarf, cufflink]}

    - id: battle-mount
      question: You're riding into battle, but not on a horse. On what?
      answers:
        - {id: dragon, text: A dragon, points: 32, aliases: [wyvern, Toothless, griffin, flying dragon, fire dragon]}
        - {id: elephant, text: An elephant, points: 21, aliases: [mammoth, war elephant, jumbo, African elephant, Dumbo]}
        - {id: tank-or-motorbike, text: A tank or motorbike, points: 11, aliases: [tank, armoured car, jeep, motorbike, car, truck]}
        - {id: lion, text: A lion, points: 9, aliases: [tiger, panther, big cat, cheetah]}
        - {id: rhino-or-bull, text: A rhino or bull, points: 7, aliases: [rhino, rhinoceros, hippo, bull, buffalo]}
        - {id: bear-or-wolf, text: A bear or wolf, points: 6, aliases: [bear, polar bear, grizzly, wolf, war bear]}
        - {id: camel-or-donkey, text: A camel or donkey, points: 5, aliases: [camel, donkey, mule, llama, alpaca]}
        - {id: unicorn, text: A unicorn, points: 4, aliases: [Pegasus, winged unicorn, alicorn, flying horse]}

    - id: wild-west
      question: A stranger walks into the Wild West saloon. What happens next?
      answers:
        - {id: gunfight, text: A gunfight, points: 33, aliases: [shootout, duel, shooting, guns drawn, showdown]}
        - {id: it-goes-quiet, text: It goes quiet, points: 27, aliases: [silence, music stops, piano stops, everyone stops talking, quiet]}
        - {id: everyone-stares, text: Everyone stares, points: 15, aliases: [heads turn, people look, glaring, stare]}
        - {id: he-orders-a-drink, text: He orders a drink, points: 13, aliases: [whiskey, beer, drinks, goes to the bar, drink]}
        - {id: brawl, text: A brawl, points: 7, aliases: [bar fight, punch-up, fistfight, fight, fighting]}
        - {id: card-game, text: A card game, points: 2, aliases: [poker, gambling, cards, plays cards]}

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
        - {id: pet, text: The pet, points: 18, aliases: [cat, dog, kitten, puppy, pets]}
        - {id: insects, text: Insects, points: 14, aliases: [spiders, ants, bugs, beetles, bug]}
        - {id: vacuum, text: The vacuum, points: 8, aliases: [hoover, Roomba, being swept up, broom, vacuum cleaner]}
        - {id: being-eaten, text: Being eaten, points: 6, aliases: [swallowed, ending up in soup, mistaken for a pea, eaten]}
        - {id: birds, text: Birds, points: 4, aliases: [pigeon, chicken, crow, seagull]}
        - {id: water, text: Water, points: 3, aliases: [rain, drowning, drain, puddle, raindrops]}

    - id: scarecrow-quits
      question: Why did the scarecrow hand in his notice?
      answers:
        - {id: birds, text: The birds, points: 35, aliases: [crows, pecking, bird poo, birds aren't scared, pigeons]}
        - {id: boredom, text: Boredom, points: 20, aliases: [boring, nothing to do, lonely, no one to talk to, bored]}
        - {id: standing-all-day, text: Standing all day, points: 15, aliases: [tired arms, sore back, no breaks, long hours, can't sit, standing]}
        - {id: weather, text: The weather, points: 11, aliases: [rain, cold, sun, wind, bad weather]}
        - {id: bad-pay, text: Bad pay, points: 8, aliases: [no pay, no money, low wages, salary, pay, money]}
        - {id: to-find-a-brain, text: To find a brain, points: 4, aliases: [brain, Oz, see the wizard, no brain]}
        - {id: hay-fever, text: Hay fever, points: 3, aliases: [allergies, itchy straw, itchy, sneezing]}

    - id: fancy-dress-easy
      question: The costume party starts in five minutes. What do you go as?
      answers:
        - {id: ghost, text: A ghost, points: 46, aliases: [bedsheet, sheet, spook, phantom, ghoul]}
        - {id: myself, text: Myself, points: 14, aliases: [me, nothing, as I am, normal person, yourself]}
        - {id: cat, text: A cat, points: 10, aliases: [black cat, kitten, mouse, cat ears]}
        - {id: mummy, text: A mummy, points: 8, aliases: [toilet paper mummy, Egyptian mummy, bandages, Egyptian]}
        - {id: zombie-or-vampire, text: A zombie or vampire, points: 6, aliases: [zombie, undead, vampire, corpse, Dracula]}
        - {id: roman, text: A Roman, points: 5, aliases: [toga, Greek god, Caesar, Greek]}
        - {id: witch, text: A witch, points: 4, aliases: [wizard, sorceress, hag, warlock]}
        - {id: pirate, text: A pirate, points: 3, aliases: [buccaneer, Jack Sparrow, Captain Hook, Blackbeard]}

    - id: animal-dance
      question: Which animal would win a dance contest?
      answers:
        - {id: monkey, text: Monkey, points: 25, aliases: [chimp, ape, gorilla, lemur, baboon]}
        - {id: flamingo, text: Flamingo, points: 19, aliases: [pink flamingo, crane, stork, heron]}
        - {id: penguin, text: Penguin, points: 15, aliases: [Happy Feet, emperor penguin, rockhopper, Mumble]}
        - {id: peacock-or-parrot, text: Peacock or parrot, points: 11, aliases: [peacock, bird of paradise, parrot, cockatoo, bird]}
        - {id: dog, text: Dog, points: 8, aliases: [poodle, puppy, collie, dancing dog]}
        - {id: swan, text: Swan, points: 6, aliases: [black swan, cygnet, white swan, mute swan]}
        - {id: octopus, text: Octopus, points: 5, aliases: [squid, jellyfish, cuttlefish, giant squid]}
        - {id: snake-or-worm, text: Snake or worm, points: 3, aliases: [snake, cobra, worm, python, serpent]}

    - id: princess-tower
      question: What does a princess do all day, locked up in a tower?
      answers:
        - {id: brushes-her-hair, text: Brushes her hair, points: 33, aliases: [hair, grows her hair, braids, washes her hair, combs her hair]}
        - {id: reads, text: Reads, points: 19, aliases: [books, studies, reading stories, reading]}
        - {id: sings, text: Sings, points: 15, aliases: [music, hums, plays the harp, songs]}
        - {id: looks-out-of-the-window, text: Looks out of the window, points: 11, aliases: [waits, daydreams, watches for a prince, stares outside, window]}
        - {id: sleeps, text: Sleeps, points: 8, aliases: [naps, dozes, rests, sleeping]}
        - {id: paints-or-sews, text: Paints or sews, points: 5, aliases: [paints, sews, knits, draws, painting, sewing]}
        - {id: cries, text: Cries, points: 4, aliases: [weeps, sobs, shouts for help, crying]}
        - {id: plans-her-escape, text: Plans her escape, points: 3, aliases: [escapes, makes a rope, picks the lock, escape]}
