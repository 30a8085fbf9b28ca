// A paperback. Every word arrives in `book` as a string, which typst sets and never evaluates.
#let book = json(bytes(sys.inputs.book))
#let back = book.back
#let (rust, soft, faint) = (rgb("#8f3519"), luma(22%), luma(40%))
#let leading = 0.68em

#let spaced(size: 9pt, fill: soft, body) = text(size, fill, tracking: 0.08em, smallcaps(all: true, body))
#let drawing(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#let dots = text(9pt, rust, tracking: 0.9em, "•••")

#set document(title: back.title, author: if back.author == "" { () } else { back.author })
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en", region: "gb", number-type: "old-style")
#set par(leading: leading, spacing: leading)
#set page(width: 5.5in, height: 8.5in, margin: (inside: 0.85in, outside: 0.7in, top: 0.9in, bottom: 0.85in))
// A long book is set in parts, and one may begin on a left-hand page.
#set page(binding: if calc.odd(book.first_page) { left } else { right })
// A word longer than a line would run off the page.
#show regex("\S{40,}"): it => it.text.clusters().chunks(4).map(array.join).join(sym.zws)

// Front matter

#let clipped(words, most) = {
  let letters = words.clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { words }
}

// Lines of about one length, so that the last is not a word alone.
#let balanced(body, most) = layout(room => {
  let (length, widest) = (measure(body).width, room.width * most)
  let lines = calc.max(calc.ceil(length / widest), 1)
  block(width: calc.min(length / lines + 28pt, widest), par(linebreaks: "optimized", body))
})

#let title-page() = page(align(center, {
  v(2fr)
  drawing(book.emblem, width: 1.25in)
  v(2.2em)
  par(leading: 0.4em, text(if back.title.len() > 60 { 18pt } else { 30pt }, back.title))
  v(1.2em)
  if back.heroes != "" { balanced(text(13pt, style: "italic", "The tale of " + back.heroes), 90%) }
  v(2.6em)
  balanced(text(fill: soft, back.purpose), 62%)
  v(1fr)
  if back.author != "" { par(spaced(size: 15pt, fill: black, back.author)) }
  v(2fr)
  par(spaced(back.when))
  if back.ruleset != "" { par(text(9.5pt, soft)[Played in #emph(back.ruleset)]) }
}))

#let opening(label, title) = {
  pagebreak(weak: true)
  block(width: 100%, inset: (top: 0.75in), below: 2.8em, sticky: true, align(center, {
    set par(justify: false, first-line-indent: 0pt, leading: 0.45em)
    set text(weight: "regular", hyphenate: false)
    block(height: 9pt, below: 14pt, spaced(size: 10pt, fill: rust, label))
    block(below: 15pt, text(20pt, title))
    line(length: 28pt, stroke: 0.6pt + rust)
  }))
}

// A chapter's label travels as its heading's supplement.
#show heading: it => opening(it.supplement, it.body)
#let part(title, label: "") = heading(level: 1, supplement: [#label], title)

#let contents() = context for (at, found) in query(heading).enumerate() {
  let place = found.location()
  let number = book.contents.at(at, default: counter(page).at(place).first())
  block(spacing: 1em, link(place, grid(
    columns: (5.6em, 1fr),
    spaced(fill: rust, found.supplement),
    [#found.body #box(width: 1fr, repeat(gap: 0.45em, text(faint, "."))) #number],
  )))
}

#if book.front {
  title-page()
  pagebreak(to: "odd")
  opening("", "Contents")
  contents()
  pagebreak(to: "odd")
}

// Running heads: the book on the left, the chapter on the right, and neither where one opens.

#let named(chapter) = if chapter.title == "" { back.title } else { chapter.title }
#let page-number() = counter(page).get().first() + book.first_page - 1
#let heading-above() = query(selector(heading).before(here())).at(-1, default: none)
#let heading-below() = query(selector(heading).after(here())).at(0, default: none)
#let on-this-page(it) = it != none and it.location().page() == here().page()
#set page(
  header: context if not on-this-page(heading-below()) {
    let chapter = heading-above()
    let (number, recto) = (text(9pt, str(page-number())), calc.odd(page-number()))
    let name = if not recto { back.title }
      else if chapter == none { named(book.chapters.at(0, default: (title: ""))) }
      else { chapter.body.at("text", default: "") }
    grid(
      columns: (3em, 1fr, 3em),
      align: (left + bottom, center + bottom, right + bottom),
      if not recto { number }, spaced(clipped(name, 44)), if recto { number },
    )
  },
  footer: context if on-this-page(heading-above()) { align(center, text(9pt, str(page-number()))) },
)
#counter(page).update(1)

// The tale

#let styles = (
  plain: it => it,
  em: emph,
  strong: strong,
  s: strike,
  raised: super.with(typographic: false),
  mark: highlight.with(fill: rgb("#f8e3a0")),
  code: it => text(font: "DejaVu Sans Mono", size: 0.8em, it),
  result: it => text(fill: black, weight: "semibold", it),
  dice: it => text(fill: faint, size: 0.92em, it),
  label: it => text(fill: rust, tracking: 0.03em, smallcaps(it)),
)

#let words(run) = {
  let body = run.styles.fold(run.text, (body, style) => styles.at(style)(body))
  if run.link == "" { [#body] } else { link(run.link, underline(stroke: 0.4pt + faint, offset: 2pt, body)) }
}

// A picture has a line to itself, and shrinks to fit the page.
#let picture(it) = box(width: 100%, inset: (y: 0.6em), layout(room => {
  let pixel = calc.min(0.75pt, room.width / it.width, 5.8in / it.height)
  align(center, image(it.file, width: it.width * pixel, alt: it.description))
}))

// `flow` sets a footnote's blocks. It is handed in, as typst knows no name before its definition.
#let inline(runs, flow) = for (at, run) in runs.enumerate() {
  if "file" in run {
    if at > 0 and "file" not in runs.at(at - 1) { linebreak() }
    picture(run)
  } else if "number" in run {
    let name = label("note-" + str(run.number))
    if run.blocks == none { footnote(name) } else {
      counter(footnote).update(run.number - 1)
      [#footnote(flow(run.blocks, note: true))#name]
    }
  } else { words(run) }
}

#let prose(it, follows, inline) = if it.depth == 0 and it.verse {
  block(spacing: 1.2em, par(inline(it.runs)))
} else if it.depth == 0 {
  par(justify: true, first-line-indent: (amount: if follows { 1.3em } else { 0em }, all: true), inline(it.runs))
} else {
  let body = if it.quoted { emph(inline(it.runs)) } else { inline(it.runs) }
  let inset = (left: 1.6em * calc.min(it.depth, 6), right: 1.6em)
  block(inset: inset, spacing: if it.quoted { 1.1em } else { 0.85em }, par(justify: true, {
    box(width: 0pt, move(dx: -3.5em, box(width: 3em, align(right, it.label))))
    body
  }))
}

#let kinds(inline, flow) = (
  passage: it => block(above: 2em, below: 0.95em, sticky: true, {
    let title = it.runs.first().text
    if title != "" { block(below: 0.6em, text(12pt, style: "italic", title)) }
    if it.label != "" { spaced(size: 8.5pt, fill: faint, it.label) }
  }),
  told: it => block(spacing: 1.15em, inset: (left: 0.9em, y: 0.15em), stroke: (left: 0.6pt + rust.lighten(40%)), {
    set text(9pt, soft, number-type: "lining")
    set par(leading: 0.6em, spacing: 0.85em, justify: true)
    for runs in it.rows.first() { par(inline(runs)) }
  }),
  callout: it => block(width: 100%, spacing: 1.3em, inset: 0.9em, fill: rust.lighten(95%), stroke: 0.5pt + rust.lighten(40%), {
    set text(9.5pt)
    block(sticky: true, below: 0.9em, flow(it.blocks.slice(0, 1)))
    flow(it.blocks.slice(1))
  }),
  pause: it => block(width: 100%, spacing: 1.5em, sticky: true, align(center, dots)),
  subhead: it => block(above: 1.5em, below: 0.9em, sticky: true, smallcaps(inline(it.runs))),
  code: it => block(spacing: 1.1em, inset: (left: 1.3em), (styles.code)(it.runs.first().text)),
  table: it => block(width: 100%, spacing: 1.2em, align(center, text(9.5pt, table(
    columns: it.rows.first().len(),
    align: left,
    stroke: (bottom: 0.4pt + faint, rest: none),
    ..it.rows.first().map(cell => strong[#inline(cell)]),
    ..it.rows.slice(1).map(row => row.map(inline)).flatten(),
  )))),
)

#let flow(blocks, note: false) = {
  let inline = runs => inline(runs, flow)
  let (kinds, follows) = (kinds(inline, flow), false)
  for (at, it) in blocks.enumerate() {
    set text(dir: rtl) if it.rtl
    // A note's first words go on the line of its number.
    if note and at == 0 and it.kind == "prose" and it.depth == 0 { inline(it.runs) }
    else if it.kind == "prose" { prose(it, follows, inline) } else { kinds.at(it.kind)(it) }
    follows = it.kind == "prose" and it.depth == 0 and not it.verse
  }
}

#set footnote(numbering: number => text(number-type: "lining", str(number)))
#show footnote.entry: set text(8.5pt)

#for chapter in book.chapters {
  if not chapter.continued { part(named(chapter), label: chapter.label) }
  flow(chapter.blocks)
}

// Back matter

#show heading: it => {
  pagebreak(weak: true)
  block(width: 100%, below: 1.6em, sticky: true, align(center, text(16pt, weight: "regular", it.body)))
}

#let pips(meter) = if meter.top <= 24 {
  for pip in range(meter.top) {
    let round = if meter.shape == "cylinder" { 50% } else { 0% }
    box(width: 4.6pt, height: 4.6pt, radius: round, stroke: 0.5pt + rust, fill: if pip < meter.value { rust })
    h(2pt)
  }
}

#let meters(rows) = grid(
  columns: 3,
  align: (left + bottom, right + bottom, left + bottom),
  column-gutter: 1em,
  row-gutter: 0.75em,
  ..rows.map(it => (spaced(size: 10pt, it.label), [#it.value of #it.top], [#pips(it) #text(9pt, faint, it.note)])).flatten(),
)

#let sections = (
  map: () => for (world, svg) in back.maps {
    block(breakable: false, width: 100%, below: 2em, align(center, {
      drawing(svg, width: 100%)
      emph(world)
    }))
  },
  cast: () => for (heading, names) in back.cast {
    block(above: 1.8em, below: 1em, sticky: true, text(12pt, style: "italic", heading))
    for (name, about) in names {
      par(hanging-indent: 1.3em, [#smallcaps(name)#if about != "" [ #h(0.5em)#text(fill: soft, emph(about))]])
    }
  },
  sheet: () => block(width: 100%, inset: 1.4em, stroke: 0.6pt + soft, {
    let sheet = back.sheet
    set text(9.5pt, number-type: "lining")
    set block(spacing: 1.4em)
    align(center, {
      block(below: 1em, text(16pt, sheet.name))
      emph[#sheet.about \ #back.stamp]
      meters(sheet.meters)
      block(width: 100%, inset: (y: 0.8em), stroke: (y: 0.4pt + faint), sheet.counts.map(box).join(h(1.4em)))
      if sheet.warnings != () { block(text(fill: rust, emph(sheet.warnings.join(" · ")))) }
    })
    grid(
      columns: (auto, 1fr),
      gutter: 1em,
      ..sheet.sections.pairs().map(((topic, lines)) => (spaced(size: 9.5pt, fill: rust, topic), lines.join("\n"))).flatten(),
    )
    if sheet.foes != () { align(center, text(fill: rust, emph[Fighting]) + meters(sheet.foes)) }
  }),
)

#for (name, title) in book.headings {
  part(title)
  sections.at(name)()
}
