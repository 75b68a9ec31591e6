"""A true letter for the example resume and posting."""

PARAGRAPHS = [
    "I am applying for the Senior Warehouse Operations Manager role at Northgate Outfitters. "
    "At Tern Freight, I manage a distribution center that ships 18,000 orders a day.",
    "You need someone who can own inventory accuracy. That is work I have done. At Halden Home "
    "Goods, I raised inventory accuracy from 94% to 99.2% with daily cycle counting.",
    "I have not worked with SAP, but I administered the Manhattan warehouse management system.",
    "I would welcome the chance to talk about your distribution center. Thank you for your time.",
]
TEXT = "\n\n".join(PARAGRAPHS)
REFERRAL = "Dana Whitfield on your team suggested that I apply."
