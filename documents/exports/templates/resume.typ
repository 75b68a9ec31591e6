// The text arrives as JSON and is only ever placed as strings, so none of it can become markup.
#let data = json(bytes(sys.inputs.data))
#let design = data.design
#let theme = design.theme

#set document(title: data.title, author: data.author, date: none)
#set page(
  width: design.width * 1pt, height: design.height * 1pt,
  margin: (x: design.side * 1pt, y: design.top * 1pt),
)
// Ligatures and hyphenation change the letters that an applicant tracking system extracts.
#set text(font: (theme.font, "Carlito"), ligatures: false, features: (dlig: 0), hyphenate: false)
// As in Word, a line has an exact height, and a paragraph has room only above it.
#set par(leading: 0pt, spacing: 0pt)
#set block(spacing: 0pt)
#show title: it => it.body
#show heading: it => it.body

// Text extractors drop a hyphen that ends a line, so compounds stay whole. A run too long for any
// line may break anywhere, or it would leave the page.
#let words(string) = {
  show regex("[!-~]{70,}|[!-~\p{Latin}]+[-/][!-~\p{Latin}]+"): it => {
    let letters = it.text.clusters()
    if letters.len() < 70 { box(it) } else { letters.map(box).join() }
  }
  string
}

#let spans(parts) = for part in parts {
  let tone = design.tones.at(part.tone)
  set text(fill: rgb(tone.colour)) if tone.colour != none
  set text(weight: if tone.bold { "bold" } else { "regular" }) if tone.bold != none
  set text(style: "italic") if tone.italic
  let body = words(part.text)
  if part.underlined { body = underline(offset: 1.5pt, stroke: 0.4pt, body) }
  if part.url == "" { body } else { link(part.url, body) }
}

#let in_style(name, body) = {
  let style = design.styles.at(name)
  set text(
    size: style.size * 1pt, fill: rgb(style.colour),
    weight: if style.bold { "bold" } else { "regular" },
    top-edge: style.line * 0.8pt, bottom-edge: style.line * -0.2pt,
  )
  if style.capitals { upper(body) } else { body }
}

#let paragraph(each) = {
  let body = in_style(each.style, spans(each.spans))
  set align(center) if design.styles.at(each.style).centred
  let is_heading = each.style == "heading"
  block(
    width: 100%, above: each.above * 1pt, sticky: each.keeps_with_next,
    inset: (bottom: if is_heading { (1 + theme.rule_width) * 1pt } else { 0pt }),
    stroke: (bottom: if is_heading { theme.rule_width * 1pt + rgb(theme.rule) }),
    if each.style == "name" { title(body) } else if is_heading { heading(body) } else { par(body) },
  )
}

#let bullets(items, name) = block(above: items.first().above * 1pt, in_style(name, list(
  marker: box(width: design.hanging * 1pt, align(left, text(fill: rgb(theme.accent), "•"))),
  indent: (design.styles.at(name).indent - design.hanging) * 1pt, body-indent: 0pt,
  spacing: design.styles.at(name).above * 1pt,
  ..items.map(each => spans(each.spans)),
)))

#for group in data.groups {
  let name = group.first().style
  if design.styles.at(name).indent > 0 { bullets(group, name) } else { group.map(paragraph).join() }
}
