"""The kit's colours. `page.css` names the same ones. Each ink is readable on PAPER and CARD."""

INK = "#2b2622"
SOFT_INK = "#645b52"
PAPER = "#faf5ee"
CARD = "#fffdf8"
WHITE = "#ffffff"
EDGE = "#ddd2c0"
DASHES = "#9a8c78"
ACCENT = "#c23d22"
GOOD = "#23764a"
LINK = "#1c66a8"
COIN = "#f6cf55"
COIN_EDGE = "#a97b10"
GLOW = "#ffb703"

#: By seat, to go with `seat_names`. White letters are readable on each.
SEATS = ("#c23d22", "#1c66a8", "#96690a", "#23764a", "#7d3f98", "#0f7480")
#: Gold and Green share an initial, so seats are told apart by number wherever space is short.
SEAT_MARKS = ("1", "2", "3", "4", "5", "6")
FONT = "Helvetica, Arial, sans-serif"
