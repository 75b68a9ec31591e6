// Compiled only to learn which characters have no glyph.
#set document(date: datetime(year: 2000, month: 1, day: 1))
#text(font: ("Carlito", "Libertinus Serif"), fallback: sys.inputs.fallback == "yes", sys.inputs.text)
