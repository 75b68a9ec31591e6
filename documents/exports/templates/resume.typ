// The resume arrives as JSON and is only ever placed as strings, so no text can become markup.
#let resume = json(bytes(sys.inputs.resume))
#let tight = resume.tight
#let accent = rgb("1f3a5f")
#let gap = if tight { 0.54em } else { 0.62em }

#set document(title: resume.title, author: resume.author, date: none)
#set page(paper: resume.paper, margin: if tight { (x: 0.6in, y: 0.5in) } else { (x: 0.75in, y: 0.7in) })
// Ligatures and hyphenation change the letters that an applicant tracking system extracts.
#set text(font: "Libertinus Serif", size: if tight { 10pt } else { 11pt }, ligatures: false, hyphenate: false)
#set par(leading: gap - 0.1em, spacing: gap)
#set list(indent: 0.3em, body-indent: 0.55em, spacing: gap)

#show title: set text(size: 22pt, fill: accent)
#show title: set block(below: gap)
#show heading.where(level: 1): it => block(
  width: 100%, above: 2 * gap, below: 1.1 * gap, sticky: true,
  inset: (bottom: 0.3em), stroke: (bottom: 0.6pt + accent),
  text(fill: accent, it.body),
)
#show heading.where(level: 1): set text(size: 1.15em / 1.4)

// Text extractors drop a hyphen that ends a line, so compounds stay whole. A run too long for any
// line may break anywhere, or it would leave the page.
#let words(string) = {
  show regex("[!-~]{49,}|[!-~\p{Latin}]+-[!-~\p{Latin}]+"): it => {
    let letters = it.text.clusters()
    if letters.len() < 49 { box(it) } else { letters.map(box).join() }
  }
  string
}

#let contact(string) = string.split(" | ").map(part => {
  if part.len() > 90 { words(part) }
  else if part.contains(regex("^https?://\S+$")) { box(link(part, part)) }
  else if part.contains(regex("^[^\s@:]+@[^\s@]+\.\w+$")) { box(link("mailto:" + part, part)) }
  else { words(part) }
}).join(" | ")

#let entry(row, sticky) = block(above: 1.75 * gap, below: gap, sticky: sticky, breakable: false, {
  strong(words(row.text))
  if row.detail != "" {
    if row.compact { " | " } else { linebreak() }
    text(fill: rgb("444c57"), words(row.detail))
  }
})

#for (index, row) in resume.rows.enumerate() {
  let next = resume.rows.at(index + 1, default: (style: none)).style
  if row.style == "name" { align(center, title(row.text)) }
  else if row.style == "headline" { align(center, par(text(size: 1.1em, words(row.text)))) }
  else if row.style == "contact" { align(center, par(contact(row.text))) }
  else if row.style == "heading" { heading(row.text) }
  else if row.style == "entry" { entry(row, next in ("bullet", "paragraph")) }
  else if row.style == "bullet" { list.item(words(row.text)) }
  else { par(words(row.text)) }
}
