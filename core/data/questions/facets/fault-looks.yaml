id: fault-looks
terms: [looks wrong, looks off, looks broken, looks weird, layout, misaligned, overlap, overflow, cut off, css, styling, on mobile, on phones]
aims: [fix]
examples:
  - The page is a mess on small screens
  - Text spills out of its box
  - The header renders badly in Safari
questions:
  - id: symptom
    unless: [$evidence, overlap, overflow, cut off]
    gap: symptom
    importance: required
    header: What happens
    text: "What looks wrong[ with {subject}]: overlap, overflow, alignment or something cut off? A screenshot helps."
    why: Each has a different cause.
    assumption: The agent fixes only a fault that it can see, and reports it.
  - id: looks_device
    unless: [safari, chrome, firefox, iphone, android]
    gap: symptom
    header: Seen on
    text: In which browser and on which device or screen size, mobile or desktop?
    why: Layout faults are often specific to one.
    assumption: The agent checks phone and desktop widths.
