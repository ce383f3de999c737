title: Cavern Chambers
about: The shape and width of a natural chamber, and what is in it.
dice: d20
rows:
  1:
    text: "**Round,** {(d4 + 1) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [circle]
  2:
    text: "**Squarish,** {(d4 + 1) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [square]
  3:
    text: "**Wedge-shaped,** {(d4 + 1) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [trapezoid]
  4:
    text: "**Irregular,** {(d4 + 1) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [irregular]
  5:
    text: "**Round,** {(d4 + 2) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [circle]
  6:
    text: "**Squarish,** {(d4 + 2) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [square]
  7:
    text: "**Wedge-shaped,** {(d4 + 2) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [trapezoid]
  8:
    text: "**Irregular,** {(d4 + 2) x 10 as cavern_width} ft. across. {roll cavern/feature | One feature} {link cavern/ways-out | Find the exits}"
    tags: [irregular]
  9:
    text: "**Round,** {(d6 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [circle]
  10:
    text: "**Squarish,** {(d6 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [square]
  11:
    text: "**Wedge-shaped,** {(d6 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [trapezoid]
  12:
    text: "**Irregular,** {(d6 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [irregular]
  13:
    text: "**Round,** {(d8 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [circle]
  14:
    text: "**Squarish,** {(d8 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [square]
  15:
    text: "**Wedge-shaped,** {(d8 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [trapezoid]
  16:
    text: "**Irregular,** {(d8 + 1) x 10 as cavern_width} ft. across. {roll 2 x cavern/feature, different | Two features} {link cavern/ways-out | Find the exits}"
    tags: [irregular]
  17:
    text: "**Round,** {(d10 + 2) x 10 as cavern_width} ft. across. {roll 3 x cavern/feature, different | Three features} {link cavern/ways-out | Find the exits}"
    tags: [circle]
  18:
    text: "**Squarish,** {(d10 + 2) x 10 as cavern_width} ft. across. {roll 3 x cavern/feature, different | Three features} {link cavern/ways-out | Find the exits}"
    tags: [square]
  19:
    text: "**Wedge-shaped,** {(d10 + 2) x 10 as cavern_width} ft. across. {roll 3 x cavern/feature, different | Three features} {link cavern/ways-out | Find the exits}"
    tags: [trapezoid]
  20:
    text: "**Irregular,** {(d10 + 2) x 10 as cavern_width} ft. across. {roll 3 x cavern/feature, different | Three features} {link cavern/ways-out | Find the exits}"
    tags: [irregular]
