"""Invented resumes, and ways to make files of them."""

import io

import typst

SYMBOLS = "<1% C# $2M A* a_b@x.io [red] #1"
TOP = "Renée Okafor\nrenee@example.com | (555) 201-3344 | Tulsa, OK\n\n"
PLAIN = f"""{TOP}SUMMARY
Dependable cook who trains others.

EXPERIENCE
Line Cook | Café Lumen | Mar 2021 - Present
• Prepared 200 covers a night – with little waste
• Trained 12 new hires

Cashier | Aldi | Jun 2018 - Feb 2021
• Balanced the till

EDUCATION
Diploma in Culinary Arts, Lakeview College, 2018

SKILLS
Sauces, pastry, stock control

CHARITY RIDES
- Tulsa to Dallas
"""


def jobs(resume):
    return [(p.title, p.company, p.period.label, len(p.facts)) for p in resume.positions]


def facts(resume):
    return [fact.text for position in resume.positions for fact in position.facts]


def pdf(source):
    return typst.compile(source.encode(), ignore_system_fonts=True)


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()
