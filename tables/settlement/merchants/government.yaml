title: Government District Merchants
about: An office, or a business that feeds on one.
dice: d12
rows:
  - text: a licence office where slaying monsters needs the green form
    tags: [sells services]
  - text: an advocate who takes one penniless client a day, and has none yet
    tags: [sells services]
  - text: a tax office paying a tenth of what you can seize from a flooded village
    tags: [sells services]
  - text: a land registry with deeds to a street that nobody can find
    tags: [sells books]
  - text: a customs shed selling off this month's confiscations at half price
    tags: [sells general]
  - text: a herald who can find you a noble ancestor by morning
    tags: [sells books]
  - text: a bail agent looking for a runaway forger, worth 30 gp alive
    tags: [sells services]
  - text: a mint that has already struck coins with the next ruler's face
    tags: [sells services]
  - text: a professional queuer, now third in line for the magistrate
    tags: [sells services]
  - text: a courthouse hiring a hangman for 5 gp, since the last one doubted the verdict
    tags: [sells services]
  - text: a passport clerk with a stamp for the land of the dead
    tags: [sells books]
  - text: an inspector of weights whose test needs a stranger to buy flour, for 5 sp
    tags: [sells tools]
