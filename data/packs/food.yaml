name: Food and Drink
credit: Written for Tailgate. Points are model-written estimates; nobody was surveyed.

face_off:
  - id: white-shirt-lunch
    question: You're wearing a brand-new white shirt. What do you dare not order?
    answers:
      - {id: spaghetti, text: Spaghetti, points: 41, aliases: [pasta, bolognese, tomato sauce, lasagne, noodles, meatballs, anything with sauce, marinara]}
      - {id: red-wine, text: Red wine, points: 15, aliases: [wine, merlot, sangria, grape juice, cranberry juice]}
      - {id: ribs, text: Ribs, points: 12, aliases: [barbecue, BBQ, wings, chicken wings, spare ribs]}
      - {id: curry, text: Curry, points: 9, aliases: [Indian food, tikka masala, korma, vindaloo, chilli]}
      - {id: soup, text: Soup, points: 7, aliases: [tomato soup, ramen, stew, broth, pho]}
      - {id: burger, text: A burger, points: 6, aliases: [hamburger, cheeseburger, hot dog, sloppy joe, ketchup]}
      - {id: coffee, text: Coffee, points: 4, aliases: [tea, latte, espresso, cappuccino, hot chocolate]}
      - {id: pizza, text: Pizza, points: 3, aliases: [pepperoni, margherita, calzone, pizza slice]}

  - id: midnight-fridge
    question: It's midnight and you're standing in the light of the fridge. What are you eating?
    answers:
      - {id: cheese, text: Cheese, points: 27, aliases: [cheddar, string cheese, grated cheese, brie, Babybel]}
      - {id: leftovers, text: Leftovers, points: 23, aliases: [cold pizza, pizza, last night's dinner, pasta, takeaway, Chinese food]}
      - {id: ice-cream, text: Ice cream, points: 16, aliases: [gelato, ice lolly, popsicle, sorbet, Ben and Jerry's]}
      - {id: cake, text: Cake, points: 11, aliases: [pie, dessert, cheesecake, pudding, chocolate]}
      - {id: cold-meat, text: Cold meat, points: 9, aliases: [ham, chicken, salami, sausage, turkey, sandwich]}
      - {id: fruit, text: Fruit, points: 5, aliases: [grapes, berries, strawberries, apple, watermelon]}
      - {id: yoghurt, text: Yoghurt, points: 3, aliases: [yogurt, Greek yoghurt, fromage frais, skyr]}
      - {id: pickles, text: Pickles, points: 2, aliases: [gherkins, olives, pickled onions, dill pickle]}

  - id: cook-disaster
    question: How do you know that the cook has lost control of dinner?
    answers:
      - {id: smoke, text: Smoke, points: 33, aliases: [smoke alarm, fire alarm, smoky kitchen, smoke detector, black clouds, smoke alarm goes off]}
      - {id: its-burnt, text: It's burnt, points: 22, aliases: [burning smell, smell, charred, burned food, black food, overcooked]}
      - {id: flames, text: Flames, points: 16, aliases: [fire, fire brigade, fire extinguisher, firefighters, pan on fire, kitchen on fire]}
      - {id: shouting, text: Shouting, points: 11, aliases: [swearing, screaming, crying, cursing, yelling, panic]}
      - {id: they-order-in, text: They order in, points: 7, aliases: [takeaway, takeout, pizza arrives, delivery, eat out, order pizza]}
      - {id: huge-mess, text: A huge mess, points: 4, aliases: [messy kitchen, food everywhere, dishes piled up, spills, mess]}
      - {id: pots-boil-over, text: Pots boil over, points: 3, aliases: [boiling over, overflowing, bubbling over, pan overflows, spills over]}

  - id: chocolate-dip
    question: There's a chocolate fountain at the party. What do you stick in it?
    answers:
      - {id: strawberries, text: Strawberries, points: 43, aliases: [berries, raspberries, strawbs, cherries, fruit, blueberries]}
      - {id: marshmallows, text: Marshmallows, points: 24, aliases: [mallows, s'mores, toasted marshmallow, giant marshmallow]}
      - {id: banana, text: Banana, points: 9, aliases: [banana slices, nana, plantain, banana chunks, frozen banana]}
      - {id: finger, text: Your finger, points: 8, aliases: [hand, face, tongue, mouth, head, thumb]}
      - {id: cookies, text: Cookies, points: 6, aliases: [biscuits, wafers, shortbread, Oreos, graham crackers]}
      - {id: pretzels, text: Pretzels, points: 4, aliases: [pretzel sticks, crisps, chips, salty snacks, salted pretzels]}
      - {id: cake, text: Cake, points: 3, aliases: [brownie, doughnut, donut, churros, waffle, sponge]}

  - id: never-return
    question: What would make you swear never to return to a restaurant?
    answers:
      - {id: rude-staff, text: Rude staff, points: 27, aliases: [bad service, rude waiter, being ignored, poor service, attitude, terrible service, service]}
      - {id: bad-food, text: Bad food, points: 21, aliases: [tastes awful, cold food, undercooked, burnt, raw chicken, bland, food was bad, gross food]}
      - {id: food-poisoning, text: Food poisoning, points: 17, aliases: [got sick, illness, vomiting, upset stomach, diarrhoea]}
      - {id: pests, text: Pests, points: 13, aliases: [cockroach, rat, mouse, bugs, fly, insects]}
      - {id: hair-in-the-food, text: Hair in the food, points: 9, aliases: [hair, fingernail, something in my food, plaster]}
      - {id: its-dirty, text: It's dirty, points: 5, aliases: [filthy, dirty toilets, sticky tables, poor hygiene, dirty plates]}
      - {id: prices, text: The prices, points: 3, aliases: [expensive, overpriced, the bill, overcharged, tiny portions]}
      - {id: long-wait, text: A long wait, points: 2, aliases: [slow, slow service, waiting, late food, queue]}

  - id: potato-fate
    question: If you were a potato, how would you like to end up?
    answers:
      - {id: fries, text: Fries, points: 35, aliases: [chips, French fries, fried, wedges, hot chips]}
      - {id: mashed, text: Mashed, points: 22, aliases: [mash, creamed, puree, smashed, mashed potato]}
      - {id: baked, text: Baked, points: 14, aliases: [jacket potato, loaded, stuffed, twice baked, in the oven]}
      - {id: roasted, text: Roasted, points: 10, aliases: [roasties, roast potato, Sunday roast, oven roasted, roast]}
      - {id: crisps-potato-chips, text: Crisps (potato chips), points: 7, aliases: [crisps, potato chips, Pringles, Lay's, Walkers, kettle chips]}
      - {id: planted, text: Planted, points: 4, aliases: [in the ground, uneaten, alive, growing, left alone]}
      - {id: hash-browns, text: Hash browns, points: 3, aliases: [tater tots, rosti, latkes, croquettes, waffles]}
      - {id: vodka, text: Vodka, points: 2, aliases: [alcohol, booze, liquor, distilled, spirits]}

  - id: chilli-rescue
    question: That chilli pepper was far hotter than promised. What do you grab?
    answers:
      - {id: milk, text: Milk, points: 47, aliases: [glass of milk, cream, milkshake, dairy, cold milk]}
      - {id: water, text: Water, points: 26, aliases: [tap, jug of water, hose, iced water, drink]}
      - {id: bread, text: Bread, points: 8, aliases: [naan, rice, crackers, tortilla, roll, pitta]}
      - {id: yoghurt, text: Yoghurt, points: 6, aliases: [yogurt, sour cream, raita, lassi, Greek yoghurt]}
      - {id: ice-cream, text: Ice cream, points: 4, aliases: [ice, ice cubes, ice lolly, popsicle, sorbet]}
      - {id: beer-or-soda, text: A beer or soda, points: 3, aliases: [beer, lager, soda, Coke, juice, fizzy drink]}
      - {id: tissues, text: Tissues, points: 2, aliases: [napkin, serviette, towel, hanky, handkerchief]}

  - id: kid-hides
    question: Which food does a child try to slip to the dog under the table?
    answers:
      - {id: broccoli, text: Broccoli, points: 34, aliases: [little trees, cauliflower, broccolini, calabrese, tenderstem, vegetables]}
      - {id: brussels-sprouts, text: Brussels sprouts, points: 20, aliases: [sprouts, Brussels, cabbage]}
      - {id: peas-or-beans, text: Peas or beans, points: 13, aliases: [peas, green beans, beans, garden peas, lima beans]}
      - {id: meat, text: Meat, points: 10, aliases: [liver, steak, chicken, gristle, meatloaf, sausage]}
      - {id: carrots, text: Carrots, points: 7, aliases: [baby carrots, carrot sticks, parsnips, turnip, cooked carrots]}
      - {id: spinach, text: Spinach, points: 5, aliases: [kale, greens, salad, lettuce, chard]}
      - {id: crusts, text: Crusts, points: 4, aliases: [bread, toast, pizza crust, sandwich, bread crusts]}
      - {id: fish, text: Fish, points: 2, aliases: [salmon, tuna, fish fingers, seafood, cod]}

  - id: smell-lure
    question: Which smell could lead you down the street by the nose?
    answers:
      - {id: fresh-bread, text: Fresh bread, points: 29, aliases: [bakery, baking bread, bread, croissants, baguette]}
      - {id: barbecue, text: Barbecue, points: 21, aliases: [BBQ, grill, steak, burgers, grilled meat, sausages]}
      - {id: coffee, text: Coffee, points: 14, aliases: [espresso, cafe, roasting beans, latte, fresh coffee]}
      - {id: bacon, text: Bacon, points: 11, aliases: [fry-up, rashers, frying bacon, breakfast, bacon sandwich]}
      - {id: cakes-and-cookies, text: Cakes and cookies, points: 9, aliases: [cake, cookies, doughnuts, cinnamon rolls, chocolate, pie]}
      - {id: pizza, text: Pizza, points: 6, aliases: [pizzeria, garlic, garlic bread, Italian food, pizza oven]}
      - {id: fried-food, text: Fried food, points: 4, aliases: [fish and chips, fries, fried chicken, chips, fried onions]}
      - {id: curry, text: Curry, points: 3, aliases: [spices, Indian food, masala, Thai food, Indian]}

  - id: only-milk
    question: You only went in for milk. What else came home with you?
    answers:
      - {id: chocolate, text: Chocolate, points: 26, aliases: [sweets, candy, chocolate bar, candy bar, lollies]}
      - {id: bread, text: Bread, points: 21, aliases: [loaf, rolls, bagels, baguette, buns]}
      - {id: cookies-or-cake, text: Cookies or cake, points: 15, aliases: [biscuits, cookies, Oreos, cake, doughnuts, pastries]}
      - {id: potato-chips, text: Potato chips, points: 12, aliases: [crisps, chips, snacks, Doritos, popcorn, Pringles]}
      - {id: eggs, text: Eggs, points: 9, aliases: [a dozen eggs, box of eggs, carton of eggs, free-range eggs]}
      - {id: wine-or-beer, text: Wine or beer, points: 6, aliases: [wine, beer, alcohol, booze, lager]}
      - {id: cereal, text: Cereal, points: 4, aliases: [cornflakes, Cheerios, granola, oats, muesli]}
      - {id: ice-cream, text: Ice cream, points: 3, aliases: [gelato, ice lollies, popsicles, sorbet, Magnum]}

fast_money:
  # Card 1
  - - id: toast-top
      question: Butter's already on the toast. What goes on next?
      answers:
        - {id: jam, text: Jam, points: 46, aliases: [jelly, marmalade, preserves, strawberry jam, conserve]}
        - {id: peanut-butter, text: Peanut butter, points: 13, aliases: [PB, nut butter, almond butter, crunchy peanut butter, peanut]}
        - {id: honey-or-sugar, text: Honey or sugar, points: 10, aliases: [honey, syrup, golden syrup, cinnamon sugar, sugar, maple syrup]}
        - {id: eggs, text: Eggs, points: 8, aliases: [scrambled egg, fried egg, poached egg, boiled egg, omelette]}
        - {id: marmite, text: Marmite, points: 7, aliases: [Vegemite, yeast extract, Bovril, Promite]}
        - {id: cheese, text: Cheese, points: 5, aliases: [cheddar, cream cheese, melted cheese, grilled cheese]}
        - {id: chocolate-spread, text: Chocolate spread, points: 4, aliases: [Nutella, hazelnut spread, chocolate, choc spread, Biscoff]}
        - {id: avocado, text: Avocado, points: 3, aliases: [avo, guacamole, smashed avocado, guac]}

    - id: noisy-snack
      question: Name a snack you can't eat quietly in a library.
      answers:
        - {id: potato-chips, text: Potato chips, points: 56, aliases: [crisps, chips, Doritos, nachos, Pringles, tortilla chips]}
        - {id: apple, text: An apple, points: 16, aliases: [Granny Smith, pear, crunchy fruit, fruit]}
        - {id: carrots, text: Carrots, points: 10, aliases: [celery, carrot sticks, raw vegetables, cucumber, veggies]}
        - {id: popcorn, text: Popcorn, points: 6, aliases: [kettle corn, caramel corn, popped corn, toffee popcorn]}
        - {id: crackers, text: Crackers, points: 4, aliases: [pretzels, rice cakes, biscuits, cookies, crispbread]}
        - {id: nuts, text: Nuts, points: 3, aliases: [peanuts, pistachios, almonds, seeds, cashews]}

    - id: fruit-effort
      question: Which fruit is the most work to get into?
      answers:
        - {id: pineapple, text: Pineapple, points: 33, aliases: [fresh pineapple, whole pineapple, ananas, spiky fruit]}
        - {id: coconut, text: Coconut, points: 29, aliases: [coco, fresh coconut, whole coconut, coconut shell]}
        - {id: pomegranate, text: Pomegranate, points: 16, aliases: [pomegranate seeds, pom, anar, pomegranate arils]}
        - {id: orange, text: Orange, points: 7, aliases: [grapefruit, tangerine, clementine, pomelo, mandarin]}
        - {id: mango, text: Mango, points: 6, aliases: [mangoes, papaya, pawpaw, fresh mango]}
        - {id: watermelon, text: Watermelon, points: 4, aliases: [melon, cantaloupe, honeydew, rockmelon]}
        - {id: durian, text: Durian, points: 2, aliases: [jackfruit, stinky fruit, breadfruit, dragon fruit]}

    - id: lunch-thief
      question: Someone keeps stealing your lunch at work. What do you hide in it?
      answers:
        - {id: hot-chilli, text: Hot chilli, points: 48, aliases: [hot sauce, ghost pepper, peppers, wasabi, jalapeno, spice]}
        - {id: laxatives, text: Laxatives, points: 22, aliases: [Ex-Lax, prunes, senna, prune juice, stool softener]}
        - {id: note, text: A note, points: 9, aliases: [message, warning, letter, Post-it, sign]}
        - {id: salt, text: Salt, points: 6, aliases: [extra salt, vinegar, soap, toothpaste, too much salt]}
        - {id: pet-food, text: Pet food, points: 5, aliases: [dog food, cat food, kibble, dog biscuits, dog treats]}
        - {id: bug, text: A bug, points: 4, aliases: [spider, worms, insects, cockroach, fake spider]}
        - {id: tracker, text: A tracker, points: 2, aliases: [AirTag, camera, GPS, dye, alarm]}

    - id: cake-top
      question: Apart from icing, what goes on top of a birthday cake?
      answers:
        - {id: candles, text: Candles, points: 61, aliases: [sparklers, birthday candles, number candle, flames]}
        - {id: sprinkles, text: Sprinkles, points: 16, aliases: [hundreds and thousands, jimmies, glitter, nonpareils, sugar strands]}
        - {id: fruit, text: Fruit, points: 7, aliases: [cherry, strawberries, berries, raspberries, blueberries]}
        - {id: message, text: A message, points: 5, aliases: [name, writing, happy birthday, letters, age, greeting]}
        - {id: sweets, text: Sweets, points: 4, aliases: [candy, chocolate, Smarties, M&Ms, gummies]}
        - {id: figurine, text: A figurine, points: 3, aliases: [topper, toy, decorations, flowers, cake topper]}

  # Card 2
  - - id: soup-side
      question: A bowl of soup looks lonely without what beside it?
      answers:
        - {id: bread, text: Bread, points: 49, aliases: [roll, toast, baguette, garlic bread, bun]}
        - {id: spoon, text: A spoon, points: 19, aliases: [soup spoon, cutlery, ladle, silverware, soupspoon]}
        - {id: sandwich, text: A sandwich, points: 12, aliases: [grilled cheese, toastie, panini, cheese toastie, sub]}
        - {id: crackers, text: Crackers, points: 10, aliases: [saltines, croutons, oyster crackers, crispbread, breadsticks]}
        - {id: salad, text: A salad, points: 4, aliases: [side salad, greens, Caesar salad, lettuce]}
        - {id: salt-and-pepper, text: Salt and pepper, points: 2, aliases: [salt, pepper, seasoning, black pepper]}

    - id: breath-killer
      question: What shouldn't you eat an hour before seeing the dentist?
      answers:
        - {id: garlic, text: Garlic, points: 34, aliases: [garlic bread, aioli, garlic sauce, garlic cloves, garlic prawns]}
        - {id: onions, text: Onions, points: 19, aliases: [raw onion, pickled onions, onion rings, spring onion, shallots]}
        - {id: sweets, text: Sweets, points: 17, aliases: [candy, toffee, chocolate, caramel, sugar, lollies]}
        - {id: popcorn-or-nuts, text: Popcorn or nuts, points: 9, aliases: [popcorn, nuts, seeds, corn on the cob, corn, peanuts]}
        - {id: fish, text: Fish, points: 7, aliases: [tuna, sardines, kippers, anchovies, salmon]}
        - {id: oreos, text: Oreos, points: 5, aliases: [cookies, biscuits, cake, brownies, chocolate cookies]}
        - {id: spinach, text: Spinach, points: 3, aliases: [salad, kale, broccoli, greens, lettuce]}

    - id: sauce-everything
      question: Some people put it on absolutely everything. What is it?
      answers:
        - {id: ketchup, text: Ketchup, points: 39, aliases: [tomato sauce, catsup, red sauce, Heinz, tomato ketchup]}
        - {id: hot-sauce, text: Hot sauce, points: 21, aliases: [sriracha, Tabasco, chilli, chili sauce, chilli flakes]}
        - {id: salt, text: Salt, points: 15, aliases: [sea salt, seasoning, table salt, rock salt, sodium]}
        - {id: mayonnaise, text: Mayonnaise, points: 9, aliases: [mayo, ranch, salad cream, aioli, garlic mayo]}
        - {id: cheese, text: Cheese, points: 7, aliases: [parmesan, cheddar, grated cheese, melted cheese]}
        - {id: pepper, text: Pepper, points: 4, aliases: [black pepper, ground pepper, peppercorns, cracked pepper]}
        - {id: gravy-or-brown-sauce, text: Gravy or brown sauce, points: 2, aliases: [gravy, brown sauce, HP sauce, barbecue sauce, BBQ sauce]}

    - id: stick-food
      question: Give me a food that tastes better on a stick.
      answers:
        - {id: kebab, text: Kebab, points: 25, aliases: [satay, meat, chicken, skewer, souvlaki, kabob]}
        - {id: ice-lolly-or-popsicle, text: Ice lolly or popsicle, points: 22, aliases: [ice lolly, popsicle, ice cream, ice pop, icy pole, paddle pop]}
        - {id: corn-dog, text: Corn dog, points: 18, aliases: [hot dog, sausage, dagwood dog, pogo, battered sausage]}
        - {id: marshmallow, text: Marshmallow, points: 12, aliases: [s'mores, toasted marshmallow, mallow, roasted marshmallow]}
        - {id: cotton-candy, text: Cotton candy, points: 8, aliases: [candyfloss, fairy floss, spun sugar, candy floss]}
        - {id: toffee-apple, text: Toffee apple, points: 6, aliases: [candy apple, caramel apple, apple, chocolate apple]}
        - {id: lollipop, text: Lollipop, points: 5, aliases: [sucker, lolly, Chupa Chups, cake pop, candy]}

    - id: first-dish
      question: What's the first thing most people learn to cook?
      answers:
        - {id: eggs, text: Eggs, points: 38, aliases: [scrambled eggs, omelette, boiled egg, fried egg]}
        - {id: pasta, text: Pasta, points: 24, aliases: [spaghetti, mac and cheese, macaroni, bolognese]}
        - {id: toast, text: Toast, points: 14, aliases: [grilled cheese, beans on toast, cheese on toast, toastie, sandwich]}
        - {id: instant-noodles, text: Instant noodles, points: 9, aliases: [ramen, noodles, Pot Noodle, cup noodles, Maggi]}
        - {id: pancakes, text: Pancakes, points: 5, aliases: [crepes, hotcakes, waffles, flapjacks, pikelets]}
        - {id: rice, text: Rice, points: 4, aliases: [fried rice, boiled rice, steamed rice, white rice]}
        - {id: cookies, text: Cookies, points: 3, aliases: [cake, biscuits, cupcakes, brownies, muffins]}

  # Card 3
  - - id: hiccup-cure
      question: You've got hiccups in the middle of dinner. Which cure do you try?
      answers:
        - {id: drink-water, text: Drink water, points: 38, aliases: [water, drink upside down, sip, gulp, have a drink, gargle]}
        - {id: hold-your-breath, text: Hold your breath, points: 33, aliases: [stop breathing, breath, deep breaths, breathe slowly, paper bag]}
        - {id: get-a-fright, text: Get a fright, points: 17, aliases: [scare, be scared, boo, surprise, shock, jump scare]}
        - {id: spoonful-of-sugar, text: A spoonful of sugar, points: 4, aliases: [sugar, honey, peanut butter, something sweet, syrup]}
        - {id: something-sour, text: Something sour, points: 3, aliases: [lemon, vinegar, pickle juice, lime, bite a lemon]}
        - {id: wait-it-out, text: Wait it out, points: 2, aliases: [wait, nothing, ignore it, keep eating, be patient]}

    - id: pizza-argument
      question: Which pizza topping starts an argument?
      answers:
        - {id: pineapple, text: Pineapple, points: 62, aliases: [Hawaiian, fruit, ham and pineapple, pineapple chunks, ananas]}
        - {id: anchovies, text: Anchovies, points: 16, aliases: [fish, tuna, sardines, seafood, prawns]}
        - {id: olives, text: Olives, points: 8, aliases: [black olives, green olives, capers, kalamata]}
        - {id: mushrooms, text: Mushrooms, points: 6, aliases: [fungi, shrooms, funghi, button mushrooms]}
        - {id: peppers, text: Peppers, points: 3, aliases: [jalapenos, chilli, capsicum, bell pepper, chillies]}
        - {id: pepperoni, text: Pepperoni, points: 2, aliases: [salami, sausage, meat, ham, bacon]}

    - id: hot-day-drink
      question: You've been out in the sun all day. What's in the glass you're dreaming of?
      answers:
        - {id: water, text: Water, points: 37, aliases: [ice water, sparkling water, H2O, ice, cold water]}
        - {id: beer, text: Beer, points: 23, aliases: [lager, pint, cider, shandy, ale, cold one]}
        - {id: lemonade, text: Lemonade, points: 16, aliases: [lemon squash, pink lemonade, limeade, Sprite]}
        - {id: cola, text: Cola, points: 9, aliases: [Coke, soda, Pepsi, pop, fizzy drink, soft drink]}
        - {id: iced-tea, text: Iced tea, points: 6, aliases: [sweet tea, iced coffee, tea, ice tea, peach tea]}
        - {id: cocktail, text: A cocktail, points: 4, aliases: [margarita, mojito, gin and tonic, wine, sangria]}
        - {id: juice, text: Juice, points: 3, aliases: [orange juice, smoothie, apple juice, OJ, fruit juice]}

    - id: chef-wears
      question: How would you dress up as a chef?
      answers:
        - {id: tall-hat, text: A tall hat, points: 53, aliases: [hat, toque, chef's hat, white hat, cap]}
        - {id: apron, text: An apron, points: 25, aliases: [pinny, pinafore, striped apron, white apron, bib]}
        - {id: white-jacket, text: A white jacket, points: 10, aliases: [chef's whites, coat, white clothes, uniform, tunic]}
        - {id: moustache, text: A moustache, points: 4, aliases: [mustache, fake moustache, curly moustache, goatee, beard]}
        - {id: carry-a-utensil, text: Carry a utensil, points: 3, aliases: [spoon, knife, whisk, spatula, frying pan]}
        - {id: checked-trousers, text: Checked trousers, points: 2, aliases: [checkered pants, trousers, pants, checked pants]}

    - id: shell-food
      question: Name a food you have to get out of its shell.
      answers:
        - {id: egg, text: Egg, points: 30, aliases: [boiled egg, hard-boiled egg, quail egg, eggs, soft-boiled egg]}
        - {id: nuts, text: Nuts, points: 26, aliases: [peanuts, pistachios, walnuts, almonds, coconut]}
        - {id: crab-or-lobster, text: Crab or lobster, points: 17, aliases: [crab, lobster, crayfish, crawfish, crab legs, shellfish]}
        - {id: oysters, text: Oysters, points: 11, aliases: [mussels, clams, scallops, cockles, scallop]}
        - {id: prawns, text: Prawns, points: 7, aliases: [shrimp, scampi, langoustine, crawdads, king prawns]}
        - {id: snails, text: Snails, points: 4, aliases: [escargot, winkles, whelks, periwinkles]}
        - {id: peas, text: Peas, points: 2, aliases: [edamame, broad beans, beans, pea pods]}

  # Card 4
  - - id: posh-menu
      question: What do you expect to see on the menu where the waiters wear gloves?
      answers:
        - {id: caviar, text: Caviar, points: 31, aliases: [fish eggs, roe, beluga, sturgeon eggs]}
        - {id: lobster-or-seafood, text: Lobster or seafood, points: 24, aliases: [lobster, lobster thermidor, seafood, oysters, crab, scallops]}
        - {id: steak, text: Steak, points: 17, aliases: [filet mignon, wagyu, beef Wellington, beef, fillet]}
        - {id: snails, text: Snails, points: 8, aliases: [escargot, frogs' legs, French food, garlic snails]}
        - {id: champagne, text: Champagne, points: 7, aliases: [wine, bubbly, Dom Perignon, prosecco]}
        - {id: truffles, text: Truffles, points: 5, aliases: [black truffle, truffle oil, white truffle, truffle pasta]}
        - {id: huge-prices, text: Huge prices, points: 3, aliases: [no prices, high prices, expensive food, prices]}

    - id: dunk-it
      question: What gets dunked in a hot drink?
      answers:
        - {id: biscuit-or-cookie, text: A biscuit or cookie, points: 52, aliases: [biscuit, cookie, digestive, Oreo, biscotti, Tim Tam, rusk]}
        - {id: tea-bag, text: A tea bag, points: 17, aliases: [tea, infuser, tea leaves, teabag, herbal tea]}
        - {id: doughnut, text: A doughnut, points: 12, aliases: [donut, churro, croissant, pastry, cake, muffin]}
        - {id: marshmallows, text: Marshmallows, points: 6, aliases: [mallows, mini marshmallows, chocolate, mini mallows]}
        - {id: spoon, text: A spoon, points: 5, aliases: [teaspoon, stirrer, straw, stirring stick]}
        - {id: toast, text: Toast, points: 3, aliases: [bread, roll, baguette, soldiers]}
        - {id: sugar, text: Sugar, points: 2, aliases: [sugar cube, sugar lump, sweetener, honey]}

    - id: kitchen-injury
      question: Which bit of kitchen equipment is out to get your fingers?
      answers:
        - {id: knife, text: A knife, points: 51, aliases: [cleaver, blade, bread knife, chef's knife, carving knife]}
        - {id: grater, text: The grater, points: 20, aliases: [cheese grater, zester, microplane, shredder, box grater]}
        - {id: slicer-or-peeler, text: A slicer or peeler, points: 9, aliases: [slicer, mandoline, peeler, potato peeler, meat slicer, veg peeler]}
        - {id: blender, text: The blender, points: 7, aliases: [food processor, mixer, garbage disposal, hand blender, whisk]}
        - {id: something-hot, text: Something hot, points: 6, aliases: [oven, stove, hob, hot pan, toaster, kettle]}
        - {id: can-opener, text: The can opener, points: 3, aliases: [tin opener, tin lid, can, opener, corkscrew]}

    - id: picnic-spoiler
      question: The picnic was perfect until what turned up?
      answers:
        - {id: ants, text: Ants, points: 38, aliases: [ant colony, fire ants, army of ants, insects, bugs]}
        - {id: rain, text: Rain, points: 28, aliases: [storm, bad weather, clouds, wind, thunder]}
        - {id: wasps-or-flies, text: Wasps or flies, points: 15, aliases: [wasps, bees, hornets, yellow jackets, flies, mosquitoes]}
        - {id: dog, text: A dog, points: 6, aliases: [stray dog, puppy, Labrador, hungry dog, hound]}
        - {id: bear, text: A bear, points: 5, aliases: [grizzly, Yogi Bear, black bear, brown bear]}
        - {id: seagulls, text: Seagulls, points: 3, aliases: [birds, geese, pigeons, gulls, ducks]}
        - {id: in-laws, text: The in-laws, points: 2, aliases: [mother-in-law, my ex, relatives, family]}

    - id: green-food
      question: Quick, think of something green you'd put in a salad.
      answers:
        - {id: lettuce, text: Lettuce, points: 48, aliases: [romaine, iceberg, cos, leaves, little gem, greens]}
        - {id: cucumber, text: Cucumber, points: 22, aliases: [cuke, gherkin, pickles, cucumber slices, courgette]}
        - {id: spinach, text: Spinach, points: 9, aliases: [kale, rocket, arugula, watercress, baby spinach]}
        - {id: avocado, text: Avocado, points: 7, aliases: [avo, guacamole, avocado slices, guac]}
        - {id: green-pepper, text: Green pepper, points: 5, aliases: [pepper, capsicum, bell pepper, jalapeno, green chilli]}
        - {id: celery, text: Celery, points: 3, aliases: [celery sticks, spring onion, scallion, green onion]}
        - {id: olives, text: Olives, points: 2, aliases: [green olives, capers, stuffed olives, pitted olives]}

  # Card 5
  - - id: breakfast-in-bed
      question: The kids have made you breakfast in bed. What's on the tray?
      answers:
        - {id: toast, text: Toast, points: 35, aliases: [burnt toast, bread, jam on toast, bagel, croissant]}
        - {id: cereal, text: Cereal, points: 21, aliases: [cornflakes, Cheerios, porridge, oatmeal, granola]}
        - {id: pancakes, text: Pancakes, points: 14, aliases: [waffles, crepes, French toast, hotcakes, crumpets]}
        - {id: eggs, text: Eggs, points: 11, aliases: [scrambled eggs, bacon and eggs, omelette, bacon, sausages]}
        - {id: juice, text: Juice, points: 7, aliases: [orange juice, OJ, apple juice, milk, smoothie]}
        - {id: tea-or-coffee, text: Tea or coffee, points: 6, aliases: [tea, coffee, cuppa, latte, cappuccino]}
        - {id: flower, text: A flower, points: 3, aliases: [rose, card, drawing, vase, daisy]}

    - id: cheese-name
      question: A mouse wins a shopping spree. Which cheese does it head for?
      answers:
        - {id: cheddar, text: Cheddar, points: 42, aliases: [mature cheddar, sharp cheddar, tasty cheese, Red Leicester, American]}
        - {id: swiss, text: Swiss, points: 26, aliases: [Emmental, Gruyere, the one with holes, Jarlsberg, holey cheese]}
        - {id: brie, text: Brie, points: 10, aliases: [Camembert, soft cheese, French cheese, triple cream]}
        - {id: gouda, text: Gouda, points: 6, aliases: [Edam, Dutch cheese, Babybel, smoked Gouda]}
        - {id: blue-cheese, text: Blue cheese, points: 5, aliases: [Stilton, Gorgonzola, Roquefort, blue, Danish blue]}
        - {id: mozzarella, text: Mozzarella, points: 4, aliases: [string cheese, burrata, pizza cheese, mozza]}
        - {id: parmesan, text: Parmesan, points: 3, aliases: [Parmigiano, parm, pecorino, Grana Padano]}

    - id: fight-ammo
      question: A food fight breaks out. What do you throw?
      answers:
        - {id: cream-pie, text: Cream pie, points: 26, aliases: [pie, custard pie, cake, cupcakes, whipped cream]}
        - {id: mashed-potato, text: Mashed potato, points: 23, aliases: [mash, potatoes, spuds, mashed potatoes, baked potato]}
        - {id: tomatoes, text: Tomatoes, points: 16, aliases: [rotten tomatoes, ketchup, cherry tomatoes, tomato sauce]}
        - {id: spaghetti, text: Spaghetti, points: 12, aliases: [pasta, noodles, meatballs, bolognese]}
        - {id: eggs, text: Eggs, points: 8, aliases: [raw eggs, rotten eggs, boiled eggs, yolks]}
        - {id: peas, text: Peas, points: 6, aliases: [beans, baked beans, sprouts, grapes, corn]}
        - {id: jelly-or-pudding, text: Jelly or pudding, points: 4, aliases: [jelly, Jell-O, pudding, custard, yoghurt, jello]}
        - {id: bread-rolls, text: Bread rolls, points: 2, aliases: [bread, buns, baguette, muffins]}

    - id: too-full
      question: You've eaten far too much. What do you do now?
      answers:
        - {id: take-a-nap, text: Take a nap, points: 39, aliases: [sleep, lie down, go to bed, rest, snooze, sit on the sofa]}
        - {id: undo-your-belt, text: Undo your belt, points: 23, aliases: [unbutton pants, loosen trousers, stretchy pants, undo a button, sweatpants, loosen belt, unbutton]}
        - {id: go-for-a-walk, text: Go for a walk, points: 11, aliases: [stroll, exercise, walk it off, move around, walk]}
        - {id: burp, text: Burp, points: 8, aliases: [belch, fart, pass gas, break wind, hiccup]}
        - {id: go-to-the-toilet, text: Go to the toilet, points: 6, aliases: [bathroom, throw up, poo, vomit, loo]}
        - {id: have-dessert, text: Have dessert, points: 5, aliases: [eat more, pudding, cake, keep eating, seconds]}
        - {id: groan, text: Groan, points: 3, aliases: [moan, complain, regret it, rub my belly, sigh]}

    - id: flavour-scoop
      question: The ice cream van has one flavour left. Which do you hope it is?
      answers:
        - {id: chocolate, text: Chocolate, points: 33, aliases: [choc, fudge, double chocolate, brownie, rocky road]}
        - {id: vanilla, text: Vanilla, points: 22, aliases: [plain, vanilla bean, French vanilla, vanilla pod, "99"]}
        - {id: strawberry, text: Strawberry, points: 14, aliases: [raspberry, raspberry ripple, berry, strawberry swirl]}
        - {id: mint-choc-chip, text: Mint choc chip, points: 12, aliases: [mint, mint chocolate chip, peppermint, choc chip, choc mint]}
        - {id: cookie-dough, text: Cookie dough, points: 8, aliases: [cookies and cream, Oreo, cookie]}
        - {id: caramel, text: Caramel, points: 4, aliases: [salted caramel, toffee, butterscotch, dulce de leche, butter toffee]}
        - {id: pistachio, text: Pistachio, points: 3, aliases: [nut, hazelnut, butter pecan, almond]}

  # Card 6
  - - id: tin-cupboard
      question: You're snowed in with only canned food. What do you open first?
      answers:
        - {id: soup, text: Soup, points: 36, aliases: [tomato soup, chicken soup, broth, stew, minestrone]}
        - {id: beans, text: Beans, points: 30, aliases: [baked beans, kidney beans, chilli, chickpeas, black beans]}
        - {id: tuna, text: Tuna, points: 11, aliases: [fish, sardines, salmon, mackerel, pilchards]}
        - {id: peaches, text: Peaches, points: 8, aliases: [fruit, pineapple, fruit cocktail, pears, mandarins]}
        - {id: spaghetti, text: Spaghetti, points: 6, aliases: [hoops, ravioli, SpaghettiOs, pasta, tinned pasta]}
        - {id: spam, text: Spam, points: 4, aliases: [corned beef, meat, ham, hot dogs, luncheon meat]}
        - {id: sweetcorn, text: Sweetcorn, points: 2, aliases: [corn, peas, vegetables, tomatoes]}

    - id: waiter-attention
      question: How do you catch a busy waiter's attention?
      answers:
        - {id: wave, text: Wave, points: 44, aliases: [raise a hand, hand up, signal, raise a finger, beckon]}
        - {id: say-excuse-me, text: Say excuse me, points: 21, aliases: [call out, shout, ask, yell, say hello]}
        - {id: make-eye-contact, text: Make eye contact, points: 16, aliases: [stare, look at them, smile, nod, eye contact]}
        - {id: snap-your-fingers, text: Snap your fingers, points: 7, aliases: [click fingers, clap, snap, finger click]}
        - {id: whistle, text: Whistle, points: 4, aliases: [cough, clear my throat, tap a glass, ahem]}
        - {id: go-up-to-them, text: Go up to them, points: 3, aliases: [stand up, walk over, tap their shoulder, approach them]}
        - {id: show-money, text: Show money, points: 2, aliases: [tip, cash, hold up my card, wave money]}

    - id: sticky-fingers
      question: Which food leaves you licking your fingers?
      answers:
        - {id: fried-chicken, text: Fried chicken, points: 27, aliases: [wings, KFC, chicken, drumsticks, chicken wings]}
        - {id: ribs, text: Ribs, points: 22, aliases: [barbecue, BBQ, spare ribs, barbecue sauce, pork ribs]}
        - {id: cheesy-snacks, text: Cheesy snacks, points: 18, aliases: [Cheetos, Doritos, Wotsits, crisps, chips]}
        - {id: doughnuts, text: Doughnuts, points: 11, aliases: [donuts, cinnamon roll, cake, icing, pastry]}
        - {id: chocolate, text: Chocolate, points: 8, aliases: [Nutella, melted chocolate, fudge, brownies]}
        - {id: ice-cream, text: Ice cream, points: 5, aliases: [ice lolly, popsicle, cone, gelato]}
        - {id: honey, text: Honey, points: 4, aliases: [syrup, jam, treacle, maple syrup]}

    - id: grown-up-taste
      question: What did you hate the taste of as a child but love now?
      answers:
        - {id: vegetables, text: Vegetables, points: 33, aliases: [broccoli, sprouts, spinach, greens, asparagus, veg]}
        - {id: coffee, text: Coffee, points: 21, aliases: [espresso, tea, black coffee, latte, cappuccino]}
        - {id: olives, text: Olives, points: 12, aliases: [pickles, gherkins, capers, green olives]}
        - {id: mushrooms, text: Mushrooms, points: 9, aliases: [fungi, shrooms, portobello, button mushrooms]}
        - {id: wine-or-beer, text: Wine or beer, points: 8, aliases: [wine, beer, alcohol, whisky, red wine]}
        - {id: onions, text: Onions, points: 6, aliases: [garlic, leeks, shallots, spring onions]}
        - {id: fish, text: Fish, points: 4, aliases: [seafood, sushi, salmon, prawns, tuna]}
        - {id: strong-cheese, text: Strong cheese, points: 3, aliases: [blue cheese, cheese, Stilton, brie]}

    - id: baker-needs
      question: You're baking a cake and find you're out of what?
      answers:
        - {id: eggs, text: Eggs, points: 38, aliases: [egg whites, yolks, a dozen eggs, free-range eggs]}
        - {id: flour, text: Flour, points: 25, aliases: [self-raising flour, plain flour, cake mix, all-purpose flour, self-rising flour]}
        - {id: sugar, text: Sugar, points: 16, aliases: [caster sugar, icing sugar, brown sugar, sweetener]}
        - {id: butter, text: Butter, points: 8, aliases: [margarine, oil, shortening, marg, fat]}
        - {id: milk, text: Milk, points: 6, aliases: [buttermilk, cream, oat milk, whole milk]}
        - {id: baking-powder, text: Baking powder, points: 4, aliases: [baking soda, bicarb, raising agent, yeast]}

  # Card 7
  - - id: country-cuisine
      question: You must eat one country's food for the rest of your life. Whose?
      answers:
        - {id: italy, text: Italy, points: 37, aliases: [Italian, Italia, pizza, pasta, Italian food]}
        - {id: mexico, text: Mexico, points: 17, aliases: [Mexican, tacos, Tex-Mex, burritos]}
        - {id: china, text: China, points: 13, aliases: [Chinese, Cantonese, Sichuan, Chinese food, dim sum]}
        - {id: japan, text: Japan, points: 11, aliases: [Japanese, sushi, ramen, Japanese food]}
        - {id: india, text: India, points: 9, aliases: [Indian, curry, Punjabi, Indian food]}
        - {id: thailand, text: Thailand, points: 4, aliases: [Thai, pad thai, Siam, Thai food]}
        - {id: usa, text: USA, points: 3, aliases: [America, American, United States, US, the States]}
        - {id: france, text: France, points: 2, aliases: [French, Parisian, Provencal, French food]}

    - id: coffee-add
      question: What does a fussy customer ask the barista to change?
      answers:
        - {id: milk, text: The milk, points: 42, aliases: [oat milk, soy, almond milk, skim, cream, dairy-free]}
        - {id: temperature, text: The temperature, points: 20, aliases: [too cold, too hot, extra hot, hotter, ice]}
        - {id: sugar, text: The sugar, points: 14, aliases: [sweetener, sweetness, syrup, flavour, too sweet]}
        - {id: strength, text: The strength, points: 8, aliases: [extra shot, decaf, too weak, too strong, espresso]}
        - {id: foam, text: The foam, points: 6, aliases: [froth, no foam, whipped cream, latte art, crema]}
        - {id: cup, text: The cup, points: 4, aliases: [size, mug, lid, bigger cup, glass]}
        - {id: name, text: Their name, points: 2, aliases: [spelling, name on the cup, misspelled name, spelling mistake]}

    - id: camp-cook
      question: Dinner is over a campfire tonight. What's cooking?
      answers:
        - {id: sausages, text: Sausages, points: 36, aliases: [hot dogs, bangers, wieners, snags, bratwurst]}
        - {id: marshmallows, text: Marshmallows, points: 29, aliases: [s'mores, mallows, toasted marshmallows, toasted mallows]}
        - {id: beans-or-stew, text: Beans or stew, points: 11, aliases: [beans, baked beans, chilli, chili, stew, soup]}
        - {id: burgers-or-steak, text: Burgers or steak, points: 8, aliases: [burgers, hamburgers, steak, meat, chicken, ribs]}
        - {id: fish, text: Fish, points: 7, aliases: [trout, salmon, catch of the day, fresh fish]}
        - {id: potatoes, text: Potatoes, points: 4, aliases: [baked potato, jacket potato, spuds, corn, foil potatoes]}

    - id: lemon-use
      question: Life has given you lemons, and you're sick of lemonade. What do you make?
      answers:
        - {id: lemon-pie, text: Lemon pie, points: 32, aliases: [lemon meringue, tart, pie, lemon bars, lemon tart]}
        - {id: lemon-cake, text: Lemon cake, points: 27, aliases: [drizzle cake, cake, muffins, cheesecake, cookies, cupcakes]}
        - {id: cocktail, text: A cocktail, points: 11, aliases: [limoncello, gin and tonic, tequila, margarita, alcohol]}
        - {id: lemon-curd, text: Lemon curd, points: 8, aliases: [jam, marmalade, lemon butter, preserves]}
        - {id: lemon-tea, text: Lemon tea, points: 7, aliases: [tea, honey and lemon, lemon water, juice, hot toddy]}
        - {id: sorbet, text: Sorbet, points: 5, aliases: [ice cream, ice lolly, granita, lemon ice]}
        - {id: chicken-or-fish, text: Chicken or fish, points: 4, aliases: [lemon chicken, chicken, fish, salad dressing, sauce]}

    - id: eat-with-chopsticks
      question: Which food would be a nightmare to eat with chopsticks?
      answers:
        - {id: soup, text: Soup, points: 44, aliases: [broth, stew, chowder, gravy, tomato soup]}
        - {id: peas, text: Peas, points: 15, aliases: [beans, sweetcorn, baked beans, lentils, corn]}
        - {id: rice, text: Rice, points: 11, aliases: [couscous, quinoa, risotto, grains]}
        - {id: jelly-or-pudding, text: Jelly or pudding, points: 9, aliases: [jelly, Jell-O, pudding, custard, yoghurt, mousse]}
        - {id: ice-cream, text: Ice cream, points: 6, aliases: [gelato, sorbet, sundae, frozen yoghurt]}
        - {id: steak-or-a-burger, text: Steak or a burger, points: 5, aliases: [steak, burger, ribs, roast chicken, meat, chicken]}
        - {id: pizza, text: Pizza, points: 4, aliases: [pizza slice, calzone, deep dish, pie]}
        - {id: cereal, text: Cereal, points: 3, aliases: [porridge, oatmeal, cornflakes, granola]}

  # Card 8
  - - id: sandwich-fill
      question: Open a packed lunch. What's between the slices of bread?
      answers:
        - {id: ham, text: Ham, points: 33, aliases: [ham and cheese, bacon, salami, bologna, BLT, meat]}
        - {id: cheese, text: Cheese, points: 22, aliases: [cheddar, cheese and pickle, cream cheese, Swiss]}
        - {id: peanut-butter, text: Peanut butter, points: 16, aliases: [PB&J, peanut butter and jelly, PB, nut butter]}
        - {id: chicken, text: Chicken, points: 10, aliases: [turkey, chicken salad, chicken mayo, roast chicken]}
        - {id: tuna, text: Tuna, points: 6, aliases: [tuna mayo, tuna salad, fish, salmon]}
        - {id: jam-or-honey, text: Jam or honey, points: 4, aliases: [jam, jelly, honey, Nutella, marmalade]}
        - {id: egg, text: Egg, points: 3, aliases: [egg salad, egg mayo, egg and cress, boiled egg]}

    - id: pretend-like
      question: Your friend's cooking is awful. How do you get through the meal?
      answers:
        - {id: smile-and-eat-it, text: Smile and eat it, points: 32, aliases: [pretend, lie, fake it, force it down, be polite, swallow fast, eat it]}
        - {id: feed-the-dog, text: Feed the dog, points: 22, aliases: [give it to the pet, dog, cat, slip it under the table]}
        - {id: hide-it-in-a-napkin, text: Hide it in a napkin, points: 14, aliases: [spit it out, serviette, pocket, hide it, plant pot, napkin]}
        - {id: wash-it-down, text: Wash it down, points: 11, aliases: [drink, water, wine, gulp]}
        - {id: drown-it-in-sauce, text: Drown it in sauce, points: 8, aliases: [ketchup, salt, hot sauce, seasoning, gravy]}
        - {id: make-an-excuse, text: Make an excuse, points: 7, aliases: [say I'm full, not hungry, fake illness, allergy, already ate, say I'm ill]}

    - id: red-fruit
      question: Which fruit would you draw if you had only a red crayon?
      answers:
        - {id: apple, text: Apple, points: 53, aliases: [red apple, red delicious, gala, crab apple, Pink Lady]}
        - {id: strawberry, text: Strawberry, points: 25, aliases: [strawbs, wild strawberry, strawberries, berry, strawb]}
        - {id: cherry, text: Cherry, points: 11, aliases: [cherries, maraschino, morello, black cherry, glace cherry]}
        - {id: tomato, text: Tomato, points: 4, aliases: [cherry tomato, plum tomato, tomatoes, beef tomato]}
        - {id: raspberry, text: Raspberry, points: 3, aliases: [cranberry, redcurrant, raspberries, red berries]}
        - {id: watermelon, text: Watermelon, points: 2, aliases: [melon, melon slice, watermelon slice, red melon]}

    - id: buffet-plan
      question: At an all-you-can-eat buffet, what do you pile up first?
      answers:
        - {id: meat, text: Meat, points: 31, aliases: [chicken, steak, ribs, wings, roast beef, bacon]}
        - {id: seafood, text: Seafood, points: 20, aliases: [prawns, shrimp, crab legs, sushi, fish]}
        - {id: dessert, text: Dessert, points: 13, aliases: [cake, ice cream, pudding, sweets, pie]}
        - {id: potatoes, text: Potatoes, points: 11, aliases: [fries, chips, mash, roast potatoes, wedges]}
        - {id: pizza, text: Pizza, points: 8, aliases: [pizza slices, garlic bread, pepperoni, pepperoni pizza]}
        - {id: noodles-or-rice, text: Noodles or rice, points: 7, aliases: [noodles, rice, pasta, fried rice, chow mein]}
        - {id: salad, text: Salad, points: 5, aliases: [vegetables, lettuce, greens, veg, coleslaw]}

    - id: microwave-crime
      question: What should never be reheated in the office microwave?
      answers:
        - {id: fish, text: Fish, points: 61, aliases: [salmon, tuna, seafood, kippers, prawns, sardines]}
        - {id: eggs, text: Eggs, points: 11, aliases: [boiled egg, omelette, scrambled egg, egg salad]}
        - {id: curry, text: Curry, points: 9, aliases: [Indian food, spicy food, vindaloo, garlic, onions]}
        - {id: broccoli, text: Broccoli, points: 6, aliases: [cabbage, sprouts, cauliflower, kimchi, Brussels sprouts]}
        - {id: metal, text: Metal, points: 5, aliases: [foil, tin foil, fork, aluminium, can]}
        - {id: popcorn, text: Popcorn, points: 4, aliases: [burnt popcorn, microwave popcorn, kettle corn, bag of popcorn]}

  # Card 9
  - - id: sweetheart-name
      question: Which food doubles as a pet name for someone you love?
      answers:
        - {id: honey, text: Honey, points: 43, aliases: [hon, hun, honey bun, honeybunch, honey bunny]}
        - {id: sugar, text: Sugar, points: 16, aliases: [sweetie, sweets, candy, sugar plum, sweetheart]}
        - {id: pumpkin, text: Pumpkin, points: 14, aliases: [pumpkin pie, punkin, little pumpkin, pumpkin face]}
        - {id: cupcake, text: Cupcake, points: 9, aliases: [muffin, cake, babycakes, sweet cheeks]}
        - {id: sweetie-pie, text: Sweetie pie, points: 5, aliases: [pie, cutie pie, pudding, honey pie]}
        - {id: cookie, text: Cookie, points: 4, aliases: [biscuit, dumpling, cream puff, snickerdoodle]}
        - {id: peach, text: Peach, points: 3, aliases: [peaches, peachy, little peach, peach pie]}
        - {id: sweet-pea, text: Sweet pea, points: 2, aliases: [pea, peanut, bean, jellybean]}

    - id: jar-stuck
      question: The jar won't open. What's your next move?
      answers:
        - {id: ask-someone-else, text: Ask someone else, points: 30, aliases: [get help, husband, dad, someone stronger, hand it over, ask for help]}
        - {id: hot-water, text: Hot water, points: 24, aliases: [run it under the tap, heat the lid, warm water, soak it, heat it, run under hot water]}
        - {id: tap-the-lid, text: Tap the lid, points: 17, aliases: [bang it, hit it, knock it on the counter, whack it, hit the lid]}
        - {id: get-a-better-grip, text: Get a better grip, points: 13, aliases: [towel, cloth, rubber gloves, rubber band, tea towel, twist harder, try harder]}
        - {id: use-a-tool, text: Use a tool, points: 9, aliases: [knife, jar opener, spoon, pry it, pierce the lid]}
        - {id: give-up, text: Give up, points: 3, aliases: [eat something else, put it back, cry, leave it, quit]}
        - {id: smash-it, text: Smash it, points: 2, aliases: [break it, throw it, hammer, drop it]}

    - id: melts
      question: You left the groceries in a hot car. What's ruined?
      answers:
        - {id: ice-cream, text: Ice cream, points: 49, aliases: [ice lollies, popsicles, frozen food, gelato, ice]}
        - {id: milk, text: Milk, points: 20, aliases: [cream, yoghurt, yogurt, dairy, fresh milk]}
        - {id: chocolate, text: Chocolate, points: 12, aliases: [candy, sweets, chocolate bar, Easter egg]}
        - {id: meat, text: Meat, points: 9, aliases: [chicken, mince, steak, sausages, fish]}
        - {id: butter, text: Butter, points: 5, aliases: [margarine, cheese, spread, cream cheese]}
        - {id: salad, text: Salad, points: 2, aliases: [lettuce, fruit, vegetables, spinach]}

    - id: veg-weapon
      question: Which vegetable would you choose for a sword fight?
      answers:
        - {id: carrot, text: Carrot, points: 34, aliases: [giant carrot, parsnip, daikon, big carrot]}
        - {id: cucumber, text: Cucumber, points: 22, aliases: [courgette, zucchini, marrow, cuke, English cucumber]}
        - {id: leek, text: Leek, points: 16, aliases: [spring onion, scallion, green onion, giant leek]}
        - {id: celery, text: Celery, points: 13, aliases: [celery stick, celery stalk, rhubarb, stick of celery]}
        - {id: corn-on-the-cob, text: Corn on the cob, points: 5, aliases: [corn, sweetcorn, maize, cob, corncob]}
        - {id: asparagus, text: Asparagus, points: 4, aliases: [asparagus spear, green bean, runner bean, asparagus stalk]}
        - {id: aubergine, text: Aubergine, points: 3, aliases: [eggplant, brinjal, squash, butternut]}

    - id: table-manners
      question: Which table manner did grown-ups nag you about?
      answers:
        - {id: elbows-off-the-table, text: Elbows off the table, points: 35, aliases: [elbows, no elbows, leaning on the table, arms off the table, elbows on the table]}
        - {id: chew-with-mouth-closed, text: Chew with mouth closed, points: 28, aliases: [mouth shut, chewing loudly, slurping, smacking, close your mouth, mouth closed]}
        - {id: no-talking-with-mouth-full, text: No talking with mouth full, points: 10, aliases: [talking while eating, swallow first, mouth full, don't talk]}
        - {id: use-your-cutlery, text: Use your cutlery, points: 8, aliases: [knife and fork, no fingers, utensils, hold your fork properly, fork]}
        - {id: please-and-thank-you, text: Please and thank you, points: 6, aliases: [say please, say thank you, ask to be excused, manners, be polite]}
        - {id: sit-up-straight, text: Sit up straight, points: 4, aliases: [sit still, slouching, posture, sit up]}
        - {id: finish-your-food, text: Finish your food, points: 3, aliases: [clear your plate, eat your vegetables, eat up, eat everything]}
        - {id: no-burping, text: No burping, points: 2, aliases: [burping, belching, farting, don't burp]}

  # Card 10
  - - id: wedding-feast
      question: Besides cake, what do wedding guests hope there's plenty of?
      answers:
        - {id: drinks, text: Drinks, points: 52, aliases: [alcohol, champagne, wine, beer, booze, open bar]}
        - {id: food, text: Food, points: 24, aliases: [dinner, buffet, canapes, snacks, meat, appetizers]}
        - {id: dancing, text: Dancing, points: 10, aliases: [music, songs, band, DJ, tunes]}
        - {id: single-people, text: Single people, points: 4, aliases: [bridesmaids, groomsmen, singles, dates, bachelors]}
        - {id: seats, text: Seats, points: 3, aliases: [chairs, tables, places to sit, seating]}
        - {id: love, text: Love, points: 2, aliases: [romance, fun, laughter, happiness, joy]}

    - id: pancake-flip
      question: You flip a pancake with a little too much confidence. Where does it land?
      answers:
        - {id: floor, text: The floor, points: 49, aliases: [ground, tiles, kitchen floor, rug, lino]}
        - {id: ceiling, text: The ceiling, points: 28, aliases: [roof, light, ceiling fan, lampshade, extractor fan]}
        - {id: on-your-head, text: On your head, points: 9, aliases: [face, me, hair, my arm, my foot, my head]}
        - {id: stove, text: The stove, points: 5, aliases: [hob, cooker, counter, worktop, burner, stovetop]}
        - {id: dog, text: The dog, points: 4, aliases: [dog's mouth, cat, pet, dog bowl]}
        - {id: back-in-the-pan, text: Back in the pan, points: 2, aliases: [pan, frying pan, skillet, plate, frypan]}

    - id: dodge-the-bill
      question: The bill arrives. How does a cheapskate get out of paying?
      answers:
        - {id: forgets-their-wallet, text: Forgets their wallet, points: 47, aliases: [no wallet, no money, lost card, left purse at home, no cash, wallet]}
        - {id: goes-to-the-toilet, text: Goes to the toilet, points: 27, aliases: [bathroom, restroom, loo, hides, washroom]}
        - {id: runs-away, text: Runs away, points: 9, aliases: [dine and dash, leaves early, sneaks out, walks out, escapes]}
        - {id: complains, text: Complains, points: 7, aliases: [hair in the food, fly in the soup, asks for the manager, bad food, finds a hair]}
        - {id: takes-a-phone-call, text: Takes a phone call, points: 4, aliases: [fake call, emergency, phone rings, phone]}
        - {id: promises-to-pay-later, text: Promises to pay later, points: 2, aliases: [next time, IOU, I'll owe you, pay later, owes you]}

    - id: sour-face
      question: What would you give a baby to taste just to see the face they pull?
      answers:
        - {id: lemon, text: Lemon, points: 64, aliases: [lime, lemon juice, citrus, grapefruit, lemon slice, something sour]}
        - {id: pickle, text: A pickle, points: 11, aliases: [gherkin, olive, vinegar, pickled onion, dill pickle]}
        - {id: ice-cream, text: Ice cream, points: 8, aliases: [something cold, ice, ice lolly, sorbet, popsicle]}
        - {id: broccoli, text: Broccoli, points: 5, aliases: [vegetables, spinach, peas, sprouts, greens]}
        - {id: something-sweet, text: Something sweet, points: 4, aliases: [chocolate, cake, sugar, sweets, candy, chocolate cake]}
        - {id: marmite, text: Marmite, points: 2, aliases: [Vegemite, mustard, yeast extract, Bovril]}

    - id: astronaut-craves
      question: After six months in space, which meal does an astronaut ask for?
      answers:
        - {id: pizza, text: Pizza, points: 32, aliases: [pepperoni pizza, margherita, slice of pizza, Domino's, cheese pizza]}
        - {id: burger, text: A burger, points: 25, aliases: [cheeseburger, hamburger, burger and fries, McDonald's, fries]}
        - {id: steak, text: Steak, points: 20, aliases: [steak and chips, ribeye, beef, sirloin, T-bone]}
        - {id: something-fresh, text: Something fresh, points: 8, aliases: [salad, fruit, vegetables, apple, fresh food]}
        - {id: roast-dinner, text: A roast dinner, points: 5, aliases: [roast, chicken, turkey, home cooking, Sunday roast]}
        - {id: pasta, text: Pasta, points: 4, aliases: [spaghetti, lasagne, mac and cheese, carbonara]}
        - {id: tacos, text: Tacos, points: 2, aliases: [burrito, Mexican food, nachos, enchiladas]}
