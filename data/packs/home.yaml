name: Home Life
credit: Written for Tailgate. Points are model-written estimates; nobody was surveyed.

face_off:
  - id: guests-in-ten
    question: Surprise visitors are ten minutes away. What do you rush to do?
    answers:
      - {id: tidy-up, text: Tidy up, points: 43, aliases: [clean, vacuum, hoover, hide the mess, pick up, sweep, dust, make the bed, clean the house, clean up, clean the bathroom, put things away]}
      - {id: get-dressed, text: Get dressed, points: 20, aliases: [change, put on clothes, change clothes, put on pants, put on trousers]}
      - {id: freshen-up, text: Freshen up, points: 12, aliases: [shower, brush hair, makeup, brush teeth, deodorant, wash my face]}
      - {id: make-refreshments, text: Make refreshments, points: 9, aliases: [put the kettle on, make tea, coffee, cook, snacks, food, drinks]}
      - {id: wash-the-dishes, text: Wash the dishes, points: 6, aliases: [washing up, dishes, load the dishwasher, clear the sink, do the dishes]}
      - {id: hide, text: Hide, points: 4, aliases: [pretend to be out, leave, lock the door, turn off the lights, run away]}
      - {id: spray-air-freshener, text: Spray air freshener, points: 3, aliases: [light a candle, open a window, Febreze, room spray, freshener]}

  - id: sofa-dig
    question: You push your hand down the back of the sofa. What comes up?
    answers:
      - {id: coins, text: Coins, points: 38, aliases: [money, change, cash, pennies, loose change, quarters]}
      - {id: remote, text: The remote, points: 24, aliases: [remote control, clicker, zapper, controller, TV remote]}
      - {id: crumbs, text: Crumbs, points: 16, aliases: [food, crisps, chips, popcorn, sweets, candy, wrappers]}
      - {id: fluff, text: Fluff, points: 6, aliases: [dust, lint, hair, dirt, fur]}
      - {id: pen, text: A pen, points: 5, aliases: [pencil, crayon, biro, marker, felt tip]}
      - {id: phone, text: A phone, points: 4, aliases: [mobile, cell phone, iPhone, earbuds, charger]}
      - {id: toy, text: A toy, points: 3, aliases: [Lego, doll, marble, puzzle piece, dog toy]}
      - {id: keys, text: Keys, points: 2, aliases: [car keys, house key, keyring, keychain]}

  - id: three-am-noise
    question: Which noise has you wide awake at three in the morning?
    answers:
      - {id: dog-or-cat, text: A dog or cat, points: 22, aliases: [dog barking, meowing, dog, barking, cat, fox, animals, howling, pets]}
      - {id: baby-crying, text: A baby crying, points: 19, aliases: [baby, crying, kids, child, toddler, screaming]}
      - {id: alarm, text: An alarm, points: 17, aliases: [smoke alarm, car alarm, fire alarm, siren, beeping, smoke detector]}
      - {id: bump-downstairs, text: A bump downstairs, points: 14, aliases: [burglar, footsteps, breaking glass, bang, crash, creak, knocking, door, break-in, intruder]}
      - {id: snoring, text: Snoring, points: 11, aliases: [snores, my partner, husband, wife, sleep talking]}
      - {id: thunder, text: Thunder, points: 7, aliases: [storm, wind, rain, lightning, hail]}
      - {id: noise-from-the-street, text: Noise from the street, points: 4, aliases: [neighbours, neighbors, party, loud music, next door, arguing, traffic, cars]}
      - {id: phone, text: The phone, points: 3, aliases: [ringtone, phone call, text, notification, mobile]}

  - id: lights-out-miss
    question: The electricity is off for the whole evening. What do you miss most?
    answers:
      - {id: internet, text: The internet, points: 29, aliases: [wifi, broadband, router, going online, social media]}
      - {id: tv, text: TV, points: 23, aliases: [television, telly, Netflix, movies, films, shows]}
      - {id: light, text: Light, points: 18, aliases: [lamps, lighting, being able to see, light bulbs, seeing]}
      - {id: charging-my-phone, text: Charging my phone, points: 10, aliases: [phone, charger, mobile, cell phone, battery]}
      - {id: heating-or-cooling, text: Heating or cooling, points: 7, aliases: [heat, air conditioning, AC, fan, heater, warmth, hot water]}
      - {id: kitchen-appliances, text: Kitchen appliances, points: 6, aliases: [fridge, cooking, oven, microwave, kettle, hot food, freezer, stove]}
      - {id: video-games, text: Video games, points: 4, aliases: [gaming, computer, PlayStation, Xbox, console, PC]}

  - id: robot-one-chore
    question: Your new robot can learn only one chore. Which do you teach it?
    answers:
      - {id: dishes, text: Dishes, points: 30, aliases: [washing up, wash the dishes, load the dishwasher, scrub pans, dry the plates]}
      - {id: laundry, text: Laundry, points: 24, aliases: [wash clothes, folding, ironing, hang out the washing, fold clothes]}
      - {id: floors-and-dusting, text: Floors and dusting, points: 16, aliases: [floors, vacuuming, hoovering, mopping, sweeping, clean the floor, cleaning, dusting]}
      - {id: bathroom, text: The bathroom, points: 12, aliases: [toilet, clean the loo, scrub the shower, scrub the bath, restroom]}
      - {id: cooking, text: Cooking, points: 9, aliases: [make dinner, meals, make breakfast, baking, make food]}
      - {id: taking-out-the-bins, text: Taking out the bins, points: 4, aliases: [trash, rubbish, garbage, recycling, bins]}
      - {id: gardening, text: Gardening, points: 2, aliases: [mow the lawn, cut the grass, weeding, yard work, rake leaves]}

  - id: sibling-squabble
    question: What can two siblings squabble over all afternoon?
    answers:
      - {id: toys, text: Toys, points: 33, aliases: [Lego, doll, ball, teddy, action figure]}
      - {id: tv, text: The TV, points: 24, aliases: [remote, television, what to watch, channel, telly]}
      - {id: game, text: A game, points: 14, aliases: [video games, console, controller, tablet, iPad, computer, who won, phone]}
      - {id: food, text: Food, points: 11, aliases: [snacks, sweets, candy, last cookie, cake, last slice]}
      - {id: who-sits-where, text: Who sits where, points: 6, aliases: [front seat, sofa, chair, shotgun, seat, space]}
      - {id: clothes, text: Clothes, points: 4, aliases: [shoes, sweater, jumper, dress, makeup]}
      - {id: chores, text: Chores, points: 3, aliases: [dishes, cleaning, tidying, washing up, who made the mess]}
      - {id: whos-the-favourite, text: Who's the favourite, points: 2, aliases: [attention, parents, favorite child, mum, mom, who mum loves more]}

  - id: flat-pack
    question: Name something that goes wrong when you put furniture together yourself.
    answers:
      - {id: missing-parts, text: Missing parts, points: 39, aliases: [missing screw, lost pieces, not enough bolts, no screws, piece missing, missing pieces, lose a screw]}
      - {id: its-back-to-front, text: It's back to front, points: 17, aliases: [upside down, backwards, wrong way round, wrong order, built wrong, put together wrong, wrong way]}
      - {id: baffling-instructions, text: Baffling instructions, points: 13, aliases: [instructions, manual, directions, diagram, lose the instructions, can't read the instructions, confusing]}
      - {id: it-collapses, text: It collapses, points: 10, aliases: [breaks, falls apart, wobbly, wonky, cracks, crooked]}
      - {id: parts-left-over, text: Parts left over, points: 7, aliases: [extra screws, spare parts, leftovers, extra pieces, too many screws, extra parts, leftover screws]}
      - {id: argument, text: An argument, points: 5, aliases: [fight, row, swearing, lose your temper, divorce]}
      - {id: you-get-hurt, text: You get hurt, points: 3, aliases: [hit your thumb, injury, splinter, cut finger, bad back]}
      - {id: it-doesnt-fit, text: It doesn't fit, points: 2, aliases: [too big, wrong size, too small, holes don't line up, won't fit]}

  - id: dream-room
    question: Money is no object. What do you add to your home?
    answers:
      - {id: swimming-pool, text: A swimming pool, points: 37, aliases: [pool, indoor pool, water slide, infinity pool, lap pool]}
      - {id: cinema, text: A cinema, points: 17, aliases: [home theater, theatre, movie room, big TV, media room, home cinema, theater room]}
      - {id: games-room, text: A games room, points: 12, aliases: [arcade, gaming room, bowling alley, man cave, pool table, playroom, game room]}
      - {id: hot-tub, text: A hot tub, points: 9, aliases: [jacuzzi, spa, sauna, steam room, luxury bathroom]}
      - {id: gym, text: A gym, points: 7, aliases: [fitness room, weights, tennis court, basketball court, workout room, home gym]}
      - {id: dream-kitchen, text: A dream kitchen, points: 6, aliases: [new kitchen, pantry, bigger kitchen, kitchen island, chef]}
      - {id: more-bedrooms, text: More bedrooms, points: 5, aliases: [extension, extra room, another floor, guest room, walk-in closet, second storey, bedroom]}
      - {id: library, text: A library, points: 4, aliases: [books, reading room, study, office, bookshelves]}

  - id: neighbour-borrow
    question: The neighbour is at the door again. What do they want to borrow this time?
    answers:
      - {id: sugar, text: Sugar, points: 31, aliases: [cup of sugar, brown sugar, sweetener, caster sugar, icing sugar]}
      - {id: lawnmower, text: The lawnmower, points: 21, aliases: [mower, hedge trimmer, strimmer, leaf blower, weed whacker]}
      - {id: tools, text: Tools, points: 18, aliases: [drill, hammer, screwdriver, saw, shovel, wrench, spanner]}
      - {id: milk-or-eggs, text: Milk or eggs, points: 10, aliases: [milk, eggs, butter, cream, dairy, egg]}
      - {id: ladder, text: A ladder, points: 8, aliases: [stepladder, steps, step stool, extension ladder, extension steps]}
      - {id: money, text: Money, points: 5, aliases: [cash, a tenner, loan, twenty dollars, change, a fiver]}
      - {id: car, text: The car, points: 3, aliases: [truck, van, trailer, vehicle, pickup, jump leads]}

  - id: big-box
    question: A child gets hold of a giant cardboard box. What does it become?
    answers:
      - {id: house, text: A house, points: 29, aliases: [playhouse, den, home, cubby, hideout, clubhouse]}
      - {id: fort, text: A fort, points: 22, aliases: [castle, fortress, palace, tower, base]}
      - {id: spaceship, text: A spaceship, points: 19, aliases: [rocket, UFO, space shuttle, spacecraft, rocket ship, time machine]}
      - {id: car, text: A car, points: 15, aliases: [race car, truck, bus, fire engine, train]}
      - {id: boat, text: A boat, points: 6, aliases: [ship, pirate ship, submarine, canoe, raft]}
      - {id: robot, text: A robot, points: 3, aliases: [costume, robot suit, armour, armor, Transformer]}
      - {id: plane, text: A plane, points: 2, aliases: [airplane, aeroplane, jet, helicopter, aircraft]}

fast_money:
  # Card 1
  - - id: barefoot-ouch
      question: What do you least want to step on barefoot in the dark?
      answers:
        - {id: lego, text: Lego, points: 48, aliases: [toy, Lego brick, building block, toy car, jacks]}
        - {id: glass, text: Glass, points: 16, aliases: [broken glass, shard, broken bottle, broken plate, glass splinter]}
        - {id: pet-mess, text: Pet mess, points: 12, aliases: [poo, poop, dog poo, vomit, pee, hairball]}
        - {id: pin, text: A pin, points: 10, aliases: [nail, tack, drawing pin, needle, thumbtack, screw]}
        - {id: creepy-crawly, text: A creepy-crawly, points: 6, aliases: [spider, bug, slug, cockroach, insect, scorpion]}
        - {id: plug, text: A plug, points: 4, aliases: [upturned plug, charger, cable, power cord, electric plug]}

    - id: fridge-door
      question: Look at a family's fridge door. What's stuck to it?
      answers:
        - {id: magnets, text: Magnets, points: 39, aliases: [fridge magnet, souvenirs, magnetic letters, alphabet letters, magnet]}
        - {id: kids-drawings, text: Kids' drawings, points: 24, aliases: [artwork, art, paintings, drawings, schoolwork, school report]}
        - {id: photos, text: Photos, points: 17, aliases: [pictures, photographs, postcards, snapshots, family photo, Polaroids]}
        - {id: shopping-list, text: A shopping list, points: 10, aliases: [grocery list, notes, to-do list, reminders, list, Post-it]}
        - {id: calendar, text: A calendar, points: 5, aliases: [schedule, timetable, planner, invitations, appointments, rota]}
        - {id: menus, text: Menus, points: 2, aliases: [takeaway menu, takeout menu, coupons, flyers, leaflets]}

    - id: dad-falls-asleep
      question: Other than in bed, where does Dad nod off?
      answers:
        - {id: on-the-sofa, text: On the sofa, points: 46, aliases: [couch, settee, in front of the TV, living room, lounge]}
        - {id: in-his-armchair, text: In his armchair, points: 29, aliases: [chair, recliner, rocking chair, La-Z-Boy, easy chair]}
        - {id: in-the-car, text: In the car, points: 7, aliases: [passenger seat, bus, train, plane, driving]}
        - {id: in-the-bathroom, text: In the bathroom, points: 6, aliases: [toilet, bath, tub, loo, shower]}
        - {id: in-the-garden, text: In the garden, points: 4, aliases: [hammock, yard, deckchair, outside, porch, shed]}
        - {id: at-work, text: At work, points: 3, aliases: [desk, office, meeting, computer, office chair]}

    - id: never-enough
      question: Which household supply always runs out at the worst moment?
      answers:
        - {id: toilet-paper, text: Toilet paper, points: 57, aliases: [loo roll, toilet roll, TP, bog roll, tissues]}
        - {id: milk, text: Milk, points: 11, aliases: [food, bread, coffee, eggs, tea, groceries]}
        - {id: soap, text: Soap, points: 9, aliases: [shampoo, dish soap, washing-up liquid, detergent, shower gel]}
        - {id: batteries, text: Batteries, points: 7, aliases: [battery, AAs, triple A, double A, AAA]}
        - {id: toothpaste, text: Toothpaste, points: 5, aliases: [Colgate, floss, mouthwash, tube of toothpaste, dental floss]}
        - {id: bin-bags, text: Bin bags, points: 4, aliases: [trash bags, garbage bags, bin liners, rubbish bags, rubbish sacks]}

    - id: spider-plan
      question: There's a huge spider in the bath. What's your plan?
      answers:
        - {id: squash-it, text: Squash it, points: 28, aliases: [kill it, hit it, shoe, stomp, swat it, bug spray, stamp on it, smash it]}
        - {id: put-it-outside, text: Put it outside, points: 23, aliases: [catch it, cup and paper, glass, trap it, rescue it, set it free]}
        - {id: wash-it-away, text: Wash it away, points: 17, aliases: [turn on the tap, drown it, flush it, down the drain, run the water]}
        - {id: scream, text: Scream, points: 12, aliases: [shriek, yell, panic, cry, freak out]}
        - {id: run-away, text: Run away, points: 9, aliases: [leave, shut the door, move house, flee, leave it alone, burn the house down]}
        - {id: get-help, text: Get help, points: 8, aliases: [call dad, call mum, call mom, get my partner, ask someone else, call my husband, call someone]}

  # Card 2
  - - id: toddler-marker
      question: A toddler has found a permanent marker. What gets decorated?
      answers:
        - {id: walls, text: The walls, points: 56, aliases: [wallpaper, door, paintwork, hallway, bedroom wall]}
        - {id: toddler, text: The toddler, points: 17, aliases: [face, themselves, hands, skin, body, arms]}
        - {id: furniture, text: The furniture, points: 11, aliases: [sofa, couch, table, chair, bed]}
        - {id: floor, text: The floor, points: 5, aliases: [carpet, rug, tiles, floorboards, lino]}
        - {id: pet, text: The pet, points: 4, aliases: [dog, cat, puppy, kitten, hamster]}
        - {id: sibling, text: A sibling, points: 3, aliases: [baby, brother, sister, twin, baby brother]}

    - id: did-i-leave
      question: Halfway down the road, you wonder if you left something switched on. What?
      answers:
        - {id: oven, text: The oven, points: 42, aliases: [stove, cooker, hob, gas, grill, burner]}
        - {id: iron, text: The iron, points: 19, aliases: [clothes iron, steam iron, steamer, ironing]}
        - {id: lights, text: The lights, points: 15, aliases: [lamp, bathroom light, porch light, bulb, lighting]}
        - {id: hair-straighteners, text: Hair straighteners, points: 11, aliases: [curling iron, flat iron, tongs, hairdryer, curler, straightener]}
        - {id: tv, text: The TV, points: 5, aliases: [television, telly, radio, computer, PC]}
        - {id: heating, text: The heating, points: 3, aliases: [heater, air conditioning, AC, fan, electric blanket, thermostat]}

    - id: attic-treasure
      question: What has been up in the attic for twenty years?
      answers:
        - {id: photo-albums, text: Photo albums, points: 24, aliases: [photos, pictures, letters, diaries, yearbooks]}
        - {id: decorations, text: Decorations, points: 21, aliases: [Christmas decorations, Christmas tree, ornaments, tinsel, fairy lights]}
        - {id: old-toys, text: Old toys, points: 17, aliases: [dolls, teddy bear, train set, board games, rocking horse]}
        - {id: old-clothes, text: Old clothes, points: 13, aliases: [wedding dress, baby clothes, coats, costumes, shoes]}
        - {id: dust-and-cobwebs, text: Dust and cobwebs, points: 9, aliases: [dust, cobwebs, spiders, mice, bats]}
        - {id: boxes, text: Boxes, points: 8, aliases: [suitcases, trunk, junk, chest, luggage]}
        - {id: furniture, text: Furniture, points: 4, aliases: [chair, cot, crib, lamp, mirror]}

    - id: hide-and-seek
      question: Where does a four-year-old always go in hide-and-seek?
      answers:
        - {id: under-the-bed, text: Under the bed, points: 29, aliases: [beneath the bed, below the bed, under the bunk, bedroom, under the cot]}
        - {id: in-the-wardrobe, text: In the wardrobe, points: 25, aliases: [closet, cupboard, cabinet, pantry, armoire]}
        - {id: behind-the-curtains, text: Behind the curtains, points: 20, aliases: [curtains, drapes, blinds, shower curtain, window]}
        - {id: under-a-blanket, text: Under a blanket, points: 9, aliases: [covers, duvet, sheets, quilt, in bed]}
        - {id: under-the-table, text: Under the table, points: 6, aliases: [table, desk, tablecloth, dining table]}
        - {id: behind-the-sofa, text: Behind the sofa, points: 5, aliases: [couch, settee, chair, cushions, sofa]}
        - {id: behind-a-door, text: Behind a door, points: 4, aliases: [door, doorway, back of the door, behind the bedroom door]}

    - id: pretend-microphone
      question: Name something people use as a pretend microphone.
      answers:
        - {id: hairbrush, text: A hairbrush, points: 59, aliases: [brush, comb, hairdryer, curling iron, toothbrush]}
        - {id: spoon, text: A spoon, points: 13, aliases: [wooden spoon, spatula, ladle, whisk, fork]}
        - {id: bottle, text: A bottle, points: 8, aliases: [shampoo bottle, water bottle, deodorant, can]}
        - {id: broom, text: A broom, points: 6, aliases: [mop, broomstick, vacuum, hoover, duster]}
        - {id: remote, text: The remote, points: 5, aliases: [remote control, clicker, phone, zapper]}
        - {id: banana, text: A banana, points: 4, aliases: [cucumber, carrot, fruit, vegetable, sausage]}
        - {id: fist, text: A fist, points: 2, aliases: [hand, thumb, fingers, thumbs]}

  # Card 3
  - - id: teen-bedroom
      question: What covers the floor of a teenager's bedroom?
      answers:
        - {id: clothes, text: Clothes, points: 63, aliases: [laundry, socks, underwear, dirty washing, hoodies, towels]}
        - {id: rubbish, text: Rubbish, points: 12, aliases: [trash, garbage, wrappers, cans, bottles, junk]}
        - {id: dirty-dishes, text: Dirty dishes, points: 8, aliases: [plates, cups, mugs, bowls, food]}
        - {id: shoes, text: Shoes, points: 5, aliases: [trainers, sneakers, boots, slippers, footwear]}
        - {id: schoolwork, text: Schoolwork, points: 4, aliases: [books, homework, paper, school bag, backpack]}
        - {id: carpet, text: Carpet, points: 3, aliases: [rug, mat, floorboards, carpeting, floor tiles]}

    - id: cat-knocks
      question: The cat looks you in the eye and pushes something off the table. What is it?
      answers:
        - {id: drink, text: A drink, points: 44, aliases: [glass, cup, mug, water, coffee, wine]}
        - {id: vase, text: A vase, points: 19, aliases: [flowers, plant, flowerpot, ornament, pot plant]}
        - {id: phone, text: Your phone, points: 11, aliases: [mobile, cell phone, iPhone, tablet, laptop]}
        - {id: pen, text: A pen, points: 9, aliases: [pencil, biro, marker, crayon, felt tip]}
        - {id: plate, text: A plate, points: 6, aliases: [food, bowl, dish, dinner, fork]}
        - {id: remote, text: The remote, points: 4, aliases: [remote control, clicker, zapper, controller, TV remote]}
        - {id: keys, text: Keys, points: 3, aliases: [car keys, keyring, keychain, house key, key fob]}

    - id: password-inspiration
      question: What does a lazy person base their password on?
      answers:
        - {id: birthday, text: Their birthday, points: 32, aliases: [date of birth, birth year, DOB, anniversary, age]}
        - {id: pet, text: A pet, points: 25, aliases: [dog, cat, pet's name, dog's name, puppy]}
        - {id: own-name, text: Their own name, points: 16, aliases: [name, surname, nickname, initials, username]}
        - {id: counting, text: Counting, points: 11, aliases: ["1234", "123456", "123", numbers, qwerty, abc]}
        - {id: word-password, text: The word password, points: 8, aliases: [password, password1, password123, pass, passw0rd]}
        - {id: family, text: Family, points: 5, aliases: [kids, child's name, partner, wife, husband]}

    - id: gadget-fix
      question: Instead of calling a repairer, what do people try on a broken gadget?
      answers:
        - {id: turn-it-off-and-on, text: Turn it off and on, points: 35, aliases: [restart, reboot, reset, unplug it, switch it off]}
        - {id: hit-it, text: Hit it, points: 26, aliases: [bang it, smack it, kick it, shake it, thump it, hammer]}
        - {id: tape-or-glue, text: Tape or glue, points: 15, aliases: [duct tape, superglue, Sellotape, gaffer tape, stick it together]}
        - {id: look-it-up, text: Look it up, points: 10, aliases: [YouTube, Google, read the manual, tutorial, internet]}
        - {id: new-batteries, text: New batteries, points: 5, aliases: [charge it, change the battery, plug it in, recharge]}
        - {id: take-it-apart, text: Take it apart, points: 4, aliases: [screwdriver, open it up, dismantle it, tools]}
        - {id: rice, text: Rice, points: 2, aliases: [bag of rice, dry it out, put it in rice]}

    - id: cosy-night
      question: Besides a blanket, what makes a stormy night in feel cosy?
      answers:
        - {id: hot-drink, text: A hot drink, points: 29, aliases: [hot chocolate, cocoa, tea, coffee, mulled wine]}
        - {id: fire, text: A fire, points: 26, aliases: [fireplace, log fire, heater, wood stove, heating]}
        - {id: film, text: A film, points: 14, aliases: [movie, TV, Netflix, telly, box set]}
        - {id: book, text: A book, points: 9, aliases: [reading, novel, story, magazine]}
        - {id: candles, text: Candles, points: 8, aliases: [candlelight, lamp, fairy lights, lantern]}
        - {id: pyjamas, text: Pyjamas, points: 6, aliases: [pajamas, slippers, socks, dressing gown, robe, PJs]}
        - {id: cuddle, text: A cuddle, points: 5, aliases: [partner, pet, dog, cat, snuggling]}

  # Card 4
  - - id: beeping-thing
      question: Something in the house is beeping. What do you check first?
      answers:
        - {id: smoke-alarm, text: The smoke alarm, points: 53, aliases: [smoke detector, fire alarm, carbon monoxide alarm, detector]}
        - {id: microwave, text: The microwave, points: 14, aliases: [oven, stove, timer, cooker, air fryer]}
        - {id: fridge, text: The fridge, points: 10, aliases: [freezer, refrigerator, fridge door, icebox]}
        - {id: washing-machine, text: The washing machine, points: 8, aliases: [washer, dryer, dishwasher, tumble dryer, laundry]}
        - {id: my-phone, text: My phone, points: 7, aliases: [mobile, cell phone, tablet, computer, iPhone]}
        - {id: alarm-clock, text: The alarm clock, points: 4, aliases: [clock, watch, bedside clock, clock radio, alarm radio]}

    - id: moving-heavy
      question: On moving day, what does nobody want to carry up the stairs?
      answers:
        - {id: sofa, text: The sofa, points: 34, aliases: [couch, settee, sofa bed, sectional, armchair]}
        - {id: piano, text: The piano, points: 21, aliases: [grand piano, upright piano, organ, keyboard, baby grand]}
        - {id: fridge, text: The fridge, points: 16, aliases: [refrigerator, freezer, fridge-freezer, icebox, deep freeze]}
        - {id: bed, text: The bed, points: 12, aliases: [mattress, bed frame, headboard, bunk bed, bed base]}
        - {id: washing-machine, text: The washing machine, points: 7, aliases: [washer, dryer, tumble dryer, washer-dryer, dishwasher]}
        - {id: wardrobe, text: The wardrobe, points: 5, aliases: [dresser, chest of drawers, armoire, cabinet, closet]}
        - {id: books, text: Books, points: 3, aliases: [box of books, bookcase, boxes, bookshelf, bookshelves]}

    - id: bedtime-stall
      question: It's bedtime. What does a child suddenly need?
      answers:
        - {id: drink, text: A drink, points: 43, aliases: [water, milk, glass of water, juice, thirsty]}
        - {id: toilet, text: The toilet, points: 21, aliases: [bathroom, pee, wee, potty, loo, poo]}
        - {id: story, text: A story, points: 15, aliases: [book, bedtime story, one more chapter, reading, lullaby]}
        - {id: snack, text: A snack, points: 9, aliases: [food, hungry, something to eat, cookie, biscuit]}
        - {id: hug, text: A hug, points: 5, aliases: [cuddle, kiss, tucking in, mum, mom]}
        - {id: teddy, text: A teddy, points: 4, aliases: [toy, stuffed animal, blanket, blankie, doll]}

    - id: mirror-alone
      question: Nobody's looking. What do people do in front of the mirror?
      answers:
        - {id: pull-faces, text: Pull faces, points: 25, aliases: [make faces, funny faces, smile, pout, stick tongue out]}
        - {id: pose, text: Pose, points: 21, aliases: [flex, check themselves out, admire themselves, suck in stomach, selfie]}
        - {id: dance, text: Dance, points: 17, aliases: [boogie, twerk, dance moves, wiggle]}
        - {id: sing, text: Sing, points: 13, aliases: [lip sync, karaoke, mime, air guitar]}
        - {id: squeeze-spots, text: Squeeze spots, points: 11, aliases: [pop pimples, pop zits, pick nose, pluck hairs, pick teeth]}
        - {id: talk-to-themselves, text: Talk to themselves, points: 7, aliases: [talk, pep talk, rehearse, practise a speech, affirmations]}

    - id: plant-died
      question: Your houseplant has died. What would it say was the cause?
      answers:
        - {id: thirst, text: Thirst, points: 51, aliases: [no water, not watered, underwatering, dehydration, dried out, forgot to water]}
        - {id: too-much-water, text: Too much water, points: 19, aliases: [overwatering, drowning, root rot, flooded, soggy]}
        - {id: neglect, text: Neglect, points: 10, aliases: [me, ignored, no love, loneliness, bad owner]}
        - {id: not-enough-light, text: Not enough light, points: 9, aliases: [no sun, darkness, shade, no sunlight, lack of light]}
        - {id: cat, text: The cat, points: 4, aliases: [pet, dog, chewed, knocked over, eaten]}
        - {id: heat, text: Heat, points: 2, aliases: [too much sun, sunburn, radiator, too hot, heatwave]}

  # Card 5
  - - id: doorbell-who
      question: The doorbell rings and you aren't expecting anyone. Who's there?
      answers:
        - {id: delivery-driver, text: A delivery driver, points: 33, aliases: [courier, postman, mailman, Amazon, parcel, package]}
        - {id: salesperson, text: A salesperson, points: 22, aliases: [salesman, cold caller, charity collector, canvasser, solicitor]}
        - {id: neighbour, text: A neighbour, points: 17, aliases: [neighbor, next door, lady next door, neighbour's kid]}
        - {id: relative, text: A relative, points: 9, aliases: [mum, mom, in-laws, family, parents, grandma]}
        - {id: preacher, text: A preacher, points: 7, aliases: [Jehovah's Witness, missionary, Mormon, church people, evangelist]}
        - {id: police, text: The police, points: 5, aliases: [cops, officer, detective, policeman, detectives]}
        - {id: friend, text: A friend, points: 4, aliases: [mate, best friend, buddy, pal, boyfriend, girlfriend]}

    - id: grandparents-house
      question: What is there always plenty of at a grandparent's house?
      answers:
        - {id: food, text: Food, points: 49, aliases: [sweets, candy, cookies, biscuits, cake, snacks, treats]}
        - {id: love, text: Love, points: 16, aliases: [hugs, kisses, cuddles, affection, attention]}
        - {id: photos, text: Photos, points: 11, aliases: [pictures, albums, portraits, picture frames]}
        - {id: ornaments, text: Ornaments, points: 7, aliases: [knick-knacks, antiques, figurines, china, doilies, clutter]}
        - {id: tea, text: Tea, points: 6, aliases: [coffee, cups of tea, cuppa, hot drinks]}
        - {id: pills, text: Pills, points: 4, aliases: [medicine, tablets, medication, vitamins]}
        - {id: stories, text: Stories, points: 3, aliases: [advice, memories, tales, wisdom]}

    - id: wash-by-accident
      question: What was still in the pocket when the jeans went through the wash?
      answers:
        - {id: money, text: Money, points: 36, aliases: [coins, cash, change, banknote, dollar bill]}
        - {id: tissue, text: A tissue, points: 26, aliases: [Kleenex, hanky, napkin, paper, receipt]}
        - {id: phone, text: A phone, points: 12, aliases: [mobile, cell phone, iPhone, earbuds, AirPods]}
        - {id: keys, text: Keys, points: 8, aliases: [car key, house key, key fob, keyring]}
        - {id: wallet, text: A wallet, points: 6, aliases: [bank card, credit card, ID, passport, purse]}
        - {id: pen, text: A pen, points: 4, aliases: [biro, marker, crayon, pencil]}
        - {id: gum, text: Gum, points: 3, aliases: [chewing gum, sweets, candy, mints]}

    - id: tv-tech-help
      question: Which gadget do older relatives phone you for help with?
      answers:
        - {id: phone, text: Their phone, points: 38, aliases: [mobile, smartphone, cell phone, iPhone, texting]}
        - {id: computer, text: The computer, points: 25, aliases: [laptop, PC, email, Mac, desktop]}
        - {id: tv, text: The TV, points: 19, aliases: [television, remote, telly, Netflix, DVD player]}
        - {id: tablet, text: The tablet, points: 6, aliases: [iPad, Kindle, e-reader, Android tablet]}
        - {id: printer, text: The printer, points: 5, aliases: [scanner, printing, inkjet, copier, print]}
        - {id: wifi, text: The wifi, points: 4, aliases: [router, internet, modem, broadband, Wi-Fi router]}

    - id: dog-chews
      question: The new puppy has been very quiet. What has it destroyed?
      answers:
        - {id: shoes, text: Shoes, points: 45, aliases: [slippers, trainers, sneakers, boots, sandals]}
        - {id: sofa, text: The sofa, points: 20, aliases: [couch, furniture, chair, table leg, settee]}
        - {id: cushion, text: A cushion, points: 13, aliases: [pillow, bed, blanket, duvet, dog bed]}
        - {id: toilet-paper, text: Toilet paper, points: 7, aliases: [loo roll, tissues, toilet roll, paper, homework]}
        - {id: clothes, text: Clothes, points: 5, aliases: [socks, underwear, laundry, shirt]}
        - {id: toy, text: A toy, points: 4, aliases: [teddy, doll, ball, stuffed animal]}
        - {id: carpet, text: The carpet, points: 3, aliases: [rug, mat, floor, doormat]}

  # Card 6
  - - id: shower-ruin
      question: What ruins a lovely hot shower?
      answers:
        - {id: cold-water, text: Cold water, points: 54, aliases: [running out of hot water, hot water runs out, goes cold, no hot water, boiler breaks, someone flushes, freezing, cold]}
        - {id: interruption, text: An interruption, points: 14, aliases: [knocking, someone walks in, kids, phone rings, doorbell]}
        - {id: no-towel, text: No towel, points: 9, aliases: [forgot the towel, wet towel, damp towel, missing towel, towel]}
        - {id: soap-in-your-eyes, text: Soap in your eyes, points: 7, aliases: [shampoo in eyes, stinging eyes, suds in eyes, soap, shampoo]}
        - {id: spider, text: A spider, points: 6, aliases: [bug, insect, cockroach, creepy-crawly]}
        - {id: weak-pressure, text: Weak pressure, points: 4, aliases: [low pressure, trickle, dribble, water stops, water pressure]}
        - {id: slipping, text: Slipping, points: 2, aliases: [falling, fall over, slippery floor, slip]}

    - id: family-photo
      question: Why does the family photo have to be taken again?
      answers:
        - {id: someone-blinked, text: Someone blinked, points: 47, aliases: [eyes closed, eyes shut, blinking, squinting]}
        - {id: someones-not-smiling, text: Someone's not smiling, points: 15, aliases: [silly face, frowning, pulling faces, bunny ears, crying, frown]}
        - {id: its-blurry, text: It's blurry, points: 13, aliases: [out of focus, someone moved, fuzzy, shaky, sneezed]}
        - {id: someones-missing, text: Someone's missing, points: 9, aliases: [head cut off, out of frame, left out, hidden, not in the shot]}
        - {id: looking-away, text: Looking away, points: 6, aliases: [not looking, wrong way, distracted, head turned]}
        - {id: bad-lighting, text: Bad lighting, points: 3, aliases: [too dark, no flash, red eye, glare, lighting]}
        - {id: photobomb, text: A photobomb, points: 2, aliases: [stranger, dog ran in, thumb, finger over the lens]}

    - id: sunday-sound
      question: Which sound tells you the neighbours are up early on a Sunday?
      answers:
        - {id: lawnmower, text: The lawnmower, points: 45, aliases: [mowing, mower, leaf blower, strimmer, cutting grass]}
        - {id: power-tools, text: Power tools, points: 15, aliases: [drill, hammering, saw, DIY, banging]}
        - {id: music, text: Music, points: 12, aliases: [radio, singing, TV, stereo, piano]}
        - {id: voices, text: Voices, points: 9, aliases: [kids, shouting, talking, arguing, children playing]}
        - {id: dog, text: The dog, points: 8, aliases: [barking, puppy, yapping, howling]}
        - {id: car, text: The car, points: 6, aliases: [engine, car door, motorbike, garage door, horn]}

    - id: after-the-party
      question: The children's party is over. What are you still finding a week later?
      answers:
        - {id: confetti, text: Confetti, points: 31, aliases: [glitter, streamers, sequins, party poppers, silly string]}
        - {id: balloons, text: Balloons, points: 24, aliases: [burst balloons, deflated balloon, balloon bits, helium balloon, popped balloons]}
        - {id: cake, text: Cake, points: 17, aliases: [crumbs, icing, frosting, food, cupcakes, pizza]}
        - {id: sweets, text: Sweets, points: 10, aliases: [candy, lollies, lollipops, chocolate, sweet wrappers]}
        - {id: toys, text: Toys, points: 6, aliases: [party favours, party favors, Lego, party bags, presents]}
        - {id: cups-and-plates, text: Cups and plates, points: 5, aliases: [cups, plates, rubbish, trash, napkins, wrapping paper]}
        - {id: someones-clothes, text: Someone's clothes, points: 3, aliases: [socks, shoe, coat, jacket, party hats]}

    - id: might-come-in-handy
      question: Name something people keep for years in case it comes in handy.
      answers:
        - {id: cables, text: Cables, points: 28, aliases: [chargers, wires, cords, leads, adapters, old phones]}
        - {id: bags-and-boxes, text: Bags and boxes, points: 18, aliases: [plastic bags, carrier bags, boxes, jars, containers]}
        - {id: old-clothes, text: Old clothes, points: 15, aliases: [jeans, shoes, coats, baby clothes, dress]}
        - {id: screws, text: Screws, points: 13, aliases: [nails, tools, nuts and bolts, spare parts, Allen keys, wood]}
        - {id: batteries, text: Batteries, points: 7, aliases: [old batteries, AAs, spare batteries]}
        - {id: paperwork, text: Paperwork, points: 6, aliases: [receipts, manuals, documents, instructions, bills]}
        - {id: keys, text: Keys, points: 4, aliases: [old keys, spare key, padlocks]}

  # Card 7
  - - id: birthday-wrap
      question: Which present is impossible to disguise with wrapping paper?
      answers:
        - {id: bike, text: A bike, points: 38, aliases: [bicycle, scooter, tricycle, skateboard]}
        - {id: ball, text: A ball, points: 20, aliases: [football, basketball, soccer ball, rugby ball]}
        - {id: bottle, text: A bottle, points: 11, aliases: [wine, champagne, whisky, booze]}
        - {id: guitar, text: A guitar, points: 9, aliases: [instrument, violin, ukulele, drum]}
        - {id: pet, text: A pet, points: 7, aliases: [puppy, dog, kitten, cat, pony]}
        - {id: racket, text: A racket, points: 6, aliases: [tennis racquet, bat, golf club, hockey stick]}
        - {id: car, text: A car, points: 4, aliases: [new car, vehicle, truck, motorbike]}

    - id: couch-sick-day
      question: You're at home with a cold. What do you keep within arm's reach?
      answers:
        - {id: tissues, text: Tissues, points: 49, aliases: [Kleenex, hanky, handkerchief, toilet roll, box of tissues]}
        - {id: medicine, text: Medicine, points: 17, aliases: [pills, cough syrup, paracetamol, lozenges, painkillers, Vicks]}
        - {id: drink, text: A drink, points: 12, aliases: [water, tea, juice, honey and lemon, Lemsip]}
        - {id: remote, text: The remote, points: 8, aliases: [TV, remote control, clicker, controller]}
        - {id: my-phone, text: My phone, points: 5, aliases: [mobile, tablet, laptop, cell phone]}
        - {id: soup, text: Soup, points: 4, aliases: [chicken soup, broth, food, snacks]}
        - {id: blanket, text: A blanket, points: 3, aliases: [duvet, quilt, hot water bottle, pillow]}

    - id: house-rule
      question: 'Finish this house rule: "No ___ indoors!"'
      answers:
        - {id: shoes, text: Shoes, points: 30, aliases: [boots, muddy boots, trainers, sneakers, footwear, wellies]}
        - {id: running, text: Running, points: 23, aliases: [racing, chasing, sprinting, jumping, horseplay]}
        - {id: ball-games, text: Ball games, points: 17, aliases: [throwing balls, sports, balls, football, soccer, throwing, playing catch, games]}
        - {id: smoking, text: Smoking, points: 14, aliases: [cigarettes, vaping, cigars, pipes, tobacco]}
        - {id: shouting, text: Shouting, points: 7, aliases: [yelling, screaming, noise, loud voices, swearing]}
        - {id: pets, text: Pets, points: 4, aliases: [dogs, animals, cats, chickens, puppies]}

    - id: garage-no-car
      question: Why won't the car fit in the garage? It's full of...
      answers:
        - {id: boxes, text: Boxes, points: 34, aliases: [junk, clutter, stuff, storage, rubbish, trash]}
        - {id: tools, text: Tools, points: 21, aliases: [workbench, toolbox, ladders, paint cans, DIY gear]}
        - {id: bikes, text: Bikes, points: 16, aliases: [bicycles, scooters, motorbike, cycles, e-bikes]}
        - {id: old-furniture, text: Old furniture, points: 10, aliases: [sofa, couch, chairs, table, mattress]}
        - {id: garden-things, text: Garden things, points: 6, aliases: [lawnmower, mower, wheelbarrow, pots, barbecue]}
        - {id: sports-gear, text: Sports gear, points: 5, aliases: [gym equipment, weights, treadmill, skis, golf clubs]}
        - {id: toys, text: Toys, points: 3, aliases: [games, dolls, Lego, kids' things, playthings]}

    - id: family-group-chat
      question: What clogs up the family group chat?
      answers:
        - {id: photos, text: Photos, points: 32, aliases: [pictures, baby photos, pet pictures, selfies, pics, holiday snaps]}
        - {id: memes, text: Memes, points: 26, aliases: [jokes, GIFs, funny videos, videos, TikToks, emojis]}
        - {id: making-plans, text: Making plans, points: 13, aliases: [plans, dinner plans, what's for dinner, schedules, shopping lists, lifts]}
        - {id: greetings, text: Greetings, points: 10, aliases: [good morning, happy birthday, birthday wishes, congratulations, hello]}
        - {id: arguments, text: Arguments, points: 8, aliases: [politics, drama, fights, bickering, complaints]}
        - {id: gossip, text: Gossip, points: 4, aliases: [news, rumours, updates, links, forwarded messages]}

  # Card 8
  - - id: board-game-end
      question: How does family board game night come to a sudden end?
      answers:
        - {id: argument, text: An argument, points: 37, aliases: [fight, row, shouting, squabble, falling out]}
        - {id: board-gets-flipped, text: The board gets flipped, points: 27, aliases: [table flip, knocked over, throws the pieces, tips the board, flip]}
        - {id: someone-cheats, text: Someone cheats, points: 12, aliases: [cheating, steals from the bank, breaks the rules, peeking, cheat]}
        - {id: someone-storms-off, text: Someone storms off, points: 9, aliases: [tantrum, sore loser, quits, crying, sulking]}
        - {id: bedtime, text: Bedtime, points: 5, aliases: [falls asleep, too late, tired, bored, sleep]}
        - {id: somebody-wins, text: Somebody wins, points: 4, aliases: [victory, checkmate, bankruptcy, winner, game over]}

    - id: alarm-trick
      question: What will get a heavy sleeper out of bed when the alarm can't?
      answers:
        - {id: cold-water, text: Cold water, points: 35, aliases: [bucket of water, ice, splash, wet cloth, water pistol]}
        - {id: breakfast, text: Breakfast, points: 22, aliases: [coffee, bacon, food, smell of cooking, pancakes]}
        - {id: loud-noise, text: A loud noise, points: 14, aliases: [shouting, yelling, music, air horn, banging pans]}
        - {id: good-shake, text: A good shake, points: 9, aliases: [push, poke, kick, tickle, slap]}
        - {id: pulling-the-covers-off, text: Pulling the covers off, points: 6, aliases: [take the blanket, remove the duvet, steal the sheets]}
        - {id: pet-or-child, text: A pet or child, points: 5, aliases: [dog, cat, kids, baby, being licked]}
        - {id: needing-the-toilet, text: Needing the toilet, points: 4, aliases: [pee, bathroom, full bladder, loo]}

    - id: remote-batteries
      question: Which thing at home gets raided for its batteries?
      answers:
        - {id: remote, text: The remote, points: 45, aliases: [remote control, TV remote, clicker, zapper, television remote]}
        - {id: toy, text: A toy, points: 19, aliases: [kids' toys, doll, toy car, robot, teddy]}
        - {id: flashlight, text: A flashlight, points: 11, aliases: [torch, flashlight, lantern, headlamp, bike light, head torch]}
        - {id: clock, text: A clock, points: 9, aliases: [wall clock, alarm clock, timer, watch]}
        - {id: smoke-alarm, text: The smoke alarm, points: 7, aliases: [smoke detector, fire alarm, detector, carbon monoxide alarm]}
        - {id: game-controller, text: A game controller, points: 5, aliases: [Xbox controller, gamepad, mouse, keyboard, controller]}

    - id: leaky-roof
      question: The roof has sprung a leak. What do you hope is not underneath?
      answers:
        - {id: bed, text: The bed, points: 39, aliases: [me, my face, pillow, mattress, my head]}
        - {id: computer, text: The computer, points: 21, aliases: [laptop, PC, console, phone, electronics]}
        - {id: tv, text: The TV, points: 13, aliases: [television, telly, flat screen, TV set]}
        - {id: carpet, text: The carpet, points: 9, aliases: [floor, rug, floorboards, wooden floor]}
        - {id: sofa, text: The sofa, points: 6, aliases: [couch, furniture, settee, armchair, chair]}
        - {id: socket, text: A socket, points: 5, aliases: [outlet, wires, plug, fuse box, power strip]}
        - {id: books, text: Books, points: 3, aliases: [photos, papers, documents, albums, bookshelf]}

    - id: garden-pest
      question: Who has been eating the vegetables in your garden?
      answers:
        - {id: rabbits, text: Rabbits, points: 36, aliases: [bunny, hare, Peter Rabbit, bunnies, wild rabbits]}
        - {id: slugs, text: Slugs, points: 24, aliases: [snails, slugs and snails, molluscs, garden snails]}
        - {id: insects, text: Insects, points: 13, aliases: [bugs, caterpillars, aphids, beetles, worms]}
        - {id: birds, text: Birds, points: 9, aliases: [pigeons, crows, chickens, magpies, sparrows]}
        - {id: deer, text: Deer, points: 7, aliases: [stag, doe, fawn, elk, roe deer]}
        - {id: rodents, text: Rodents, points: 6, aliases: [squirrels, mice, rats, gophers, groundhog]}
        - {id: neighbour, text: The neighbour, points: 2, aliases: [neighbor, next door, thief, kids, people]}

  # Card 9
  - - id: ready-to-leave
      question: Everyone else is in the car. Why is one person still in the house?
      answers:
        - {id: on-the-toilet, text: On the toilet, points: 33, aliases: [bathroom, loo, peeing, restroom, pooping, needs a wee]}
        - {id: still-getting-ready, text: Still getting ready, points: 26, aliases: [makeup, hair, getting dressed, changing, shower, shoes]}
        - {id: looking-for-something, text: Looking for something, points: 21, aliases: [forgot something, keys, phone, wallet, lost something, glasses]}
        - {id: locking-up, text: Locking up, points: 9, aliases: [checking the doors, checking the oven, lights, setting the alarm, windows]}
        - {id: still-asleep, text: Still asleep, points: 4, aliases: [sleeping, overslept, in bed, napping, snoozing]}
        - {id: not-coming, text: Not coming, points: 3, aliases: [doesn't want to go, sulking, sick, grounded, left behind]}

    - id: baby-bag
      question: New parents can't leave the house without what?
      answers:
        - {id: nappies-or-diapers, text: Nappies or diapers, points: 44, aliases: [nappies, diapers, nappy bag, diaper bag, changing bag, Pampers]}
        - {id: baby, text: The baby, points: 18, aliases: [child, kid, newborn, infant]}
        - {id: bottle, text: A bottle, points: 12, aliases: [milk, formula, baby food, snacks]}
        - {id: wipes, text: Wipes, points: 8, aliases: [wet wipes, baby wipes, muslin, burp cloth, tissues]}
        - {id: pram-or-stroller, text: The pram or stroller, points: 7, aliases: [pram, stroller, pushchair, buggy, car seat, carrier]}
        - {id: pacifier, text: A pacifier, points: 6, aliases: [dummy, pacifier, soother, binky, teether, comforter]}

    - id: sneaking-in
      question: You're sneaking in late. What gives you away?
      answers:
        - {id: creaky-floor, text: A creaky floor, points: 31, aliases: [floorboards, stairs, footsteps, squeaky step, shoes]}
        - {id: dog, text: The dog, points: 27, aliases: [barking, pet, cat, puppy]}
        - {id: door, text: The door, points: 20, aliases: [squeaky hinge, slam, creaky door, lock, gate]}
        - {id: keys, text: Keys, points: 7, aliases: [jingling, dropping keys, rattling keys, jangling]}
        - {id: tripping-over, text: Tripping over, points: 6, aliases: [bump into something, knock something over, stub a toe, fall]}
        - {id: lights, text: The lights, points: 4, aliases: [security light, headlights, lamp, light switch, torch]}
        - {id: alarm, text: The alarm, points: 3, aliases: [doorbell camera, security camera, burglar alarm, Ring]}

    - id: housemate-uses
      question: Which of your things would you hate a housemate to use?
      answers:
        - {id: toothbrush, text: Toothbrush, points: 52, aliases: [electric toothbrush, floss, mouthguard, retainer, tooth brush]}
        - {id: clothes, text: Clothes, points: 14, aliases: [underwear, socks, shoes, pants, shirt]}
        - {id: razor, text: Razor, points: 9, aliases: [shaver, trimmer, clippers, tweezers, razor blade]}
        - {id: towel, text: Towel, points: 7, aliases: [flannel, washcloth, loofah, sponge, bath towel]}
        - {id: phone-or-laptop, text: Phone or laptop, points: 6, aliases: [phone, computer, laptop, tablet, console]}
        - {id: bed, text: Bed, points: 4, aliases: [pillow, sheets, blanket, duvet, bedding]}
        - {id: mug, text: Mug, points: 3, aliases: [cup, favourite mug, glass, water bottle, coffee cup]}

    - id: window-watch
      question: What brings the whole street to their windows?
      answers:
        - {id: sirens, text: Sirens, points: 36, aliases: [police, ambulance, fire engine, cops, flashing lights]}
        - {id: argument, text: An argument, points: 20, aliases: [fight, shouting, row, screaming]}
        - {id: crash, text: A crash, points: 13, aliases: [car accident, bang, explosion, loud noise]}
        - {id: fireworks, text: Fireworks, points: 10, aliases: [rockets, firework display, firecrackers, bonfire night]}
        - {id: wild-weather, text: Wild weather, points: 6, aliases: [snow, storm, lightning, hail, rainbow]}
        - {id: parade, text: A parade, points: 5, aliases: [marching band, procession, carnival, music, carnival float]}
        - {id: fire, text: A fire, points: 4, aliases: [smoke, flames, house fire, blaze, burning house]}

  # Card 10
  - - id: sock-mystery
      question: So where do all the missing socks really go?
      answers:
        - {id: washer-or-dryer, text: The washer or dryer, points: 47, aliases: [washing machine, dryer, tumble dryer, laundry, the wash]}
        - {id: under-the-bed, text: Under the bed, points: 15, aliases: [under furniture, behind the sofa, couch, behind the dresser]}
        - {id: another-dimension, text: Another dimension, points: 12, aliases: [black hole, Narnia, space, sock heaven, the void]}
        - {id: pet-has-them, text: The pet has them, points: 9, aliases: [dog, cat, dog's bed, puppy, dog ate them]}
        - {id: inside-other-laundry, text: Inside other laundry, points: 6, aliases: [duvet cover, fitted sheet, trouser leg, pillowcase, sheets]}
        - {id: monsters-take-them, text: Monsters take them, points: 5, aliases: [elves, gremlins, sock monster, aliens, fairies]}

    - id: weekend-diy
      question: Which job around the house has been "next weekend" for a year?
      answers:
        - {id: painting, text: Painting, points: 32, aliases: [decorating, wallpapering, paint the walls, repaint]}
        - {id: big-clear-out, text: A big clear-out, points: 23, aliases: [clean the garage, declutter, attic, tidy the shed, basement]}
        - {id: garden, text: The garden, points: 14, aliases: [mowing, weeding, lawn, yard work, fence, hedge]}
        - {id: fixing-a-leak, text: Fixing a leak, points: 10, aliases: [dripping tap, faucet, plumbing, toilet, sink]}
        - {id: gutters, text: The gutters, points: 7, aliases: [roof, clean the gutters, drainpipes, eavestroughs, clear the gutters]}
        - {id: putting-up-shelves, text: Putting up shelves, points: 5, aliases: [hang pictures, shelf, curtain rail, hang a mirror, shelves]}
        - {id: washing-the-windows, text: Washing the windows, points: 4, aliases: [windows, window cleaning, clean the glass, wash windows]}

    - id: bath-extras
      question: What do you take along for a really long soak in the bath?
      answers:
        - {id: bubbles, text: Bubbles, points: 31, aliases: [bubble bath, bath bomb, salts, oils, soap]}
        - {id: book, text: A book, points: 24, aliases: [magazine, novel, Kindle, something to read]}
        - {id: drink, text: A drink, points: 14, aliases: [wine, tea, champagne, beer, water]}
        - {id: candles, text: Candles, points: 11, aliases: [tea lights, scented candle, incense, candlelight]}
        - {id: phone, text: A phone, points: 9, aliases: [music, tablet, radio, speaker, podcast]}
        - {id: rubber-duck, text: A rubber duck, points: 6, aliases: [duck, toys, ducky, toy boat, bath toy]}
        - {id: towel, text: A towel, points: 3, aliases: [robe, dressing gown, flannel, washcloth, bath mat]}

    - id: wall-hang
      question: Other than pictures, what hangs on a living room wall?
      answers:
        - {id: clock, text: A clock, points: 35, aliases: [wall clock, cuckoo clock, timepiece, grandfather clock]}
        - {id: mirror, text: A mirror, points: 27, aliases: [looking glass, wall mirror, framed mirror, big mirror]}
        - {id: tv, text: The TV, points: 21, aliases: [television, telly, flat screen, screen, big screen]}
        - {id: shelves, text: Shelves, points: 6, aliases: [bookshelf, cabinet, rack, ledge, bookshelves]}
        - {id: lights, text: Lights, points: 4, aliases: [lamp, sconce, fairy lights, candles, wall light]}
        - {id: tapestry, text: A tapestry, points: 3, aliases: [flag, rug, macrame, curtains, banner]}

    - id: lock-out
      question: Oops, you're locked out. How do you get back in?
      answers:
        - {id: through-a-window, text: Through a window, points: 37, aliases: [climb in, break a window, smash the glass, skylight]}
        - {id: spare-key, text: The spare key, points: 25, aliases: [hidden key, key under the mat, extra key, lockbox, key]}
        - {id: locksmith, text: A locksmith, points: 16, aliases: [call a locksmith, landlord, call a professional, building manager]}
        - {id: call-someone, text: Call someone, points: 9, aliases: [family, partner, neighbour, neighbor, knock, ring the bell]}
        - {id: back-door, text: The back door, points: 5, aliases: [garage, side door, cat flap, dog door, side entrance]}
        - {id: force-the-lock, text: Force the lock, points: 4, aliases: [pick the lock, kick the door, credit card, hairpin, crowbar]}
