"""The small closed classes of English that the rules lean on."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the my your their his her our its some")
NEGATIONS = _words(
    "no not non never without neither nor except dont doesnt didnt cant cannot wont isnt arent "
    "wasnt werent couldnt shouldnt wouldnt havent hasnt aint"
)
PREPOSITIONS = _words("of to in on at for with from by about into onto as")
# Words that can come or go without changing which answer is meant.
FILLERS = PREPOSITIONS | _words(
    "and it them they you i we he she is are be being am go goes going get gets getting got "
    "have has having take takes taking do does doing make makes making use uses using "
    "something someone somebody thing things stuff own very really too just maybe probably "
    "um uh"
)
# Words that make a different thing of the noun after them.
PRIVATIVES = _words("vice ex former fake anti step grand great half deputy assistant toy imaginary")
NEGATIVE_PREFIXES = ("un", "non", "in", "im", "ir", "il", "dis", "anti", "mis", "ex")
CARDINALS = _words(
    "zero three four five seven eight nine eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred "
    "thousand million"
)
NOT_GERUNDS = _words(
    "evening morning wedding earring herring ceiling pudding stocking awning inning outing "
    "darling sibling dumpling shilling sterling lightning during icing"
)
# The lemma list has these as past tenses, but as answers they are words of their own.
NOT_FORMS = _words("bare bore bit dove drunk felt ground left lay rose saw shot wound")
UNITS = {
    short: unit
    for unit, shorts in {
        "seconds": "sec secs",
        "minutes": "min mins",
        "hours": "h hr hrs",
        "weeks": "wk wks",
        "years": "yr yrs",
        "pounds": "lb lbs",
        "feet": "ft",
        "dollars": "bucks usd",
    }.items()
    for short in shorts.split()
}
# Everyday words that the word list lacks. Without them, wifi would be a typo for Wife.
NEW_WORDS = _words(
    "tv dvd cd pc gps usb atm bbq suv rv app wifi xbox wii ipad ipod imac uber lyft ebay etsy "
    "hulu roku ikea lego nike vape meme emoji selfie blog vlog texting tiktok reddit boba "
    "covid tesla anime manga sudoku nerf uno jenga colour flavour favour humour harbour tyre "
    "mum cheque nappy"
)

# An embedding puts opposites and members of a set side by side, since they are used alike. On each
# line, words that a comma separates are different answers, however alike they look to it.
_CONTRASTS = """
mother mom mum mommy mummy mama, father dad daddy papa, sister, brother, son, daughter, aunt \
auntie, uncle, niece, nephew, cousin, wife, husband, grandmother grandma granny nana, grandfather \
grandpa granddad, girlfriend, boyfriend
parent, grandparent, child kid, grandchild grandkid, sibling
man male guy boy gentleman, woman female lady girl
king, queen, prince, princess
bride, groom
red, orange, yellow, green, blue, purple violet, pink, brown, black, white, grey gray, gold, \
silver, bronze
monday, tuesday, wednesday, thursday, friday, saturday, sunday
january, february, march, april, may, june, july, august, september, october, november, december
spring, summer, autumn fall, winter
morning, noon midday, afternoon, evening night, midnight
breakfast, lunch, dinner supper
second 2nd, minute, hour, day, week, month, year
am, pm
inch, foot, yard, mile, meter metre, kilometer kilometre
north, south, east, west
addition, subtraction, multiplication, division
left, right
up, down
on, off
in inside indoor indoors, out outside outdoor outdoors
over above, under below
top, bottom
front, back rear
before, after
early, late
first 1st, last
start begin, stop end finish
open, close shut
day, night
sunrise dawn, sunset dusk
hot warm heat, cold cool
wet, dry
big large tall long, small little short tiny
high, low
fast quick, slow
more, less fewer
old, new young
good, bad
best, worst
happy, sad
love, hate
laugh, cry
rich, poor
cheap, expensive
clean, dirty
loud, quiet
light, dark heavy
hard, soft easy
strong, weak
fat thick, thin skinny
full, empty
win winner, lose loser
read, write
buy, sell
lend, borrow
push, pull
sit, stand
give, receive
remember, forget
true, false
pass, fail
birth life alive, death dead
marriage marry wedding, divorce
heaven, hell
offense offence, defense defence
"""


def _index_contrasts() -> dict[str, list[tuple[int, int]]]:
    places: dict[str, list[tuple[int, int]]] = {}
    for family, line in enumerate(_CONTRASTS.splitlines()):
        for member, synonyms in enumerate(line.split(",")):
            for word in synonyms.split():
                places.setdefault(word, []).append((family, member))
    return places


# For each word, the families that it is in and which member of each it is.
CONTRASTS = _index_contrasts()
