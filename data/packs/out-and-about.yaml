name: Out and About
credit: Written for Tailgate. Points are model-written estimates; nobody was surveyed.

face_off:
  - id: plane-neighbour
    question: Eleven hours on a plane. What do you pray the next passenger won't do?
    answers:
      - {id: talk, text: Talk, points: 27, aliases: [chat, talk to me, chatter, tell their life story, be loud, talk too much]}
      - {id: snore, text: Snore, points: 21, aliases: [sleep on me, fall asleep, drool, lean on me, sleep, snore loudly]}
      - {id: smell, text: Smell, points: 17, aliases: [fart, stink, body odour, pass gas, bad breath, smell bad]}
      - {id: be-sick, text: Be sick, points: 11, aliases: [throw up, vomit, cough, sneeze, puke]}
      - {id: hog-the-space, text: Hog the space, points: 8, aliases: [take the armrest, spread out, elbow me, recline, manspread]}
      - {id: take-off-their-shoes, text: Take off their shoes, points: 6, aliases: [bare feet, remove socks, feet up, clip toenails]}
      - {id: cry, text: Cry, points: 4, aliases: [scream, bring a baby, panic, wail]}
      - {id: keep-getting-up, text: Keep getting up, points: 3, aliases: [go to the toilet, climb over me, bathroom trips, fidget]}

  - id: teacher-leaves
    question: The teacher steps out for two minutes. What does the class do?
    answers:
      - {id: talk, text: Talk, points: 36, aliases: [chat, shout, make noise, gossip, scream, laugh, get loud]}
      - {id: throw-things, text: Throw things, points: 19, aliases: [paper planes, paper balls, spitballs, paper airplanes, throw paper]}
      - {id: go-wild, text: Go wild, points: 14, aliases: [run around, mess about, dance, party, chaos, play, stand on desks, go crazy, fight, misbehave]}
      - {id: get-their-phones-out, text: Get their phones out, points: 12, aliases: [phones, text, TikTok, scroll, selfies, play on phones]}
      - {id: copy-answers, text: Copy answers, points: 7, aliases: [cheat, share answers, look at the answer key, peek]}
      - {id: draw-on-the-board, text: Draw on the board, points: 4, aliases: [write on the board, doodle, whiteboard, graffiti, draw]}
      - {id: keep-working, text: Keep working, points: 2, aliases: [study, behave, sit quietly, nothing, read]}

  - id: video-call-oops
    question: Name something embarrassing that can happen on a work video call.
    answers:
      - {id: caught-half-dressed, text: Caught half dressed, points: 29, aliases: [no pants, no trousers, underwear, pyjamas, pajamas, naked, undressed, not wearing pants, not dressed]}
      - {id: mic-is-on, text: The mic is on, points: 24, aliases: [not muted, forgot to mute, unmuted, overheard, hot mic]}
      - {id: someone-walks-in, text: Someone walks in, points: 16, aliases: [kids interrupt, child, partner, family in the background, mum]}
      - {id: bad-manners, text: Bad manners, points: 9, aliases: [rude noise, fart, burp, toilet flush, pass gas, picking your nose]}
      - {id: pet-appears, text: A pet appears, points: 7, aliases: [cat, dog, barking, cat on the keyboard, pet, cat walks by]}
      - {id: sharing-the-wrong-thing, text: Sharing the wrong thing, points: 5, aliases: [screen share, wrong tab, private message, browser history]}
      - {id: falling-asleep, text: Falling asleep, points: 4, aliases: [dozing off, yawning, snoring, napping]}
      - {id: tech-trouble, text: Tech trouble, points: 3, aliases: [screen freezes, frozen, stuck on mute, filter, bad connection, freezing]}

  - id: beach-comes-home
    question: What comes home from the beach with you, whether you like it or not?
    answers:
      - {id: sand, text: Sand, points: 58, aliases: [grit, sandy feet, sand in shoes, dirt, sand everywhere, grains]}
      - {id: sunburn, text: Sunburn, points: 19, aliases: [tan, tan lines, burn, red skin, freckles]}
      - {id: shells, text: Shells, points: 7, aliases: [seashells, pebbles, rocks, stones, driftwood]}
      - {id: wet-things, text: Wet things, points: 5, aliases: [wet towels, wet swimsuit, damp clothes, laundry, water]}
      - {id: salt, text: Salt, points: 4, aliases: [salty hair, sea smell, salty skin, tangled hair, salt water]}
      - {id: seaweed, text: Seaweed, points: 3, aliases: [kelp, algae, sea grass, weed]}
      - {id: crab, text: A crab, points: 2, aliases: [hermit crab, bugs, sand fleas, sea creature, critters]}

  - id: backseat-cry
    question: Twenty minutes into the road trip, what do you hear from the back seat?
    answers:
      - {id: are-we-there-yet, text: Are we there yet, points: 46, aliases: [how much longer, how far, are we nearly there, when will we get there, when do we arrive]}
      - {id: i-need-the-toilet, text: I need the toilet, points: 21, aliases: [pee, wee, bathroom, loo, potty, restroom, I need to pee]}
      - {id: im-hungry, text: I'm hungry, points: 10, aliases: [snacks, food, I'm thirsty, can we eat, thirsty]}
      - {id: fighting, text: Fighting, points: 8, aliases: [arguing, he's touching me, squabbling, screaming, crying]}
      - {id: im-bored, text: I'm bored, points: 5, aliases: [boring, whining, complaining, moaning, bored]}
      - {id: i-feel-sick, text: I feel sick, points: 4, aliases: [carsick, vomiting, throwing up, retching, nausea]}
      - {id: snoring, text: Snoring, points: 3, aliases: [sleeping, silence, nothing, snores, asleep]}

  - id: hotel-first
    question: You've just opened the door of your hotel room. What do you check out first?
    answers:
      - {id: bed, text: The bed, points: 38, aliases: [mattress, pillows, sheets, bed bugs, jump on the bed]}
      - {id: bathroom, text: The bathroom, points: 26, aliases: [shower, toilet, bath, toiletries, towels]}
      - {id: view, text: The view, points: 17, aliases: [window, balcony, curtains, scenery, outside]}
      - {id: minibar, text: The minibar, points: 7, aliases: [fridge, snacks, kettle, coffee maker, freebies, coffee]}
      - {id: how-clean-it-is, text: How clean it is, points: 4, aliases: [cleanliness, smell, dirt, stains, bugs]}
      - {id: tv, text: The TV, points: 3, aliases: [television, channels, remote, telly]}
      - {id: wifi, text: The wifi, points: 2, aliases: [internet, wifi password, signal, sockets, plugs]}

  - id: interview-sink
    question: How could you lose the job in the first minute of the interview?
    answers:
      - {id: turn-up-late, text: Turn up late, points: 30, aliases: [late, tardy, oversleep, miss the start, no show]}
      - {id: dress-badly, text: Dress badly, points: 19, aliases: [pyjamas, scruffy, wrong clothes, no pants, flip-flops, messy, wear pajamas, dress wrong]}
      - {id: be-rude, text: Be rude, points: 16, aliases: [insult the boss, swear, curse, bad attitude, refuse to shake hands, insult them]}
      - {id: use-your-phone, text: Use your phone, points: 9, aliases: [take a call, text, phone rings, scroll, answer your phone]}
      - {id: smell-awful, text: Smell awful, points: 7, aliases: [fart, body odour, burp, bad breath, stink]}
      - {id: arrive-drunk, text: Arrive drunk, points: 6, aliases: [drunk, hungover, drinking, tipsy, alcohol]}
      - {id: get-the-name-wrong, text: Get the name wrong, points: 5, aliases: [wrong company, forget their name, wrong name, no research, forget the company]}
      - {id: tell-a-lie, text: Tell a lie, points: 3, aliases: [lie, fake CV, fake resume, fib, lying]}

  - id: school-day-best
    question: Which part of the school day did everybody look forward to?
    answers:
      - {id: break-time, text: Break time, points: 35, aliases: [recess, playtime, break, playground, morning tea]}
      - {id: lunch, text: Lunch, points: 28, aliases: [lunchtime, dinner time, school dinner, cafeteria, snack time]}
      - {id: home-time, text: Home time, points: 22, aliases: [the last bell, going home, end of the day, dismissal, leaving]}
      - {id: pe, text: PE, points: 7, aliases: [gym, sports, games, physical education, swimming]}
      - {id: art, text: Art, points: 3, aliases: [drawing, painting, crafts, art class, arts and crafts]}
      - {id: music, text: Music, points: 2, aliases: [singing, band, choir, drama, choir practice]}

  - id: tourist-giveaway
    question: How can the locals tell you're a tourist?
    answers:
      - {id: taking-photos, text: Taking photos, points: 28, aliases: [camera, selfies, selfie stick, pictures, photographing everything]}
      - {id: clothes, text: Your clothes, points: 23, aliases: [socks and sandals, hat, shorts, Hawaiian shirt, outfit, souvenir shirt, how you dress]}
      - {id: accent, text: Your accent, points: 17, aliases: [language, the way you talk, phrase book, mispronouncing, voice, don't speak the language]}
      - {id: looking-lost, text: Looking lost, points: 15, aliases: [map, asking directions, guidebook, Google Maps, confused, lost]}
      - {id: bag, text: Your bag, points: 6, aliases: [backpack, bum bag, fanny pack, suitcase, luggage]}
      - {id: sunburn, text: Sunburn, points: 4, aliases: [pale skin, red face, tan lines, burnt, tan]}
      - {id: gawping, text: Gawping, points: 3, aliases: [staring, looking up, walking slowly, pointing, looking around]}

  - id: tent-night
    question: Why did nobody in the tent get any sleep?
    answers:
      - {id: snoring, text: Snoring, points: 27, aliases: [snorer, someone snored, dad's snores, sleep talking, loud sleeper]}
      - {id: weather, text: The weather, points: 22, aliases: [rain, storm, wind, thunder, leak, flooding, too hot]}
      - {id: animal-noises, text: Animal noises, points: 16, aliases: [bear, animals, owls, wolves, rustling, strange noises]}
      - {id: bugs, text: Bugs, points: 13, aliases: [mosquitoes, insects, spiders, midges, ants]}
      - {id: cold, text: The cold, points: 7, aliases: [freezing, too cold, chilly, frost, ice]}
      - {id: it-was-uncomfortable, text: It was uncomfortable, points: 6, aliases: [hard ground, uncomfortable, rocks, flat air bed, lumpy, no room, rocky ground, too small, cramped]}
      - {id: ghost-stories, text: Ghost stories, points: 4, aliases: [scared, scary stories, talking, giggling, afraid]}
      - {id: someone-farted, text: Someone farted, points: 2, aliases: [smell, beans, gas, smelly feet, farting]}

fast_money:
  # Card 1
  - - id: airport-forgot
      question: You reach the airport and your stomach drops. What's still at home?
      answers:
        - {id: passport, text: Passport, points: 63, aliases: [ID, visa, travel documents, licence, papers]}
        - {id: tickets, text: Tickets, points: 11, aliases: [boarding pass, plane ticket, booking, flight ticket, reservation]}
        - {id: phone, text: Phone, points: 8, aliases: [mobile, cell phone, charger, iPhone, smartphone]}
        - {id: wallet, text: Wallet, points: 7, aliases: [money, purse, credit card, cash, card]}
        - {id: suitcase, text: Suitcase, points: 5, aliases: [luggage, bag, clothes, baggage, bags]}
        - {id: child, text: A child, points: 3, aliases: [Kevin, kid, son, baby, daughter]}

    - id: meeting-secretly
      question: What are people really doing during a long meeting?
      answers:
        - {id: daydreaming, text: Daydreaming, points: 28, aliases: [zoning out, thinking about lunch, staring, planning dinner, mind wandering, thinking]}
        - {id: on-their-phone, text: On their phone, points: 26, aliases: [texting, scrolling, social media, games, messaging]}
        - {id: doodling, text: Doodling, points: 18, aliases: [drawing, scribbling, sketching, doodles, writing notes]}
        - {id: dozing, text: Dozing, points: 14, aliases: [sleeping, napping, yawning, nodding off, asleep]}
        - {id: other-work, text: Other work, points: 5, aliases: [emails, catching up, multitasking, email, working]}
        - {id: watching-the-clock, text: Watching the clock, points: 4, aliases: [checking the time, counting minutes, clock watching, clock, waiting]}
        - {id: shopping-online, text: Shopping online, points: 2, aliases: [shopping, Amazon, browsing, buying things]}

    - id: school-bag-bottom
      question: It's the last day of term. What's at the bottom of the school bag?
      answers:
        - {id: old-food, text: Old food, points: 39, aliases: [sandwich, banana, apple, crumbs, lunch, mouldy fruit]}
        - {id: crumpled-paper, text: Crumpled paper, points: 26, aliases: [homework, letter home, permission slip, worksheets, notes]}
        - {id: pens-and-pencils, text: Pens and pencils, points: 16, aliases: [pencil, pen, crayons, eraser, shavings, ruler]}
        - {id: wrappers, text: Wrappers, points: 7, aliases: [rubbish, trash, gum, tissues, crisp packets, litter]}
        - {id: book, text: A book, points: 4, aliases: [library book, textbook, notebook, exercise book]}
        - {id: gym-kit, text: Gym kit, points: 3, aliases: [socks, PE kit, gym clothes, shorts, trainers]}

    - id: traffic-jam
      question: The traffic hasn't moved in an hour. How do you keep sane?
      answers:
        - {id: listen-to-something, text: Listen to something, points: 42, aliases: [music, radio, podcast, audiobook, playlist]}
        - {id: sing, text: Sing, points: 18, aliases: [karaoke, sing along, dance, hum, singing]}
        - {id: use-your-phone, text: Use your phone, points: 14, aliases: [call someone, text, scroll, social media, videos]}
        - {id: play-a-game, text: Play a game, points: 8, aliases: [I spy, car games, count cars, twenty questions, puzzles]}
        - {id: let-off-steam, text: Let off steam, points: 6, aliases: [scream, honk, swear, shout, beep the horn]}
        - {id: snack, text: Snack, points: 4, aliases: [eat, drink, food, coffee, sweets]}
        - {id: breathe-deeply, text: Breathe deeply, points: 3, aliases: [meditate, nap, pray, relax, deep breaths, sleep]}

    - id: gift-shop
      question: Name a souvenir that proves you went somewhere.
      answers:
        - {id: fridge-magnet, text: Fridge magnet, points: 31, aliases: [magnet, refrigerator magnet, magnets, souvenir magnet, fridge sticker]}
        - {id: t-shirt, text: T-shirt, points: 20, aliases: [shirt, hat, hoodie, cap, clothes]}
        - {id: keyring, text: Keyring, points: 15, aliases: [keychain, key fob, key tag, key holder, lanyard]}
        - {id: postcard, text: Postcard, points: 12, aliases: [photo, picture, card, stamp, selfie]}
        - {id: mug-or-glass, text: Mug or glass, points: 8, aliases: [mug, cup, shot glass, glass, spoon, tumbler]}
        - {id: snow-globe, text: Snow globe, points: 6, aliases: [snow dome, ornament, figurine, statue, miniature]}
        - {id: shells, text: Shells, points: 2, aliases: [sand, rock, seashell, pebble]}

  # Card 2
  - - id: lift-awkward
      question: You're sharing an elevator with one stranger. Where do you look?
      answers:
        - {id: at-the-floor, text: At the floor, points: 37, aliases: [down, feet, shoes, ground, carpet]}
        - {id: at-your-phone, text: At your phone, points: 27, aliases: [mobile, screen, cell phone, watch, smartphone]}
        - {id: at-the-numbers, text: At the numbers, points: 15, aliases: [buttons, display, floor numbers, panel, floor indicator]}
        - {id: at-the-doors, text: At the doors, points: 10, aliases: [straight ahead, forward, door, wall, ahead]}
        - {id: at-the-ceiling, text: At the ceiling, points: 5, aliases: [up, lights, roof, upwards, light]}
        - {id: in-the-mirror, text: In the mirror, points: 2, aliases: [reflection, myself, mirror, own reflection]}
        - {id: at-the-stranger, text: At the stranger, points: 1, aliases: [them, their eyes, their face, person]}

    - id: job-kids-want
      question: Ask a five-year-old what they'll be when they grow up. What do you hear?
      answers:
        - {id: firefighter, text: Firefighter, points: 24, aliases: [fireman, firewoman, fire engine driver, fire chief, firey]}
        - {id: astronaut, text: Astronaut, points: 19, aliases: [spaceman, spacewoman, rocket pilot, cosmonaut, space explorer]}
        - {id: doctor-or-vet, text: Doctor or vet, points: 16, aliases: [doctor, nurse, surgeon, vet, veterinarian, dentist]}
        - {id: police-officer, text: Police officer, points: 12, aliases: [policeman, cop, policewoman, detective, sheriff]}
        - {id: princess, text: Princess, points: 9, aliases: [queen, king, prince, fairy, mermaid]}
        - {id: superhero, text: Superhero, points: 7, aliases: [Spider-Man, Batman, Superman, hero, Wonder Woman]}
        - {id: teacher, text: Teacher, points: 6, aliases: [schoolteacher, head teacher, professor, teach]}
        - {id: sports-star, text: Sports star, points: 4, aliases: [footballer, athlete, soccer player, football player, basketball player]}

    - id: office-vanish
      question: Which item keeps disappearing from your desk at work?
      answers:
        - {id: pens, text: Pens, points: 57, aliases: [pencil, biro, marker, highlighter, ballpoint]}
        - {id: stapler, text: The stapler, points: 17, aliases: [staples, hole punch, staple remover, staple gun]}
        - {id: snacks, text: Snacks, points: 7, aliases: [food, sweets, candy, lunch, biscuits]}
        - {id: scissors-or-tape, text: Scissors or tape, points: 5, aliases: [scissors, tape, Sellotape, ruler, sticky tape]}
        - {id: mug, text: A mug, points: 4, aliases: [cup, coffee cup, water bottle, glass]}
        - {id: charger, text: A charger, points: 3, aliases: [cable, phone charger, lead, USB cable]}
        - {id: sticky-notes, text: Sticky notes, points: 3, aliases: [Post-its, paper, notepad, paper clips, notes]}

    - id: theme-park-lose
      question: What flies off people on a roller coaster?
      answers:
        - {id: hats, text: Hats, points: 43, aliases: [cap, baseball cap, beanie, sun hat, visor]}
        - {id: glasses, text: Glasses, points: 21, aliases: [sunglasses, specs, shades, spectacles, goggles]}
        - {id: phones, text: Phones, points: 14, aliases: [mobile, cell phone, camera, iPhone, smartphone]}
        - {id: wigs, text: Wigs, points: 7, aliases: [toupee, hairpiece, hair, extensions, false hair]}
        - {id: shoes, text: Shoes, points: 5, aliases: [flip-flops, sandals, trainers, sneakers]}
        - {id: loose-change, text: Loose change, points: 4, aliases: [coins, money, wallet, keys, cash]}
        - {id: lunch, text: Their lunch, points: 3, aliases: [vomit, sick, puke, barf]}

    - id: park-bench
      question: Sit on a park bench for ten minutes. Who is sure to go past?
      answers:
        - {id: dog-walker, text: A dog walker, points: 39, aliases: [dog, dog owner, man with a dog, puppy, someone walking a dog]}
        - {id: jogger, text: A jogger, points: 30, aliases: [runner, someone running, athlete, power walker, sprinter]}
        - {id: parent-with-a-pram, text: A parent with a pram, points: 10, aliases: [mum, mom, stroller, pushchair, baby, family]}
        - {id: cyclist, text: A cyclist, points: 7, aliases: [bike, bicycle, biker, skateboarder, scooter]}
        - {id: children, text: Children, points: 5, aliases: [kids, toddler, teenagers, schoolchildren, boy, girl]}
        - {id: older-couple, text: An older couple, points: 4, aliases: [old man, old lady, couple, pensioner, senior]}
        - {id: pigeon, text: A pigeon, points: 2, aliases: [bird, duck, goose, seagull, crow]}

  # Card 3
  - - id: lifeguard-whistle
      question: Why is the lifeguard blowing the whistle at you?
      answers:
        - {id: running, text: Running, points: 45, aliases: [ran, sprinting, running by the pool, racing, run, no running]}
        - {id: diving, text: Diving, points: 17, aliases: [jumping in, bombing, cannonball, backflip, jumping]}
        - {id: swimming-too-far-out, text: Swimming too far out, points: 12, aliases: [too deep, deep end, outside the flags, rip current, too far, swimming too far, drowning]}
        - {id: rough-play, text: Rough play, points: 9, aliases: [splashing, pushing, dunking, horseplay, fighting, splashing people]}
        - {id: shark, text: A shark, points: 7, aliases: [jellyfish, danger, fin, crocodile, shark attack]}
        - {id: peeing-in-the-pool, text: Peeing in the pool, points: 4, aliases: [peeing, weeing, urinating, pee]}
        - {id: lost-swimsuit, text: Lost swimsuit, points: 2, aliases: [naked, trunks fell off, no swimsuit, skinny dipping]}

    - id: exam-blank
      question: You turn over the exam paper and know nothing. What now?
      answers:
        - {id: guess, text: Guess, points: 34, aliases: [make it up, wing it, pick C, bluff, write anything, guess everything]}
        - {id: panic, text: Panic, points: 21, aliases: [sweat, freak out, freeze, hyperventilate, scream]}
        - {id: cry, text: Cry, points: 15, aliases: [sob, weep, tears, break down]}
        - {id: cheat, text: Cheat, points: 12, aliases: [copy, peek, look at my neighbour, crib notes, look at someone's paper]}
        - {id: pray, text: Pray, points: 6, aliases: [hope, beg, ask God, say a prayer]}
        - {id: walk-out, text: Walk out, points: 5, aliases: [leave, give up, fake illness, hand it in blank, quit, fail, skip it]}
        - {id: doodle, text: Doodle, points: 3, aliases: [draw, nap, sleep, write my name, scribble]}

    - id: cinema-pest
      question: What is the person behind you at the cinema doing wrong?
      answers:
        - {id: kicking-your-seat, text: Kicking your seat, points: 37, aliases: [kicking, feet on the seat, knees in my back, feet up, pushing my chair]}
        - {id: talking, text: Talking, points: 33, aliases: [chatting, whispering, spoilers, commentary, laughing loudly]}
        - {id: eating-loudly, text: Eating loudly, points: 14, aliases: [chewing, crunching, rustling, slurping, wrappers, eating]}
        - {id: using-their-phone, text: Using their phone, points: 8, aliases: [texting, phone ringing, calling, filming, phone]}
        - {id: throwing-popcorn, text: Throwing popcorn, points: 3, aliases: [throwing food, spilling a drink, dropping popcorn, throwing things]}
        - {id: snoring, text: Snoring, points: 2, aliases: [sleeping, coughing, sneezing, asleep]}

    - id: night-shift
      question: Who is hard at work while the rest of town sleeps?
      answers:
        - {id: doctors-and-nurses, text: Doctors and nurses, points: 29, aliases: [doctor, nurse, paramedic, hospital staff, surgeon, midwife]}
        - {id: police, text: Police, points: 22, aliases: [cop, police officer, policeman, policewoman, sheriff]}
        - {id: security-guards, text: Security guards, points: 15, aliases: [night watchman, guard, bouncer, watchman, doorman]}
        - {id: bakers, text: Bakers, points: 12, aliases: [bakery, bread maker, pastry chef, doughnut maker, cook]}
        - {id: drivers, text: Drivers, points: 7, aliases: [truck driver, lorry driver, taxi driver, trucker, delivery driver, milkman]}
        - {id: cleaners, text: Cleaners, points: 6, aliases: [janitor, street sweeper, bin men, garbage collector, custodian]}
        - {id: firefighters, text: Firefighters, points: 4, aliases: [fireman, firewoman, fire brigade, fire department, fire crew]}
        - {id: burglars, text: Burglars, points: 2, aliases: [thief, robber, criminal, cat burglar, crook]}

    - id: hike-regret
      question: Halfway up the mountain, what do you wish you had brought?
      answers:
        - {id: water, text: Water, points: 44, aliases: [drink, water bottle, flask, more water, bottle]}
        - {id: snacks, text: Snacks, points: 16, aliases: [food, lunch, chocolate, sandwich, trail mix]}
        - {id: better-shoes, text: Better shoes, points: 13, aliases: [boots, hiking boots, socks, trainers, walking boots]}
        - {id: coat, text: A coat, points: 10, aliases: [jacket, raincoat, warm clothes, jumper, gloves]}
        - {id: map, text: A map, points: 5, aliases: [compass, GPS, guide, phone, directions]}
        - {id: walking-stick, text: A walking stick, points: 4, aliases: [poles, rope, hiking poles, trekking poles]}
        - {id: helicopter, text: A helicopter, points: 3, aliases: [cable car, car, ski lift, donkey, lift]}
        - {id: sunscreen, text: Sunscreen, points: 2, aliases: [sun cream, hat, sunblock, sun lotion]}

  # Card 4
  - - id: landmark-pose
      question: Which landmark has been in the most tourist photos?
      answers:
        - {id: eiffel-tower, text: The Eiffel Tower, points: 46, aliases: [Eiffel, Tour Eiffel, Paris, Paris tower, Iron Lady]}
        - {id: statue-of-liberty, text: The Statue of Liberty, points: 16, aliases: [Lady Liberty, Liberty, New York, Liberty statue, Liberty Island]}
        - {id: big-ben, text: Big Ben, points: 10, aliases: [Elizabeth Tower, Houses of Parliament, London, Westminster, clock tower]}
        - {id: tower-of-pisa, text: The Tower of Pisa, points: 8, aliases: [Leaning Tower, Pisa, Leaning Tower of Pisa, Pisa tower]}
        - {id: pyramids, text: The Pyramids, points: 6, aliases: [Giza, Sphinx, Great Pyramid, Egypt]}
        - {id: taj-mahal, text: The Taj Mahal, points: 4, aliases: [Taj, Agra, Tajmahal, India]}
        - {id: great-wall, text: The Great Wall, points: 3, aliases: [Great Wall of China, China wall, Chinese wall, China]}
        - {id: disneys-castle, text: Disney's castle, points: 2, aliases: [Disneyland, Disney World, Cinderella Castle, Disney]}

    - id: driving-test
      question: Name a sure way to fail your driving test.
      answers:
        - {id: crash, text: Crash, points: 39, aliases: [hit a car, accident, hit something, hit the kerb, hit the curb, collision]}
        - {id: run-a-red-light, text: Run a red light, points: 20, aliases: [miss a stop sign, jump the lights, ignore signs, not stopping, red light, stop sign]}
        - {id: speed, text: Speed, points: 15, aliases: [too fast, speeding, racing, break the limit, drive fast]}
        - {id: hit-a-pedestrian, text: Hit a pedestrian, points: 9, aliases: [run someone over, knock down a cyclist, hit a person, pedestrian, hit someone]}
        - {id: botch-the-parking, text: Botch the parking, points: 6, aliases: [parallel parking, bad parking, reversing, parking]}
        - {id: forget-your-seat-belt, text: Forget your seat belt, points: 4, aliases: [no seat belt, seat belt, unbuckled, no belt]}
        - {id: forget-to-signal, text: Forget to signal, points: 3, aliases: [no indicator, no blinker, not checking mirrors, signal, indicators]}

    - id: queue-long
      question: Where do you always end up in the slowest queue?
      answers:
        - {id: supermarket, text: The supermarket, points: 42, aliases: [grocery store, checkout, shop, store, till]}
        - {id: airport, text: The airport, points: 17, aliases: [security, passport control, check-in, customs, immigration]}
        - {id: bank, text: The bank, points: 11, aliases: [ATM, cash machine, teller, cashpoint]}
        - {id: post-office, text: The post office, points: 9, aliases: [mail office, parcel counter, postal counter, post, mailing a parcel]}
        - {id: government-office, text: A government office, points: 7, aliases: [DMV, licence office, town hall, tax office, passport office]}
        - {id: theme-park, text: A theme park, points: 5, aliases: [Disneyland, rides, amusement park, Disney]}
        - {id: toilets, text: The toilets, points: 4, aliases: [bathroom, restroom, loo, ladies, washroom]}
        - {id: fast-food, text: Fast food, points: 3, aliases: [drive-through, McDonald's, coffee shop, cafe]}

    - id: teacher-gift
      question: What does a teacher get thirty of at the end of the year?
      answers:
        - {id: mugs, text: Mugs, points: 31, aliases: [cups, coffee mug, best teacher mug, tumblers, tea cups]}
        - {id: chocolates, text: Chocolates, points: 24, aliases: [sweets, candy, cookies, box of chocolates, biscuits]}
        - {id: cards, text: Cards, points: 18, aliases: [thank-you notes, letters, drawings, thank-yous, thank-you cards]}
        - {id: apples, text: Apples, points: 12, aliases: [fruit, red apples, shiny apples, green apples]}
        - {id: candles, text: Candles, points: 5, aliases: [soap, bath sets, hand cream, lotion]}
        - {id: flowers, text: Flowers, points: 4, aliases: [plants, bouquets, roses, pot plants]}
        - {id: gift-vouchers, text: Gift vouchers, points: 3, aliases: [gift cards, vouchers, money, coupons]}

    - id: cruise-worry
      question: What worries a first-time cruise passenger?
      answers:
        - {id: sinking, text: Sinking, points: 41, aliases: [iceberg, Titanic, shipwreck, capsizing, drowning]}
        - {id: seasickness, text: Seasickness, points: 33, aliases: [nausea, motion sickness, throwing up, being sick, sick]}
        - {id: falling-overboard, text: Falling overboard, points: 8, aliases: [going over the side, man overboard, falling in, overboard]}
        - {id: storms, text: Storms, points: 6, aliases: [bad weather, big waves, rough seas, hurricane]}
        - {id: catching-a-bug, text: Catching a bug, points: 4, aliases: [norovirus, food poisoning, virus, illness, disease]}
        - {id: being-left-behind, text: Being left behind, points: 3, aliases: [missing the ship, getting lost, stranded, missing the boat]}
        - {id: pirates, text: Pirates, points: 2, aliases: [hijacking, sharks, kidnapping, being attacked]}

  # Card 5
  - - id: boss-away
      question: The boss is away all week. What changes at work?
      answers:
        - {id: less-gets-done, text: Less gets done, points: 34, aliases: [slacking, no work, lazy, productivity drops, nothing gets done]}
        - {id: shorter-days, text: Shorter days, points: 23, aliases: [leave early, arrive late, go home early, stay home]}
        - {id: everyone-relaxes, text: Everyone relaxes, points: 16, aliases: [less stress, happier, mood, calm, peace, relax]}
        - {id: longer-breaks, text: Longer breaks, points: 11, aliases: [long lunch, more coffee breaks, naps, breaks]}
        - {id: more-chatting, text: More chatting, points: 7, aliases: [gossip, noise, music, party, fun]}
        - {id: casual-clothes, text: Casual clothes, points: 3, aliases: [dress code, jeans, dress down, casual]}
        - {id: more-gets-done, text: More gets done, points: 2, aliases: [productivity rises, more work, fewer meetings, efficiency]}

    - id: bus-seat
      question: Who would you give up your bus seat for?
      answers:
        - {id: older-person, text: An older person, points: 49, aliases: [elderly, old lady, senior, pensioner, grandma, old man]}
        - {id: pregnant-woman, text: A pregnant woman, points: 33, aliases: [pregnant, expectant mother, mum-to-be, pregnant lady, expecting]}
        - {id: disabled-person, text: A disabled person, points: 9, aliases: [someone on crutches, injured, blind person, wheelchair user, disabled]}
        - {id: parent-with-a-baby, text: A parent with a baby, points: 4, aliases: [mother, child, kid, mum with a pram, baby]}
        - {id: someone-attractive, text: Someone attractive, points: 2, aliases: [my crush, a celebrity, cute stranger, good-looking person]}

    - id: playground-queue
      question: Which bit of the playground do children race to first?
      answers:
        - {id: swings, text: The swings, points: 47, aliases: [swing set, tyre swing, tire swing, rope swing, swinging, baby swing]}
        - {id: slide, text: The slide, points: 32, aliases: [slippery dip, chute, tube slide, slippery slide, sliding]}
        - {id: climbing-frame, text: The climbing frame, points: 10, aliases: [monkey bars, jungle gym, climbing wall, bars]}
        - {id: roundabout, text: The roundabout, points: 4, aliases: [merry-go-round, carousel, spinner, whirligig, spinning thing]}
        - {id: seesaw, text: The seesaw, points: 3, aliases: [teeter-totter, teeterboard, rocker, teeter]}
        - {id: sandpit, text: The sandpit, points: 2, aliases: [sandbox, sand, sand tray, sand area]}

    - id: suitcase-shut
      question: Your suitcase won't shut. What do you try?
      answers:
        - {id: sit-on-it, text: Sit on it, points: 56, aliases: [stand on it, kneel on it, jump on it, squash it, push down, push harder, force it]}
        - {id: take-things-out, text: Take things out, points: 22, aliases: [remove clothes, unpack, leave something, pack less, take stuff out]}
        - {id: repack, text: Repack, points: 8, aliases: [roll the clothes, rearrange, refold, vacuum bags, reorganise]}
        - {id: get-another-bag, text: Get another bag, points: 5, aliases: [bigger suitcase, second bag, carry-on, another suitcase]}
        - {id: wear-the-extra, text: Wear the extra, points: 4, aliases: [wear more clothes, put on layers, wear my coat, wear it]}
        - {id: strap-it-shut, text: Strap it shut, points: 2, aliases: [tape, belt, rope, force the zip, bungee cord]}

    - id: rear-view-mirror
      question: What do you hate to see in your rear-view mirror?
      answers:
        - {id: police, text: The police, points: 62, aliases: [cops, flashing lights, blue lights, police car, sirens]}
        - {id: tailgater, text: A tailgater, points: 13, aliases: [car too close, truck, lorry, speeding car]}
        - {id: bright-headlights, text: Bright headlights, points: 6, aliases: [high beams, full beam, glare, lights, dazzle]}
        - {id: face-in-the-back-seat, text: A face in the back seat, points: 5, aliases: [someone in the back seat, ghost, stranger, killer, clown, monster, back seat, a face]}
        - {id: ambulance, text: An ambulance, points: 4, aliases: [fire engine, fire truck, emergency vehicle, paramedics]}
        - {id: crash, text: A crash, points: 3, aliases: [accident, smoke, fire, pile-up]}
        - {id: own-face, text: Your own face, points: 2, aliases: [wrinkles, grey hair, myself, my reflection]}

  # Card 6
  - - id: museum-told-off
      question: How do you get told off in a museum?
      answers:
        - {id: touch-something, text: Touch something, points: 52, aliases: [touching the art, lean on a statue, cross the rope, climb on exhibits, touching]}
        - {id: be-noisy, text: Be noisy, points: 18, aliases: [shout, talk loudly, yell, sing, phone call]}
        - {id: take-photos, text: Take photos, points: 12, aliases: [flash, selfie, camera, filming, photography]}
        - {id: run, text: Run, points: 6, aliases: [race, run around, play tag, running around]}
        - {id: eat-or-drink, text: Eat or drink, points: 4, aliases: [eat, drink, snack, food, chew gum]}
        - {id: break-something, text: Break something, points: 3, aliases: [knock over a vase, smash, damage a painting, break, vandalise]}
        - {id: steal, text: Steal, points: 2, aliases: [theft, take a painting, rob it, rob the place]}

    - id: work-from-home
      question: What's the best thing about working from home?
      answers:
        - {id: no-commute, text: No commute, points: 36, aliases: [no traffic, no travel, no driving, saves fuel, commute]}
        - {id: comfy-clothes, text: Comfy clothes, points: 27, aliases: [pyjamas, pajamas, no pants, sweatpants, no dress code, clothes]}
        - {id: more-sleep, text: More sleep, points: 12, aliases: [lie-in, naps, sleeping in, stay in bed, nap]}
        - {id: no-colleagues, text: No colleagues, points: 7, aliases: [no boss, peace and quiet, no people, alone, no coworkers, quiet]}
        - {id: own-kitchen, text: Your own kitchen, points: 6, aliases: [snacks, food, fridge, coffee, lunch]}
        - {id: pets-and-family, text: Pets and family, points: 5, aliases: [dog, cat, kids, family, pets]}
        - {id: flexibility, text: Flexibility, points: 4, aliases: [freedom, own hours, breaks, do chores, flexible hours]}

    - id: foreign-phrase
      question: Which words do you learn first in a new language?
      answers:
        - {id: hello, text: Hello, points: 46, aliases: [hi, greetings, good morning, how are you, hola, bonjour]}
        - {id: thank-you, text: Thank you, points: 20, aliases: [thanks, please, cheers, gracias, merci]}
        - {id: swear-words, text: Swear words, points: 12, aliases: [curses, rude words, bad words, insults]}
        - {id: wheres-the-toilet, text: Where's the toilet, points: 9, aliases: [bathroom, toilet, restroom, loo, washroom]}
        - {id: yes-and-no, text: Yes and no, points: 5, aliases: ["yes", "no", okay, oui, si]}
        - {id: numbers, text: Numbers, points: 3, aliases: [counting, one two three, how much, one to ten]}
        - {id: ordering-a-drink, text: Ordering a drink, points: 2, aliases: [beer, food, water, coffee, wine]}

    - id: snow-day
      question: School is closed for snow. What's the plan?
      answers:
        - {id: build-a-snowman, text: Build a snowman, points: 31, aliases: [snowman, snow fort, igloo, snow angels, make a snowman]}
        - {id: go-sledging, text: Go sledging, points: 24, aliases: [sledding, toboggan, sled, skiing, sleigh]}
        - {id: snowball-fight, text: Snowball fight, points: 17, aliases: [snowballs, throw snow, snow fight, snow war, play in the snow]}
        - {id: go-back-to-bed, text: Go back to bed, points: 13, aliases: [sleep, sleep in, lie in, nap, bed]}
        - {id: watch-tv, text: Watch TV, points: 6, aliases: [movies, films, Netflix, cartoons, telly]}
        - {id: video-games, text: Video games, points: 4, aliases: [gaming, Xbox, PlayStation, PlayStation games, computer games]}
        - {id: hot-chocolate, text: Hot chocolate, points: 3, aliases: [cocoa, hot drink, baking, hot cocoa]}

    - id: appointment-put-off
      question: Which appointment do people put off for as long as they can?
      answers:
        - {id: dentist, text: The dentist, points: 62, aliases: [dental, teeth, root canal, filling, hygienist]}
        - {id: doctor, text: The doctor, points: 22, aliases: [GP, check-up, physical, blood test, colonoscopy, vaccination]}
        - {id: tax-adviser, text: The tax adviser, points: 4, aliases: [taxes, accountant, bank, lawyer, tax return]}
        - {id: mechanic, text: The mechanic, points: 3, aliases: [car service, MOT, garage, oil change, car repair]}
        - {id: optician, text: The optician, points: 3, aliases: [eye test, eye doctor, optometrist, eye exam]}
        - {id: haircut, text: A haircut, points: 2, aliases: [barber, hairdresser, salon, hair]}

  # Card 7
  - - id: school-play-role
      question: What did the shyest child play in the school show?
      answers:
        - {id: tree, text: A tree, points: 52, aliases: [bush, plant, flower, shrub, hedge]}
        - {id: animal, text: An animal, points: 16, aliases: [sheep, lamb, donkey, cow, animal, mouse]}
        - {id: rock, text: A rock, points: 9, aliases: [stone, boulder, scenery, wall, pebble]}
        - {id: star, text: A star, points: 6, aliases: [sun, moon, cloud, snowflake, sky]}
        - {id: shepherd, text: A shepherd, points: 5, aliases: [villager, extra, chorus, crowd, wise man]}
        - {id: angel, text: An angel, points: 3, aliases: [fairy, cherub, elf, angel choir]}
        - {id: backstage-crew, text: Backstage crew, points: 3, aliases: [curtain puller, stagehand, lights, props, backstage]}

    - id: window-seat
      question: What can you make out from a plane window?
      answers:
        - {id: clouds, text: Clouds, points: 48, aliases: [sky, fog, cloud tops, storm, cloud cover]}
        - {id: sea, text: The sea, points: 15, aliases: [ocean, water, lakes, rivers, coast]}
        - {id: towns, text: Towns, points: 12, aliases: [cities, buildings, houses, city lights, roads, cars]}
        - {id: mountains, text: Mountains, points: 9, aliases: [hills, peaks, Alps, volcano, mountain range]}
        - {id: wing, text: The wing, points: 7, aliases: [engine, wingtip, propeller, plane wing]}
        - {id: fields, text: Fields, points: 5, aliases: [farms, land, forests, trees, ground, countryside]}
        - {id: sun, text: The sun, points: 2, aliases: [sunset, sunrise, moon, stars, horizon]}

    - id: pay-day
      question: It's payday! Where does the money go first?
      answers:
        - {id: rent, text: Rent, points: 43, aliases: [mortgage, landlord, housing, house payment, house]}
        - {id: bills, text: Bills, points: 29, aliases: [electricity, utilities, debt, credit card, loans]}
        - {id: food, text: Food, points: 11, aliases: [groceries, supermarket, takeaway, eating out, eating]}
        - {id: savings, text: Savings, points: 5, aliases: [bank, investments, pension, piggy bank, savings account]}
        - {id: shopping, text: Shopping, points: 4, aliases: [clothes, shoes, Amazon, treats, treat myself]}
        - {id: night-out, text: A night out, points: 3, aliases: [pub, bar, drinks, beer, going out]}
        - {id: car, text: The car, points: 2, aliases: [petrol, gas, fuel, car payment]}

    - id: gym-january
      question: What does a gym beginner do more than actually exercise?
      answers:
        - {id: take-selfies, text: Take selfies, points: 29, aliases: [photos, pose, look in the mirror, film, post online, selfie]}
        - {id: look-at-their-phone, text: Look at their phone, points: 24, aliases: [scroll, text, pick music, phone]}
        - {id: rest, text: Rest, points: 14, aliases: [sit, take breaks, catch their breath, lie down, breaks]}
        - {id: chat, text: Chat, points: 11, aliases: [talk, socialise, flirt, gossip, chatting]}
        - {id: wander-about, text: Wander about, points: 9, aliases: [watch others, look confused, stare at machines, walk around, walk about]}
        - {id: drink-water, text: Drink water, points: 6, aliases: [water fountain, refill bottle, hydrate, protein shake, drink]}
        - {id: sweat-and-groan, text: Sweat and groan, points: 3, aliases: [complain, moan, groan, sweat, make excuses, sweating]}

    - id: other-commute
      question: 'Not a car, bus or train: how else could you get to work?'
      answers:
        - {id: bike, text: Bike, points: 44, aliases: [bicycle, cycle, e-bike, pushbike, cycling]}
        - {id: walk, text: Walk, points: 29, aliases: [on foot, run, jog, hike, jogging]}
        - {id: scooter-or-skates, text: Scooter or skates, points: 8, aliases: [scooter, e-scooter, skateboard, roller skates, Segway, roller blades]}
        - {id: motorbike, text: Motorbike, points: 6, aliases: [motorcycle, moped, Vespa, motor scooter]}
        - {id: fly, text: Fly, points: 4, aliases: [plane, helicopter, jetpack, airplane]}
        - {id: boat, text: Boat, points: 3, aliases: [ferry, kayak, canoe, swim, canal boat]}
        - {id: horse, text: Horse, points: 3, aliases: [horseback, donkey, camel, pony, ride a horse]}

  # Card 8
  - - id: lost-property
      question: What fills a school's lost-and-found box?
      answers:
        - {id: sweaters, text: Sweaters, points: 37, aliases: [jumpers, hoodies, sweatshirts, cardigans, clothes]}
        - {id: coats, text: Coats, points: 21, aliases: [jackets, blazers, raincoats, anoraks, windbreakers]}
        - {id: water-bottles, text: Water bottles, points: 13, aliases: [bottles, drink bottles, flasks, drinks flasks]}
        - {id: hats-and-gloves, text: Hats and gloves, points: 11, aliases: [hats, gloves, mittens, scarves, caps]}
        - {id: lunchboxes, text: Lunchboxes, points: 7, aliases: [lunch bags, containers, Tupperware, lunch tins]}
        - {id: shoes, text: Shoes, points: 5, aliases: [trainers, sneakers, socks, gym kit, boots]}
        - {id: stationery, text: Stationery, points: 3, aliases: [pencil cases, pens, books, pencils, rulers]}

    - id: fairground-win
      question: What do you carry home from a day at the fair?
      answers:
        - {id: cuddly-toy, text: A cuddly toy, points: 48, aliases: [teddy bear, stuffed animal, plush, prize, soft toy]}
        - {id: cotton-candy, text: Cotton candy, points: 20, aliases: [candyfloss, fairy floss, sweets, toffee apple, popcorn]}
        - {id: goldfish, text: A goldfish, points: 13, aliases: [fish, fish in a bag, pet fish, live fish]}
        - {id: balloon, text: A balloon, points: 8, aliases: [helium balloon, inflatable, balloon animal, helium]}
        - {id: sleepy-child, text: A sleepy child, points: 4, aliases: [kids, toddler, baby, tired kid]}
        - {id: empty-wallet, text: An empty wallet, points: 3, aliases: [no money, empty pockets, debt, nothing, less money]}

    - id: hairdresser-fear
      question: Which words do you never want to hear from your hairdresser?
      answers:
        - {id: oops, text: Oops, points: 54, aliases: [uh-oh, whoops, oh no, sorry, my mistake, I messed up, whoopsie, I made a mistake]}
        - {id: i-cut-too-much, text: I cut too much, points: 13, aliases: [too short, it'll grow back, it's uneven, cut too short]}
        - {id: youre-going-bald, text: You're going bald, points: 10, aliases: [thinning, bald spot, hair is falling out, receding, bald]}
        - {id: you-have-lice, text: You have lice, points: 8, aliases: [nits, head lice, dandruff, fleas, bugs]}
        - {id: its-my-first-day, text: It's my first day, points: 5, aliases: [I'm new, first time, I'm a trainee, never done this]}
        - {id: wrong-colour, text: Wrong colour, points: 4, aliases: [wrong color, it's green, it's orange, colour, dye went wrong]}
        - {id: youre-going-grey, text: You're going grey, points: 2, aliases: [gray hair, grey hair, white hairs, grey]}

    - id: office-cake
      question: Why is there cake in the office today?
      answers:
        - {id: birthday, text: A birthday, points: 62, aliases: [bday, someone's birthday, turning forty, birthday party, boss's birthday]}
        - {id: someones-leaving, text: Someone's leaving, points: 17, aliases: [retirement, farewell, last day, quit, leaving do]}
        - {id: promotion, text: A promotion, points: 6, aliases: [hit the target, big deal, success, new client, celebration]}
        - {id: baby, text: A baby, points: 4, aliases: [baby shower, pregnancy, maternity leave, new baby]}
        - {id: wedding-or-anniversary, text: Wedding or anniversary, points: 3, aliases: [anniversary, work anniversary, wedding, engagement, jubilee]}
        - {id: no-reason, text: No reason, points: 3, aliases: [it's Friday, just because, someone baked, leftovers, Friday]}

    - id: lost-no-phone
      question: You're lost and your phone is dead. How do you find the way?
      answers:
        - {id: ask-someone, text: Ask someone, points: 55, aliases: [ask directions, ask a local, police, stranger, get help, directions]}
        - {id: read-a-map, text: Read a map, points: 16, aliases: [atlas, paper map, street map, compass, road map]}
        - {id: follow-the-signs, text: Follow the signs, points: 9, aliases: [road signs, street signs, signposts, landmarks, signs]}
        - {id: use-the-sky, text: Use the sky, points: 7, aliases: [sun, stars, North Star, moon, moss]}
        - {id: retrace-your-steps, text: Retrace your steps, points: 5, aliases: [go back, turn around, backtrack, backtracking]}
        - {id: get-a-taxi, text: Get a taxi, points: 3, aliases: [cab, bus, hitchhike, Uber]}
        - {id: keep-walking, text: Keep walking, points: 2, aliases: [wander, guess, instinct, luck]}

  # Card 9
  - - id: hardest-subject
      question: Which subject's homework makes a parent break into a sweat?
      answers:
        - {id: maths, text: Maths, points: 64, aliases: [math, algebra, mathematics, calculus, fractions, geometry]}
        - {id: science, text: Science, points: 17, aliases: [chemistry, physics, biology, chem, bio]}
        - {id: foreign-language, text: A foreign language, points: 6, aliases: [French, Spanish, Latin, German, languages]}
        - {id: english, text: English, points: 4, aliases: [grammar, spelling, essays, literature, reading]}
        - {id: history, text: History, points: 3, aliases: [social studies, geography, dates, humanities]}
        - {id: art, text: Art, points: 2, aliases: [crafts, drawing, model making, art project]}

    - id: job-heights
      question: Which job would you turn down because of the heights?
      answers:
        - {id: window-cleaner, text: Window cleaner, points: 37, aliases: [window washer, skyscraper cleaner, washing windows, glass cleaner]}
        - {id: builder, text: Builder, points: 17, aliases: [construction worker, scaffolder, ironworker, crane operator]}
        - {id: roofer, text: Roofer, points: 13, aliases: [roofing, chimney sweep, steeplejack, roof repair, tiler]}
        - {id: pilot, text: Pilot, points: 11, aliases: [flight attendant, astronaut, cabin crew, airline pilot]}
        - {id: power-line-worker, text: Power line worker, points: 8, aliases: [lineman, tower climber, electrician, mast engineer, pylon worker]}
        - {id: acrobat, text: Acrobat, points: 4, aliases: [tightrope walker, trapeze artist, stunt performer, circus performer]}
        - {id: skydiving-instructor, text: Skydiving instructor, points: 3, aliases: [skydiver, paratrooper, bungee instructor, parachutist]}
        - {id: firefighter, text: Firefighter, points: 2, aliases: [fireman, firewoman, fire brigade, rescue worker]}

    - id: holiday-rain
      question: It rains on every day of your week away. How do you fill the time?
      answers:
        - {id: play-games, text: Play games, points: 28, aliases: [cards, board games, puzzles, video games, arcade, games]}
        - {id: watch-films, text: Watch films, points: 22, aliases: [TV, movies, cinema, Netflix, telly]}
        - {id: read, text: Read, points: 14, aliases: [books, novel, magazines, a good book]}
        - {id: eat-and-drink, text: Eat and drink, points: 11, aliases: [eat, drink, restaurants, pub, bar, food]}
        - {id: sleep, text: Sleep, points: 9, aliases: [nap, stay in bed, rest, lie in]}
        - {id: go-shopping, text: Go shopping, points: 6, aliases: [mall, shops, souvenirs, shop]}
        - {id: visit-museums, text: Visit museums, points: 5, aliases: [gallery, aquarium, sightseeing, museum]}
        - {id: get-wet-anyway, text: Get wet anyway, points: 2, aliases: [swim, go out anyway, jump in puddles, go outside]}

    - id: glovebox
      question: Open a stranger's glovebox. What falls out?
      answers:
        - {id: car-papers, text: Car papers, points: 34, aliases: [manual, registration, insurance, documents, receipts, parking tickets]}
        - {id: napkins, text: Napkins, points: 20, aliases: [tissues, wipes, serviettes, Kleenex, paper towels]}
        - {id: sunglasses, text: Sunglasses, points: 12, aliases: [glasses, shades, specs, sunnies]}
        - {id: sweets, text: Sweets, points: 10, aliases: [mints, gum, candy, snacks, ketchup packets]}
        - {id: gloves, text: Gloves, points: 8, aliases: [mittens, driving gloves, mitts, leather gloves]}
        - {id: map, text: A map, points: 5, aliases: [atlas, satnav, GPS, road map]}
        - {id: coins, text: Coins, points: 3, aliases: [change, money, cash, pennies]}
        - {id: flashlight-or-tools, text: A flashlight or tools, points: 2, aliases: [torch, flashlight, tools, tyre gauge, screwdriver]}

    - id: reunion-notice
      question: At a school reunion, what's the first change you notice in people?
      answers:
        - {id: weight, text: Their weight, points: 39, aliases: [fatter, thinner, belly, size, gained weight]}
        - {id: hair, text: Their hair, points: 32, aliases: [bald, grey hair, gray hair, hairstyle, beard]}
        - {id: wrinkles, text: Wrinkles, points: 16, aliases: [older, age, face, aged, lines, ageing]}
        - {id: clothes, text: Their clothes, points: 4, aliases: [style, fashion, outfit, glasses, dress sense]}
        - {id: money, text: Their money, points: 3, aliases: [rich, success, job, car, wealth]}
        - {id: partner, text: Their partner, points: 2, aliases: [married, kids, wedding ring, spouse, family]}

  # Card 10
  - - id: street-performer
      question: A crowd has gathered in the town square. What's the performer doing?
      answers:
        - {id: juggling, text: Juggling, points: 28, aliases: [juggler, throwing clubs, tossing balls, juggles, plate spinning]}
        - {id: making-music, text: Making music, points: 25, aliases: [singing, guitar, busking, violin, drumming]}
        - {id: magic, text: Magic, points: 18, aliases: [card tricks, magician, illusions, escaping, tricks]}
        - {id: dancing, text: Dancing, points: 12, aliases: [breakdancing, tap dance, acrobatics, backflips, dance]}
        - {id: standing-still, text: Standing still, points: 7, aliases: [living statue, mime, human statue, statue]}
        - {id: eating-fire, text: Eating fire, points: 5, aliases: [fire breathing, sword swallowing, fire, fire eater]}
        - {id: riding-a-unicycle, text: Riding a unicycle, points: 2, aliases: [unicycle, stilts, tightrope, unicycling]}

    - id: home-again
      question: Back from three weeks away, what are you gladdest to see?
      answers:
        - {id: my-bed, text: My bed, points: 48, aliases: [own bed, pillow, bedroom, mattress]}
        - {id: my-pet, text: My pet, points: 24, aliases: [dog, cat, puppy, animals]}
        - {id: my-family, text: My family, points: 13, aliases: [kids, partner, parents, wife, husband, friends]}
        - {id: my-bathroom, text: My bathroom, points: 6, aliases: [shower, toilet, bath, loo, own toilet]}
        - {id: my-house, text: My house, points: 3, aliases: [home, front door, sofa, couch, living room]}
        - {id: home-cooking, text: Home cooking, points: 3, aliases: [kitchen, tea, kettle, food, fridge]}

    - id: first-day-job
      question: On your first day in a new job, what do you need to find?
      answers:
        - {id: toilets, text: The toilets, points: 44, aliases: [bathroom, restroom, loo, washroom]}
        - {id: desk, text: Your desk, points: 21, aliases: [office, workstation, seat, locker, cubicle]}
        - {id: coffee, text: The coffee, points: 14, aliases: [kitchen, break room, canteen, kettle, cafeteria, lunch, coffee machine]}
        - {id: boss, text: The boss, points: 9, aliases: [manager, supervisor, HR, reception, team leader]}
        - {id: friend, text: A friend, points: 4, aliases: [colleagues, ally, mentor, coworkers, buddy]}
        - {id: parking, text: Parking, points: 3, aliases: [car park, parking space, parking lot, parking spot]}
        - {id: exit, text: The exit, points: 2, aliases: [way out, fire escape, door, emergency exit]}

    - id: bike-ride-spoil
      question: What brings a lovely bike ride to a halt?
      answers:
        - {id: puncture, text: A puncture, points: 46, aliases: [flat tyre, flat tire, flat, nail, blowout]}
        - {id: crash, text: A crash, points: 18, aliases: [falling off, accident, pothole, hit a tree, car]}
        - {id: rain, text: Rain, points: 14, aliases: [storm, bad weather, wind, hail, weather]}
        - {id: chain-comes-off, text: The chain comes off, points: 8, aliases: [chain, broken chain, gears jam, chain snaps]}
        - {id: tired-legs, text: Tired legs, points: 5, aliases: [steep hill, hill, tiredness, cramp, sore legs, tired]}
        - {id: animal, text: An animal, points: 3, aliases: [dog, sheep, cows, geese, swallowing a fly, bug]}
        - {id: red-light, text: A red light, points: 2, aliases: [traffic lights, stop sign, traffic, junction]}

    - id: security-tray
      question: What goes in the tray at airport security?
      answers:
        - {id: phone, text: Phone, points: 25, aliases: [mobile, cell phone, iPhone, smartphone, cellphone]}
        - {id: shoes, text: Shoes, points: 22, aliases: [boots, trainers, sneakers, footwear, sandals]}
        - {id: laptop, text: Laptop, points: 18, aliases: [computer, tablet, iPad, electronics, Kindle]}
        - {id: belt, text: Belt, points: 11, aliases: [buckle, belt buckle, braces, leather belt]}
        - {id: keys-and-wallet, text: Keys and wallet, points: 9, aliases: [keys, wallet, coins, change, purse, money]}
        - {id: liquids, text: Liquids, points: 6, aliases: [toiletries, shampoo, toothpaste, perfume, water]}
        - {id: watch, text: Watch, points: 4, aliases: [jewellery, jewelry, rings, necklace]}
        - {id: bag-or-coat, text: Bag or coat, points: 3, aliases: [bag, coat, jacket, backpack, handbag]}
